import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const TELL = "alexa tell liar's dice";

async function family(rules, ...lines) {
  const player = newPlayer();
  await player.open();
  await player.sayAll('we have real dice with three people and no bots', rules);
  return { player, reply: await player.sayAll(...lines) };
}

test('people leave and join, and the evening keeps its tally by colour', async () => {
  const round = ['one six', 'liar', 'none'];
  const { player, reply } = await family('one die each', ...round, ...round);
  const { names, winner } = await player.table();
  expect(reply.toLowerCase()).toContain(`tonight, ${names[winner]} has one win.`);
  expect(await player.say("who's winning")).toMatch(/^Tonight, /);
  await player.sayAll('blue has gone to bed', 'yellow wants to join', 'yes');
  expect((await player.table()).names).toEqual(['red', 'green', 'yellow']);
  await player.sayAll(...round, ...round);
  expect(Object.values((await player.scene()).evening).reduce((sum, wins) => sum + wins)).toBe(2);
  expect(await player.say("what's the score tonight")).toMatch(/^Tonight, /);
  player.minutesPass(20 * 60);
  await player.open();
  expect(await player.say("what's the score tonight")).toMatch(/^Nobody has won/);
});

test('someone who leaves in the middle takes their dice, once it is confirmed', async () => {
  const { player, reply } = await family('play classic', 'two twos', 'green has gone to bed');
  expect(reply).toBe("Take Green's dice out of this game, and roll again?");
  await player.say('yes');
  expect(await player.table()).toMatchObject({ dice: [5, 5, 0], bids: [], winner: null });
});

test("clearing the tally leaves the owner's scores alone", async () => {
  const round = ['one six', 'liar', 'none'];
  const own = ['back to my game', 'i give up', 'yes', 'back to real dice'];
  const { player } = await family('one die each', ...round, ...round, ...own);
  expect(await player.say('reset the tally')).toBe("Clear tonight's tally?");
  await player.say('yes');
  const { evening, career } = await player.scene();
  expect([evening, career.played]).toEqual([{}, 1]);
});

test('whoever was due to open still does when another leaves', async () => {
  const { player } = await family('play classic', 'one six', 'liar', 'none');
  const { turn, names } = await player.table();
  await player.sayAll(`${names[(turn + 1) % 3]} has gone to bed`, 'yes');
  expect(await player.table()).toMatchObject({ turn, bids: [] });
});

test('"I\'m leaving" closes the session only away from the family\'s table', async () => {
  const { player, reply } = await family('play classic', 'two twos', "i'm leaving");
  expect(reply).toBe('Which colour is leaving?');
  expect(await player.say('blue')).toMatch(/^Take Blue's dice out/);
  await player.sayAll('back to my game', "i'm leaving");
  expect(player.device.isListening()).toBe(false);
});

test('a one-shot is confirmed on an Echo that has not heard the table in play', async () => {
  const kitchen = newPlayer({ device: 'kitchen' });
  const lounge = newPlayer({ player: kitchen.sender.player, device: 'lounge' });
  await kitchen.sitAt(position('12446 23356', '1:2x2'));
  await lounge.say(`${TELL} we have real dice with three people and no bots`);
  expect(await kitchen.say(`${TELL} three fours`)).toMatch(/real-dice game.*three fours\?$/);
  expect((await lounge.table()).bids).toEqual([]);
  await lounge.say(`${TELL} two sixes`);
  await kitchen.say(`${TELL} three sixes`);
  expect((await lounge.table()).bids).toMatchObject([{ quantity: 2 }, { quantity: 3 }]);
});

test('cup colours are explained when people sit down, and not at each new deal', async () => {
  const player = newPlayer();
  expect(await player.say(`${TELL} we have real dice with three people and no bots`)).toContain(
    'cup colour',
  );
  expect(await player.say('play wild ones')).toMatch(/^In order of play/);
});

test('a table with no bots is not said to have a level', async () => {
  const player = newPlayer();
  await player.say(`${TELL} we have real dice with three people and no bots`);
  expect(await player.sayAll('two twos', 'play wild ones')).toMatch(
    /^The next game will be [^,]*, with Red/,
  );
});

test.each([
  ['en-US', ['we have real dice', 'three', 'none', "I'm leaving", 'blue']],
  ['de-DE', ['wir haben echte Würfel', 'drei', 'keine', 'ich gehe', 'Blau']],
  ['es-ES', ['tenemos dados de verdad', 'tres', 'ninguno', 'me voy', 'soy azul']],
])('in %s, a colour says who is leaving', async (locale, lines) => {
  const player = newPlayer({ locale });
  await player.open();
  await player.sayAll(...lines);
  expect((await player.table()).names).toEqual(['red', 'green']);
});
