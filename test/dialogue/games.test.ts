import { withPlayer } from '../../lambda/dialogue/state';
import { LANGUAGE_CODES } from '../../lambda/languages';
import { createDynamoStore } from '../../lambda/storage/dynamo-store';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { wander } from '../../tools/simulations/lone/wander';
import { playToTheEnd, position, simpleMove, useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();
const PARTY = 'we have real dice with three people and no bots';

/** Someone in the middle of their own game, who has won the first table of the tour. */
async function veteran() {
  const watch = (store) => ({
    ...store,
    async load(...read) {
      const loaded = await store.load(...read);
      const { state } = loaded.saved;
      const tour = { ...state.player.tour, won: Math.max(state.player.tour.won, 1) };
      return { ...loaded, saved: { ...loaded.saved, state: withPlayer(state, { tour }) } };
    },
  });
  const player = newPlayer({ watch });
  await player.sitAt(position('12446 23356', '1:3x4'));
  return player;
}

async function ownGameOf(player) {
  await player.say('back to my game');
  return player.table();
}

test.each(LANGUAGE_CODES)(
  'in %s, a lone player changes only what was asked for or named',
  async (code) => {
    const store = createDynamoStore(LOCAL_TABLE, localConfig(endpoint()));
    const made = await wander(store, code, `quick-${code}`, 250);
    expect(made).toEqual(expect.arrayContaining(['drop real', 'settings own', 'play daily']));
  },
);

test('the question names the table of the tour that a yes would drop', async () => {
  const player = await veteran();
  const own = await player.table();
  await player.say('play table two');
  await player.say(simpleMove(await player.table()));
  expect(await player.sayAll('back to my game', 'play table one')).toMatch(
    /Drop your game at table two and go to table one\?$/,
  );
  await player.say('yes');
  expect(await player.table()).toMatchObject({ tourTable: 1 });
  expect(await ownGameOf(player)).toEqual(own);
});

test("after the daily deal, a restart names the player's own game", async () => {
  const player = await veteran();
  const own = await player.table();
  await player.say('daily deal');
  await playToTheEnd(player);
  expect(await player.say('play on hard')).toMatch(/drop your own game\?$/);
  await player.say('no');
  expect(await ownGameOf(player)).toEqual(own);
});

test("the family's rules are its own, and a question about them keeps the party", async () => {
  const player = await veteran();
  const own = await player.table();
  await player.sayAll(`${PARTY} and palifico`, 'yes');
  expect(await player.table()).toMatchObject({
    names: ['red', 'blue', 'green'],
    rules: { set: 'dudo', palifico: true },
  });
  expect((await player.scene()).settings.rules).toEqual(own.rules);
  expect(await ownGameOf(player)).toEqual(own);
});

test('while a table is being laid, no answer is about the game before it', async () => {
  const player = await veteran();
  expect(await player.sayAll('we have real dice', 'who goes first')).toBe(
    'No game is running yet. How many people are playing?',
  );
  expect(await player.say('what are the rules')).not.toContain('Fox');
});

test('nor is it while that table waits on the question of Dudo, which is asked again', async () => {
  const player = await veteran();
  expect(await player.sayAll(`${PARTY} and palifico`, 'who goes first')).toBe(
    'No game is running yet. Switch to Dudo?',
  );
  await player.say('yes');
  expect((await player.table()).names).toEqual(['red', 'blue', 'green']);
});

test("when the family's game is put away, the game that takes its place is named", async () => {
  const player = await veteran();
  expect(await player.sayAll('daily deal', PARTY, 'i give up', 'yes')).toContain(
    'This is the daily deal.',
  );
});

test.each(['play table fifteen', 'play table five'])(
  '"%s" is refused, and goes nowhere',
  async (words) => {
    const player = await veteran();
    await player.say('play the tour');
    const own = await ownGameOf(player);
    await player.say(words);
    expect(await player.table()).toEqual(own);
  },
);

test('the lesson on aces offers Dudo, and changes nothing without a yes', async () => {
  const player = newPlayer();
  await player.open();
  await player.say('yes');
  const { table, settings } = await player.scene();
  let speech = await player.say('teach me aces');
  for (let { coached } = await player.table(); coached; { coached } = await player.table())
    speech = await player.say(`${coached.quantity} ${coached.face}s`);
  expect(speech).toMatch(/Switch to Dudo\?$/);
  expect(await player.scene()).toMatchObject({ table, settings });
  await player.say('yes');
  expect((await player.table()).rules.set).toBe('dudo');
});

test('a yes to a question that has lapsed answers no other', async () => {
  const player = newPlayer();
  await player.open();
  await player.sayAll('erase my record', '', '', "alexa, tell liar's dice yes");
  expect(await player.table()).toBeNull();
  await player.say('yes');
  expect(await player.table()).not.toBeNull();
});

test('an offer outlives a question asked in between, and a confirmation does not', async () => {
  const player = await veteran();
  expect(await player.sayAll('teach me', 'what are my dice')).toMatch(/guided round\?$/);
  expect(await player.sayAll('new game', 'what are the rules')).toMatch(/liar\?$/);
});

test('a recap names its game unless it is the only one', async () => {
  const player = await veteran();
  expect(await player.open()).not.toContain('your own game');
  expect(await player.sayAll('play the tour', 'which game am I in')).toMatch(/^Table two/);
  expect(await player.say('back to my game')).toContain('This is your own game.');
  expect(await player.open()).toContain('This is your own game.');
});
