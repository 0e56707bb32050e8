import { playToTheEnd, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

async function dealt() {
  const player = newPlayer();
  await player.open();
  await player.say('yes');
  return player;
}

test.each([
  ['new game of Dudo with two bots', { rules: { set: 'dudo' }, names: ['you', 'fox', 'crow'] }],
  ['give me two easy ones', { level: 'easy', names: { length: 3 } }],
  ['six of us including me', { names: { length: 6 } }],
  ['make them harder', { level: 'normal' }],
  ['wild ones with three dice each on hard', { rules: { set: 'wild', dice: 3 }, level: 'hard' }],
  ['dudo with palifico and spot on', { rules: { set: 'dudo', palifico: true, calza: true } }],
  ['play against tiger and otter', { names: ['you', 'tiger', 'otter'] }],
  ['add magpie', { names: ['you', 'fox', 'crow', 'magpie'] }],
  ['without crow', { names: ['you', 'fox'] }],
  ['different opponents', { names: ['you', 'owl', 'badger'] }],
  ['a quick game the rice is nearly on', { rules: { dice: 3 } }],
  ['a quick game', { rules: { dice: 3 }, names: { length: 3 } }],
])('before the first move, "%s" redeals at once', async (words, table) => {
  const player = await dealt();
  await player.say(words);
  expect(await player.table()).toMatchObject(table);
});

test.each([
  ['twelve opponents', 'from one to five'],
  ['no bots', 'from one to five'],
  ['six dice each', 'one to five dice'],
  ['dudo with nine bots', 'from one to five'],
])('"%s" is refused with the range, and nothing changes', async (words, range) => {
  const player = await dealt();
  const before = await player.scene();
  expect(await player.say(words)).toContain(range);
  expect(await player.scene()).toEqual(before);
});

test('after the first move a setting waits for the next game, and is remembered', async () => {
  const player = newPlayer();
  await player.sitAt(position('1 2', '1:1x2'));
  const before = await player.table();
  expect(await player.say('play wild ones')).toMatch(/Start it now, and drop this game\?$/);
  await player.say('no');
  expect(await player.table()).toEqual(before);
  await playToTheEnd(player);
  await player.sayAll('stop', "alexa open liar's dice", 'yes');
  expect((await player.table()).rules.set).toBe('wild');
});

test.each(['new game', 'i give up', 'erase my record', 'forget my scores'])(
  '"%s" is confirmed first',
  async (words) => {
    const player = newPlayer();
    await player.sitAt(position('12446 23356', '1:3x4'));
    const before = await player.scene();
    await player.sayAll(words, 'no');
    expect(await player.scene()).toEqual(before);
  },
);

test.each([
  [[], 'palifico on'],
  [[], "it's too easy"],
  [[], 'new game of dudo with one bot'],
  [
    ['we have real dice with three people and no bots', 'two twos'],
    'we have real dice with two people and two bots',
  ],
  [['we have real dice with three people and no bots', 'two twos'], 'add fox'],
])('after %j, declining "%s" leaves nothing behind', async (start, words) => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4'));
  await player.sayAll(...start);
  const before = await player.scene();
  await player.say(words);
  expect(await player.scene()).toEqual(before);
  await player.say('no');
  expect(await player.scene()).toEqual(before);
});

test('a real-dice set-up that is abandoned leaves nothing behind', async () => {
  const player = await dealt();
  const before = await player.scene();
  await player.sayAll('we have real dice', 'play dudo', 'five', 'back to my game');
  expect(await player.scene()).toEqual(before);
});

test('a bare "hard" answers the question about levels, and is otherwise asked about', async () => {
  const player = await dealt();
  expect(await player.say('hard')).toBe('Shall I switch to hard?');
  await player.sayAll('no', 'change the level', 'hard');
  expect((await player.table()).level).toBe('hard');
});

test('palifico offers Dudo', async () => {
  const player = await dealt();
  expect(await player.say('palifico on')).toBe('Palifico is only played in Dudo. Switch to Dudo?');
  await player.say('yes');
  expect((await player.table()).rules).toMatchObject({ set: 'dudo', palifico: true });
});

test.each([
  ['one bot with spot on', 'Spot on needs three seats'],
  ['dudo with palifico and one die each', "palifico won't come up"],
])('"%s" says that the house rule cannot apply', async (words, warning) => {
  expect(await (await dealt()).say(words)).toContain(warning);
});

test('"dudo" answers a question about the rules, and is not a call', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4'));
  await player.sayAll('change the rules', 'dudo');
  expect(await player.scene()).toMatchObject({
    settings: { rules: { set: 'dudo' } },
    table: { showdowns: [] },
  });
});

test('the sound of the game is remembered', async () => {
  const player = await dealt();
  await player.sayAll('slow down', 'sounds off', 'stop whispering', 'be brief', 'stop');
  await player.open();
  const { response } = await player.device.say('two bots');
  expect(response.outputSpeech.ssml).toContain('<prosody rate="85%">');
  expect(response.outputSpeech.ssml).not.toMatch(/<audio|whispered/);
  expect((await player.scene()).delivery.style).toBe('brief');
});
