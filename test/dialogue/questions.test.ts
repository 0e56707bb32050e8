import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const START = position('12446 2335 12455', '1:2x3 2:3x4', { set: 'dudo' });

test.each([
  ['what are my dice', 'You have a wild ace, a two, two fours and a six.'],
  ['how many fours do i have', 'You have two fours and a wild ace, making three.'],
  ['how many fives have i got', 'You have no fives and a wild ace, making one.'],
  ['how many aces do i have', 'You have an ace.'],
  ['who bid what', 'Fox bid two threes. Crow bid three fours.'],
  ['what did fox bid', 'Fox bid two threes.'],
  ['what did tiger bid', "Tiger isn't at this table."],
  ['how many dice are left', 'Fourteen dice. You and Crow have five dice each; Fox four.'],
  ['how many dice does fox have', 'Fox has four dice.'],
  ["who's winning", "It's level at the top."],
  ['is it my go', "It's your turn"],
  ["what's the lowest bid", 'The lowest bid is three fives.'],
  ['how many aces do i need', 'Aces would take two.'],
  ['can i say two aces', 'Yes, two aces is allowed.'],
  ['can i say three twos', 'Twos would take four.'],
  // Two more among nine unseen dice, at one in three: 1 - (2/3)^9 - 3 * (2/3)^8.
  ['what are the chances of five fours', 'five fours is about eighty-six percent likely'],
  ['what are the odds', 'three fours is certain'],
  ['what are the odds of twelve fives', 'twelve fives is impossible'],
  ['are ones wild', 'Ones are wild'],
  ['what does palifico mean', 'Palifico is a Dudo house rule.'],
  ['which rules are we playing', "We're playing Dudo"],
  ["who's at the table", "You're up against Fox and Crow."],
  ["who's fox", 'Fox is a charming rogue'],
  ['tell me about badger', 'Badger is a gruff old builder'],
  ['what did everyone have', 'All dice stay hidden until the cups lift.'],
  ['should i call liar', "I'd bid"],
  ['help', 'Say a higher bid, like three fives, or say liar.'],
])('"%s" is answered, ends on the bid, and costs no turn', async (words, answer) => {
  const player = newPlayer();
  await player.sitAt(START);
  const before = await player.scene();
  const reply = await player.say(words);
  expect(reply).toContain(answer);
  expect(reply).toMatch(/Crow bid three fours\.( You hold three\.)? Your bid, or liar\?$/);
  expect(await player.scene()).toEqual(before);
});

test('the last round can be told in brief or hand by hand', async () => {
  const player = newPlayer();
  await player.sitAt(START);
  await player.say('liar');
  expect(await player.say('what just happened')).toContain(
    'Crow bid three fours. You said liar. Ones are wild: they count as any face. You had three fours; Crow two. That made five in all. You lost a die.',
  );
  expect(await player.say('what did they all have')).toContain(
    'Fox had a two, two threes and a five.',
  );
});

test('the hand is whispered, told aloud on request, and the second time the whisper is offered up', async () => {
  const player = newPlayer();
  await player.startFrom(START);
  const isWhispered = ({ cues }) => cues.find(({ text }) => text?.includes('You have')).whispered;
  expect(isWhispered(await player.device.open())).toBe(true);
  expect(isWhispered(await player.device.say('my dice'))).toBe(false);
  expect(await player.say('my dice')).toMatch(/Shall I stop whispering your dice\?$/);
  await player.say('yes');
  expect(isWhispered(await player.device.open())).toBe(false);
});
