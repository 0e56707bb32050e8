import { finish, playToTheEnd, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const WIN = position('1 2', '1:2x6');
const LOSS = position('6 6', '1:1x6');

test('wins, streaks and the record against a character are told', async () => {
  const player = newPlayer();
  await finish(player, LOSS, WIN, WIN);
  expect(await player.say("what's my record")).toBe(
    "You've won two of three games. You've won the last two. Your best streak is two. Play again?",
  );
  expect(await player.say('my record against fox')).toContain('two of three games against Fox');
  expect(await player.say('my record against otter')).toContain(
    "haven't finished a game of your own against Otter",
  );
});

test('resigning is a loss, and the bots find a winner', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356 12455', '2:3x4'));
  expect(await player.sayAll('i give up', 'yes')).toMatch(/^You've resigned\. The bots play on/);
  expect(await player.scene()).toMatchObject({
    career: { played: 1, won: 0 },
    table: { turn: null },
  });
});

test('dropping a game is a loss once a die has gone, and the question says so', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 44456', '1:3x4'));
  expect(await player.say('new game')).not.toContain('loss');
  await player.sayAll('no', 'liar');
  expect(await player.say('new game')).toContain('counts as a loss');
  await player.say('yes');
  expect((await player.scene()).career).toMatchObject({ played: 1, won: 0 });
  await player.sayAll('new game', 'yes');
  expect((await player.scene()).career.played).toBe(1);
});

test('a win after forgetting the scores and voiding a loss is counted', async () => {
  const player = newPlayer();
  await player.sitAt(position('1 5', '1:1x2'));
  await player.sayAll('two sixes', 'forget my scores', 'yes', 'undo', 'yes');
  expect((await player.table()).winner).toBeNull();
  await playToTheEnd(player);
  expect((await player.scene()).career.played).toBe(1);
});

test('forgetting the scores keeps the game', async () => {
  const player = newPlayer();
  await finish(player, WIN);
  await player.say('yes');
  const table = await player.table();
  await player.sayAll('forget my scores', 'yes');
  expect(await player.scene()).toMatchObject({ career: { played: 0, against: {} }, table });
});
