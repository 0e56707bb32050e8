import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const HANDS = '12446 23356 12455';

async function over(bidding, rules = { set: 'dudo' }, hands = HANDS) {
  const player = newPlayer();
  await player.sitAt(position(hands, bidding, rules));
  return player;
}

async function myBid(player) {
  const table = await player.table();
  const bid = (table.showdowns[0] ?? table).bids.findLast(({ seat }) => seat === 0);
  return bid && `${bid.quantity}x${bid.face}`;
}

test.each([
  ['three twos', '2:3x4', 'Three twos is too low. Twos would take four.'],
  ['three fours', '2:3x4', 'Three fours is the bid already. The lowest bid is three fives.'],
  ['two aces', '2:5x6', 'Two aces is too low. Aces would take three.'],
  ['four sixes', '1:2x2 2:2x1', 'double plus one. Sixes would take five.'],
  ['sixteen fours', '2:3x4', 'There are only fifteen dice.'],
  ['zero fours', '2:3x4', 'A bid needs at least one die.'],
  ['four sevens', '2:3x4', 'The faces only go from one to six.'],
  ['two aces', '', 'Nobody opens on aces.'],
  ['liar', '', "There's no bid to call yet."],
  ['one more', '', "There's no bid yet."],
  ['spot on', '2:3x4', "Spot on isn't in this game's rules."],
  ['pass', '2:3x4', "There's no passing"],
  ['yes', '2:3x4', "I didn't catch that."],
  ['fifteen sixes', '1:2x2 2:15x1', "There's no higher bid"],
])(
  '"%s" over %s is refused with its reason, and changes nothing',
  async (words, bidding, reason) => {
    const player = await over(bidding);
    const before = await player.table();
    expect(await player.say(words)).toContain(reason);
    expect(await player.table()).toEqual(before);
  },
);

test.each([
  [['fives'], 'Three fives?', 'yes', '3x5'],
  [['fives'], 'Three fives?', 'four', '4x5'],
  [['fives'], 'Three fives?', 'four of them', '4x5'],
  [['? fives'], 'How many fives?', 'for', '4x5'],
  [['four'], 'Four of which face?', 'sixes', '4x6'],
  [['four'], 'Four of which face?', 'six', '4x6'],
  [['four', 'four'], 'Did you mean four fours?', 'yes', '4x4'],
  [['make it five'], 'Five fours or three fives?', 'fours', '5x4'],
  [['make it five', 'fives'], 'Did you mean three fives?', 'yes', '3x5'],
  [['switch to aces'], 'Two aces?', 'yes', '2x1'],
  [["i'll go for sixes"], 'Three sixes?', 'yes', '3x6'],
  [['45'], 'Did you mean four fives?', 'yes that one', '4x5'],
  [['4:05'], 'Did you mean four fives?', 'yes', '4x5'],
  [['forty fives'], 'Did you mean four fives?', 'yes', '4x5'],
  [['45'], 'Did you mean four fives?', 'no five fours', '5x4'],
  [['two eights'], 'Did you mean two aces?', 'yes', '2x1'],
  [['fourteen fives'], "That's a big jump. Did you mean fourteen fives?", 'yes', '14x5'],
])('%j is asked "%s", and "%s" then bids %s', async (lines, question, answer, bid) => {
  const player = await over('2:3x4');
  expect(await player.sayAll(...lines)).toBe(question);
  expect(await myBid(player)).toBeUndefined();
  await player.say(answer);
  expect(await myBid(player)).toBe(bid);
});

test.each([
  [['no']],
  [['pass the salt']],
  [['how many dice are left']],
  [['', '', "alexa open liar's dice"]],
])('an offer lapses after %j', async (between) => {
  const player = await over('2:3x4');
  await player.sayAll('45', ...between, 'yes');
  expect(await myBid(player)).toBeUndefined();
});

test('an offer outlasts a request to repeat it', async () => {
  const player = await over('2:3x4');
  expect(await player.sayAll('45', 'say that again')).toBe('Did you mean four fives?');
  await player.say('yes');
  expect(await myBid(player)).toBe('4x5');
});

test.each(['yes', 'rubbish'])(
  'an exclamation is asked about, and "%s" then lifts the cups',
  async (answer) => {
    const player = await over('2:3x4');
    expect(await player.say('rubbish')).toBe('Are you saying liar?');
    await player.say(answer);
    expect((await player.table()).showdowns[0]).toMatchObject({ call: 'liar', caller: 0 });
  },
);

test('wilds cannot be bid where nothing is wild', async () => {
  const player = await over('2:1x4', { set: 'classic' });
  expect(await player.say('two wilds')).toContain('Nothing is wild in this game');
  expect(await myBid(player)).toBeUndefined();
});

test('with no raise left only the call is offered', async () => {
  const player = newPlayer();
  expect(await player.sitAt(position('1 6', '1:2x6'))).toMatch(
    /Fox bid two sixes\. There's no higher bid, so it has to be liar\. Your move\?$/,
  );
});

test('a second miss gets a shorter reply, and the bid again', async () => {
  const player = await over('2:3x4');
  const [first, second] = [await player.say('salt'), await player.say('pepper')];
  expect(first).toMatch(/^I didn't catch that\. Crow bid three fours\./);
  expect(second).toBe('Sorry? Crow bid three fours. Your bid, or liar?');
});
