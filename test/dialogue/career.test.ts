import { playToTheEnd, position, useDynamo } from '../support/players';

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
    "haven't finished a game of your own against Otter",
  );
});

test.each([
  [WIN, 'hard'],
  [LOSS, 'easy'],
])('a run of three brings the offer of another level', async (game, level) => {
  const player = newPlayer();
  await player.say("alexa tell liar's dice play on normal");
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

test('a hinted move is not judged, whatever comes between', async () => {
  const player = newPlayer();
  await player.sitAt(WIN);
  expect(await player.say('hint')).toContain("I'd say liar");
  await player.sayAll('whose turn is it', 'salt', 'liar');
  expect((await player.scene()).review).toMatchObject({ best: null, worst: null });
});

test('a die that was lost on a hint is not held against the player', async () => {
  const player = newPlayer();
  await player.sitAt(position('1 666', '1:3x6'));
  expect(await player.say('hint')).toContain("I'd say liar");
  expect(await player.sayAll('liar', 'why did i lose')).toMatch(/^No bad habit stands out\. Play/);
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

test('the coach names a habit with its evidence, after the rematch has begun', async () => {
  const player = newPlayer();
  await player.open();
  for (let game = 0; game < 3; game++) {
    await player.say('play again');
    for (let table = await player.table(); table.winner === null; table = await player.table()) {
      await player.say(table.bids.length > 0 ? 'liar' : 'one two');
    }
  }
  await player.say('play again');
  expect(await player.say('why did i lose')).toMatch(
    /^You call liar too soon: .* of your last .* try raising it\./,
  );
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
  await player.sayAll('two sixes', 'forget my scores', 'yes', 'undo');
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
