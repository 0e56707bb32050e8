import { playToTheEnd, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const suggested = (reply) => /Try saying: ([a-z ]+)\./.exec(reply)[1];

test('a first-timer bids, raises and calls in about two minutes of speech', async () => {
  const player = newPlayer();
  const replies = [await player.open(), await player.say('no')];
  replies.push(await player.say(suggested(replies[1])));
  replies.push(await player.say(suggested(replies[2])));
  replies.push(await player.say('liar'));
  expect(replies.at(-1)).toMatch(/Owl is down to four dice\..* Ready to play\?$/);
  expect(replies.join(' ').split(' ').length).toBeLessThan(260);
  await player.say('yes');
  expect(await player.scene()).toMatchObject({ table: { mode: 'own' }, career: { played: 0 } });
});

test.each([[[]], [['two fours']], [['two fours', 'three fours']]])(
  'skip deals a game after %j',
  async (moves) => {
    const player = newPlayer();
    await player.open();
    await player.sayAll('no', ...moves, 'skip');
    expect((await player.table()).mode).toBe('own');
  },
);

test.each([
  [['ten sixes', 'yes']],
  [['ten fives', 'yes', 'liar']],
  [['one one', 'liar', 'six sixes', 'yes', 'eight threes', 'yes', 'liar']],
])('a learner who goes their own way still reaches the end: %j', async (moves) => {
  const player = newPlayer();
  await player.open();
  expect(await player.sayAll('no', ...moves)).toMatch(/Ready to play\?$/);
});

test('the lesson on aces goes in and out of them, then back to the game', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4', { set: 'dudo' }));
  const game = await player.table();
  expect(suggested(await player.say('teach me aces'))).toBe('one ace');
  expect(await player.say('three fours')).toContain("let's practise bidding aces");
  expect(suggested(await player.say('one ace'))).toBe('five fours');
  expect(await player.say('four fours')).toContain('Fours would take five');
  expect(await player.say('five fours')).toMatch(/^Five fours\. That's aces/);
  expect(await player.table()).toEqual(game);
});

test('tips fade', async () => {
  const tip = /Say a (higher|number)|The lowest bid is|say hang on|say undo|You can ask/;
  const player = newPlayer();
  await player.open();
  const first = [await player.say('yes'), ...(await playToTheEnd(player))];
  const second = [await player.say('yes'), ...(await playToTheEnd(player))];
  expect(first[0]).toMatch(tip);
  expect(second.filter((reply) => tip.test(reply))).toEqual([]);
});
