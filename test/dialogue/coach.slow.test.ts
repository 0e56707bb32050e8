import { language } from '../../lambda/languages/en';
import { boardOf } from '../../lambda/screen/board';
import { finish, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const WIN = position('1 2', '1:2x6');
const BLUNDER = position('6 6', '1:1x6');
const MISTAKE = 'you held a six, with two dice in play, and said liar to one six.';

/** A whole game of calling every bid. */
async function playRashly(player) {
  await player.say('play again');
  for (let table = await player.table(); table.winner === null; table = await player.table()) {
    await player.say(table.bids.length > 0 ? 'liar' : 'one two');
  }
}

test.each(['how did i do', 'what was my worst move', 'why did i lose', 'was that a mistake'])(
  '"%s" tells the hand, the bid, the better move and why',
  async (words) => {
    const player = newPlayer();
    await finish(player, BLUNDER);
    expect(await player.say(words)).toContain(
      `${MISTAKE} The better move was two sixes: by your dice, their bid was certain.`,
    );
  },
);

test('"why did I lose?" is about that game, whatever the habits and after a rematch', async () => {
  const player = newPlayer();
  await finish(player, BLUNDER, BLUNDER, BLUNDER, BLUNDER);
  expect(await player.say('how did i do')).toMatch(/^You call liar too soon: in your last four/);
  await player.say('yes');
  expect(await player.say('why did i lose')).toMatch(/^You lost one die by calling\. Your costli/);
  expect(await player.say('my worst move')).toContain('in round one of your last game');
  await finish(player, WIN);
  expect(await player.say('why did i lose')).toMatch(/^You won your last game\./);
});

test('between games, a request for a hint goes to the coach', async () => {
  const player = newPlayer();
  await finish(player, position('1 2', '1:2x2'));
  expect(await player.say('any advice')).toMatch(/^Your best move .* said liar to two twos/);
});

test('a good move comes with its odds, unless they spoke against it', async () => {
  const player = newPlayer();
  await finish(player, position('1 23', '1:2x6'));
  const odds = 'By your dice, two sixes was about three percent likely.';
  expect(await player.say('was that a mistake')).toContain(odds);
  expect(await player.say('why')).toMatch(/^I've nothing to add/);
});

test('a sound move that lost is no mistake', async () => {
  const player = newPlayer();
  await finish(player, position('1 666', '1:3x6'));
  expect(await player.say('was that a mistake')).toMatch(/^That was a sound move.*come off/);
  expect(await player.say('why did i lose')).toMatch(/It ended in round one.*None of your own/);
});

test('a bid is judged in mid-round, without giving the hand away or moving', async () => {
  const player = newPlayer();
  await player.sitAt(position('44446 12235 12356', '2:1x2'));
  expect(await player.say('was that a mistake')).toContain("haven't made a move");
  await player.say('one three');
  const table = await player.table();
  expect(table.round).toBe(1);
  const reply = await player.say('was that a mistake');
  expect(reply).toContain('you raised one two to one three');
  expect(reply).not.toContain('you held');
  expect(await player.table()).toEqual(table);
});

test('no move is judged during the daily deal', async () => {
  const player = newPlayer();
  await player.say("alexa tell liar's dice daily deal");
  expect(await player.say('was that a mistake')).toContain('once this deal is over');
});

test('a hinted move is not judged, whatever comes between', async () => {
  const player = newPlayer();
  await player.sitAt(position('1 666', '1:3x6'));
  expect(await player.say('hint')).toContain("I'd say liar");
  await player.sayAll('whose turn is it', 'salt', 'liar');
  expect(await player.say('was that a mistake')).toMatch(/^That was my own hint/);
  expect(await player.say('why did i lose')).toMatch(/^You lost one die on my hints\./);
});

test('after a game of hints, a habit is put down to earlier games', async () => {
  const player = newPlayer();
  await finish(player, BLUNDER, BLUNDER, BLUNDER);
  await player.sitAt(WIN);
  expect(await player.sayAll('hint', 'liar', 'how did i do')).toMatch(
    /^You played your last game on my hints.* too soon: in earlier games, all three calls/,
  );
});

test('"what else?" goes on, and is help when there is nothing to go on from', async () => {
  const player = newPlayer();
  await player.open();
  for (let game = 0; game < 2; game++) await playRashly(player);
  expect(await player.say('what else')).toContain('You can also say');
  const replies = [await player.say('how did i do')];
  while (!replies.at(-1).includes('nothing new')) replies.push(await player.say('what else'));
  expect(replies[0]).toMatch(/^You call liar too soon/);
  expect(replies.length).toBeGreaterThan(2);
  expect(new Set(replies).size).toBe(replies.length);
});

describe('the rating', () => {
  const ratingOf = async (player) => (await player.scene()).rating?.points ?? null;

  test('starts with the first game, and is told unasked once it has settled', async () => {
    const player = newPlayer();
    await player.sitAt(WIN);
    expect(await player.say("what's my rating")).toContain('no rating yet');
    expect(await finish(player, WIN, WIN, WIN, WIN)).not.toContain('rating');
    expect(await player.say('am i getting better')).toContain('too soon to say');
    expect(await finish(player, WIN)).toContain('give you a rating: one thousand');
    await finish(player, BLUNDER, BLUNDER, BLUNDER);
    expect(await player.say('am i getting better')).toMatch(/^Not lately: over your last three/);
    await player.sayAll('forget my scores', 'yes');
    expect(await ratingOf(player)).toBeNull();
  });

  test('is on the screens when it is asked for, and at the end of a game', async () => {
    const player = newPlayer();
    await finish(player, WIN);
    const [scene, question] = [await player.scene(), { ask: 'playAgain' }];
    const board = (...acts) => boardOf(scene, { acts, question }, language);
    const shown = `Rating ${scene.rating.points}`;
    expect(board().prompt).toBe(`You have won 1 of 1 · ${shown}`);
    expect(board({ act: 'answer', topic: 'rating' }).caption).toBe(shown);
  });

  test('counts the tour and not the daily deal', async () => {
    const player = newPlayer();
    await player.sayAll("alexa tell liar's dice daily deal", 'i give up', 'yes');
    expect(await ratingOf(player)).toBeNull();
    await player.sayAll('play the tour', 'i give up', 'yes');
    expect(await ratingOf(player)).toBeLessThan(1000);
  });

  test('is put back when the round that ended the game is voided', async () => {
    const player = newPlayer();
    await player.sitAt(position('1 5', '1:1x2'));
    await player.say('two sixes');
    expect(await ratingOf(player)).toBeLessThan(1000);
    await player.say('undo');
    expect(await ratingOf(player)).toBeNull();
  });

  test('"play at my level" is one setting, which holds as the rating moves', async () => {
    const player = newPlayer();
    expect(await player.say("alexa tell liar's dice play at my level")).toContain('at your level');
    const { settings } = await player.scene();
    await player.sayAll('i give up', 'yes', 'yes');
    expect(await player.scene()).toMatchObject({ settings, table: { level: 'mine' } });
    expect(await player.say('play at my level')).toContain('already');
  });

  test.each([
    ['easy', WIN, 'with the bots at your level', 'mine'],
    ['normal', BLUNDER, 'with the bots at your level', 'mine'],
    ['normal', WIN, 'on hard', 'hard'],
    ['hard', BLUNDER, 'on normal', 'normal'],
  ])('a run of three on %s brings an offer', async (from, game, offer, level) => {
    const player = newPlayer();
    await player.say(`alexa tell liar's dice play on ${from}`);
    expect(await finish(player, game, game)).toMatch(/Play again\?$/);
    expect(await finish(player, game)).toContain(`Play again, this time ${offer}?`);
    await player.say('yes');
    expect(await player.table()).toMatchObject({ level, winner: null });
  });

  test("from the player's own level, harder and easier go to the next named one", async () => {
    const player = newPlayer();
    await finish(player, BLUNDER, BLUNDER, BLUNDER);
    await player.sayAll('play at my level', 'make it harder');
    expect((await player.table()).level).toBe('easy');
  });
});
