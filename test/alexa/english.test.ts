import { hear } from '../../lambda/languages/en/hear';
import { changesSomething } from '../../tools/trials/phrases';

const each = (phrases) => test.each(phrases.split(/\s*[|\n]\s*/).filter(Boolean));

each(`
  no doubt | I'll call my friend now | and I don't buy them | doo doo | nice bluff, Crow
  is this Dudo | what's the chance Crow is lying | the dog is lying on the sofa
  that's wild | surprise me | four people | just a quick one | they grow up too fast | easy
  brief me about the news | don't slow down | don't make it harder | are you a bot
  go for fives | anything but four fives | I'll pay with two fives | he hit three sixes
  you're lying but okay | explain calza | I was thinking four fives | it's so spot on
  I'm missing two fives | I'll avoid four fives | I said liar
  may I lawfully open with two sixes | sooner or later I'll call liar | is it me, Fox and Owl
  would it let me do seven twos | he loves to open with four fives | I like to open with four fives
  later I'll try four fives | would you risk liar | four fives, no, hang on | go on Ellie, say four fives
  I was going to call liar | I'm not calling spot on, I'm not that daft | no chance I'm going spot on
  I'm not convinced he's lying | you'll never hear me call liar | I dare you to call spot on
  10-4 | I need to take a phone call | merge them into a single one | one more because gran's coming
  I wouldn't in a month of Sundays go four fives | you little liar, you've been at the cake`)(
  '"%s" changes nothing',
  (words) => expect(changesSomething(hear(words))).toBe(false),
);

each(`
  I'm not going to say four fours | what if I said five sixes | not five fours | four fives, no
  last time he had four fives | daily challenge | I nearly called liar | I'd never say four fives
  okay, I'm not going to do that | one two three four`)(
  '"%s" is no move, no offer of one, and no yes to one',
  (words) => expect(['bid', 'call', 'number', 'face', 'yes']).not.toContain(hear(words).do),
);

each(`
  four fives and I'm not lying | four fives, call me a liar | four fives baby let's go
  I don't believe you but four fives | okay Crow, four fives | I'll, uh, I'll go four fives
  let's ease into it with four fives | the onions are burning, four fives | FOUR FIVES! | 4 5’s
  five fours, no sorry, four fives | I bid four fives, you liar | for fives
  straight in with four fives | sorry, the blender was on, four fives | no liar from me, four fives
  that's not your spoon, Tom, four fives | add one, four fives | never mind your twos, there's four fives`)(
  '"%s" is four fives',
  (words) => expect(hear(words)).toEqual({ do: 'bid', quantity: 4, face: 5 }),
);

each(`you lying little fox | that's a bold claim, I choose to call | call | nah, liar | calzo`)(
  '"%s" is a call, made without asking',
  (words) => {
    expect(hear(words).do).toBe('call');
    expect(changesSomething(hear(words))).toBe(true);
  },
);

test('a raise in everyday words is played before a new clause', () => {
  const words = "I'll bump it by one and let the next poor sap worry about it";
  expect(hear(words)).toEqual({ do: 'relative', more: 1 });
});

test('an animal used as an insult accuses nobody by name', () => {
  expect(hear('you lying little fox')).toEqual({ do: 'call', call: 'liar' });
});

test.each([
  ['could you not talk so slowly', { do: 'deliver', change: { pace: 'faster' } }],
  ["that's spot on, I call it", { do: 'call', call: 'calza' }],
  ['yes, right', { asAnswer: 'yes' }],
  ['no sorry three', { do: 'number', number: 3, phrasing: 'correction' }],
  ['no wait, five fives', { do: 'bid', corrects: 'maybe' }],
  ['and three aces', { do: 'shares', shares: [{ count: 3, face: 1 }] }],
  [
    'Red and Blue have one each',
    { do: 'shares', shares: [{ of: 'red' }, { of: 'blue', count: 1 }] },
  ],
  ['we have two kids', { do: 'unclear' }],
  ['Green has to go first', { do: 'unclear' }],
  ['too hard', { do: 'set', changes: { level: 'down' }, doubtful: true }],
  ["I can't think with that racket going on, give us a hint", { do: 'hint' }],
  ['give us a hint', { do: 'hint' }],
  ["what'd you say", { do: 'repeat' }],
  ['timer 10 minutes', { do: 'stepOut' }],
  ['reset my record', { do: 'forget' }],
  ['there you go', { do: 'unclear' }],
  ['oh, here we go again', { do: 'unclear' }],
  ["erase Sam's record", { do: 'erase' }],
  ["no, we don't have any", { do: 'number', number: 0, phrasing: 'recount' }],
  ['on the nose, I call it', { do: 'call', call: 'calza' }],
  ['we need it for today', { do: 'unclear' }],
  ['good bye', { do: 'stop' }],
  ["I've got to go, dinner's ready", { do: 'stop' }],
  ['thank you', { do: 'chat', chat: 'thanks' }],
  ["you're going down, Fox", { do: 'chat', chat: 'taunt', name: 'fox' }],
  ['what can you do', { do: 'help' }],
  ['what did he say', { do: 'ask', topic: 'bid' }],
  ['what are my chances', { do: 'odds' }],
  ['review', { do: 'ask', topic: 'review' }],
  ["what's Fox's tell", { do: 'ask', topic: 'tell', name: 'fox' }],
  ["no, don't do that", { do: 'no' }],
  ['no, I said 1x6', { do: 'bid', quantity: 1, face: 6, corrects: 'surely' }],
  ['never', { do: 'call', doubtful: true, asAnswer: 'no' }],
  ['45s', { do: 'number', number: 45 }],
  ['4:05', { do: 'number', number: 405 }],
  ['nobody has any', { do: 'number', number: 0, phrasing: 'have' }],
  ['we have', { do: 'yes' }],
  ['two plus one', { do: 'shares', shares: [{ count: 2 }, { count: 1 }] }],
  ['Red has one', { do: 'shares', shares: [{ of: 'red', count: 1 }] }],
  ['two fours and three aces', { do: 'shares', shares: [{ face: 4 }, { count: 3, face: 1 }] }],
  ['Green has gone to bed', { do: 'leave', name: 'green' }],
  ['back to real dice', { do: 'switch', to: 'real' }],
  ['play table three', { do: 'switch', to: 'tour', table: 3 }],
])('"%s" is %j', (words, command) => {
  expect(hear(words)).toMatchObject(command);
});
