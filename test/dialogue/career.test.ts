import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const WIN = position('1 2', '1:2x6');
const LOSS = position('6 6', '1:1x6');

async function finish(player, ...games) {
  let reply = '';
  for (const game of games) {
    await player.sitAt(game);
    reply = await player.say('liar');
  }
  return reply;
}

test('wins, streaks and the record against a character are told', async () => {
  const player = newPlayer();
  await finish(player, LOSS, WIN, WIN);
  expect(await player.say("what's my record")).toBe(
    "You've won two of three games. You've won the last two. Your best streak is two. Play again?",
  );
  expect(await player.say('my record against fox')).toContain('two of three games against Fox');
  expect(await player.say('my record against otter')).toContain(
    "haven't finished a game against Otter",
  );
});

test.each([
  [WIN, 'hard'],
  [LOSS, 'easy'],
])('a run of three brings the offer of another level', async (game, level) => {
  const player = newPlayer();
  expect(await finish(player, game, game)).toMatch(/Play again\?$/);
  expect(await finish(player, game)).toContain(`Play again, this time on ${level}?`);
  await player.say('yes');
  expect(await player.table()).toMatchObject({ level, winner: null });
});

test('a mistake is judged on what the player could know', async () => {
  const player = newPlayer();
  await finish(player, LOSS);
  expect(await player.say('how did i do')).toContain(
    'Your costliest mistake was saying liar to one six in round one',
  );
  await finish(player, position('1 2', '1:2x2'));
  expect(await player.say('how did i do')).toContain('your best move was saying liar to two twos');
});

test('a move that the host has just hinted at is not judged', async () => {
  const player = newPlayer();
  await player.sitAt(WIN);
  expect(await player.say('hint')).toContain("I'd say liar");
  expect(await player.sayAll('liar', 'how did i do')).toContain('No move of your own stood out');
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

test('forgetting the scores keeps the game', async () => {
  const player = newPlayer();
  await finish(player, WIN);
  await player.say('yes');
  const table = await player.table();
  await player.sayAll('forget my scores', 'yes');
  expect(await player.scene()).toMatchObject({ career: { played: 0, against: {} }, table });
});
