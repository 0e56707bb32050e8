import { countMatching } from '../../lambda/rules/dice';
import { onesAreWild } from '../../lambda/rules/round';
import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { createDynamoStore } from '../../lambda/storage/dynamo-store';
import { userIdOf } from '../../simulator/envelopes';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { position, simpleMove, useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();

async function party(people, bots, ...settings) {
  const player = newPlayer();
  await player.open();
  await player.sayAll('we have real dice', people, bots, ...settings);
  return player;
}

/** Two people, one of whom has called the other's three fives. */
async function called() {
  const player = await party('two', 'none');
  const { turn: bidder } = await player.table();
  const question = await player.sayAll('three fives', 'liar');
  return { player, bidder, caller: 1 - bidder, question };
}

test('the host asks for people, then bots, and seats colours first', async () => {
  const player = newPlayer();
  await player.open();
  expect(await player.say('we have real dice')).toMatch(/How many people are playing\?$/);
  expect(await player.say('seven')).toMatch(/from one to six\. How many people/);
  await player.sayAll('three', 'stop');
  expect(await player.open()).toMatch(/How many bots, from none to three\?$/);
  expect(await player.say('four')).toContain('from none to three');
  expect(await player.say('to')).toContain("Alexa, open Liar's Dice");
  expect(await player.table()).toMatchObject({
    names: ['red', 'blue', 'green', 'fox', 'crow'],
    hand: [],
  });
});

test("a house rule is judged against this table's seats", async () => {
  const player = newPlayer();
  await player.open();
  expect(
    await player.sayAll('one bot', 'we have real dice', 'four', 'two', 'turn on spot on'),
  ).not.toContain('needs three seats');
});

test('one person needs a bot, and it can all be said in one breath', async () => {
  expect(await (await party('just me', 'none')).table()).toBeNull();
  const player = newPlayer();
  await player.say("alexa tell liar's dice we have real dice with four people and no bots");
  expect((await player.table()).names).toEqual(['red', 'blue', 'green', 'yellow']);
});

test('a call asks one question, and refuses an impossible count', async () => {
  const { player, bidder, question } = await called();
  expect(question).toMatch(/Cups up\. How many fives do you have between you\?$/);
  expect(await player.say('eleven')).toContain('the real cups hold ten dice');
  expect(await player.say('four sixes')).toContain('I need the count first');
  expect(await player.say('we have two')).toMatch(/three fives\? There are\.\.\. just two!/);
  expect((await player.table()).showdowns).toMatchObject([
    { count: 2, loser: bidder, hands: [[], []] },
  ]);
});

test.each([
  ['none', 0],
  ['zero', 0],
  ['no fives', 0],
  ['we have no fives', 0],
  ['three fives', 3],
  ['for', 4],
  ['there are two', 2],
  ['two of them', 2],
  ['5 between us', 5],
])('"%s" is a count of %i', async (words, count) => {
  const { player } = await called();
  await player.say(words);
  expect((await player.table()).showdowns[0].count).toBe(count);
});

test.each([
  [['no it was three']],
  [['actually three']],
  [['we had three fives']],
  [['wrong count', 'three']],
  [['undo', 'three']],
  [['make it three', 'yes']],
])('%j corrects the count', async (lines) => {
  const { player, bidder, caller } = await called();
  await player.sayAll('two', ...lines);
  const table = await player.table();
  expect(table.showdowns).toMatchObject([{ count: 3, loser: caller }]);
  expect([table.dice[bidder], table.dice[caller], table.turn]).toEqual([5, 4, caller]);
});

test('a misheard bid that another person called voids the round it cost', async () => {
  const { player, bidder } = await called();
  expect(await player.sayAll('two', 'no i said two sixes')).toContain('That round is void');
  expect(await player.table()).toMatchObject({ dice: [5, 5], round: 1, turn: bidder });
});

test('the count is settled once two people have moved', async () => {
  const { player } = await called();
  await player.sayAll('two', 'two twos', 'three twos');
  const before = await player.table();
  expect(await player.say('the count was three')).toContain("There's no count to change");
  expect(await player.table()).toEqual(before);
});

test('the last showdown can be corrected too', async () => {
  const player = await party('two', 'none', 'one die each');
  const { turn: bidder } = await player.table();
  await player.sayAll('one five', 'liar', 'none');
  expect((await player.table()).winner).toBe(1 - bidder);
  expect(await player.open()).toMatch(/won the last game\./);
  await player.sayAll('no it was one', 'yes');
  expect((await player.table()).winner).toBe(bidder);
});

test("bots' dice are told only after the count, and a correction keeps them", async () => {
  const player = await party('one', 'two', 'wild ones');
  const question = await player
    .say('liar')
    .then(async (reply) =>
      reply.includes('no bid') ? player.sayAll('fifteen sixes', 'yes') : reply,
    );
  expect(question).toMatch(/how many \w+ do you have\?$/i);
  expect(question).not.toMatch(/Fox has|Crow has/);
  await player.say('none');
  const [first] = (await player.table()).showdowns;
  await player.say('the count was five');
  if ((await player.table()).showdowns[0].count === first.count) await player.say('yes');
  const [second] = (await player.table()).showdowns;
  expect(second).toMatchObject({ hands: first.hands, count: first.count + 5 });
  expect(first.hands.map(({ length }) => length)).toEqual([0, 5, 5]);
});

test("a correction drops the bots' new bids and rerolls their dice", async () => {
  const player = await party('one', 'one');
  const saved = async () => {
    const store = createDynamoStore(LOCAL_TABLE, localConfig(endpoint()));
    return (await store.load(userIdOf(player.sender.player), new AbortController().signal)).saved
      .state;
  };
  await player.sayAll('five sixes', 'yes');
  if (!(await player.table()).call) await player.say('liar');
  await player.say('five');
  const first = await saved();
  await player.say('the count was none');
  const second = await saved();
  expect(second.matches[0].rounds[0].hands).toEqual(first.matches[0].rounds[0].hands);
  expect(second.matches[0].rounds[0].loser).not.toBe(first.matches[0].rounds[0].loser);
  expect(second.matches[0].cups[1].slice(0, 4)).not.toEqual(first.matches[0].cups[1].slice(0, 4));
  expect([first.matches[0].game.bids.length, second.matches[0].game.bids.length].sort()).toEqual([
    0, 1,
  ]);
  expect(second.player.reads).toEqual({});
});

test('talk makes no move, nor does a move out of turn', async () => {
  const player = await party('three', 'none');
  const before = await player.table();
  const other = ['red', 'blue', 'green'][(before.turn + 1) % 3];
  for (const talk of [
    'i have three fives',
    'do you think she has two sixes',
    'yes',
    'two',
    `${other} bids two fours`,
  ]) {
    await player.say(talk);
    expect(await player.table()).toEqual(before);
  }
});

test.each(['hint', 'what are the odds of three fives', 'what are my dice'])(
  '"%s" would need a hand that the host cannot see',
  async (words) => {
    expect(await (await party('two', 'one')).say(words)).toContain("I can't see under real cups");
  },
);

test('a bid, or a call that has not been counted, can be taken back', async () => {
  const { player, bidder, caller } = await called();
  expect(await player.say('undo')).toContain('The call is taken back');
  expect((await player.table()).turn).toBe(caller);
  await player.sayAll('undo', 'yes', 'three sixes');
  expect((await player.table()).bids).toEqual([{ seat: bidder, quantity: 3, face: 6 }]);
});

test('both games are kept, and the one played last is resumed', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4'));
  const own = await player.table();
  await player.sayAll('we have real dice', 'two', 'none', 'two twos', 'stop');
  const real = await player.table();
  expect(await player.open()).toMatch(/bid two twos\. (Red|Blue), your bid, or liar\?$/);
  await player.say('back to my game');
  expect(await player.table()).toEqual(own);
  expect(await player.say('we have real dice')).toContain('Drop the real-dice game');
  await player.sayAll('back to the table');
  expect(await player.table()).toEqual(real);
});

test.each(RULE_SETS)(
  '%s: a whole game goes on while any person has dice, and leaves the record alone',
  async (set) => {
    const player = await party(
      'two',
      'two',
      `play ${set} with spot on and three dice each`,
      ...(set === 'dudo' ? ['palifico on'] : []),
    );
    let table = await player.table();
    for (let turns = 0; table.winner === null && turns < 300; turns++) {
      expect(table.dice[0] + table.dice[1]).toBeGreaterThan(0);
      const peoplesDice = [2, 5, 1, 4, 6, 3].slice(0, table.dice[0] + table.dice[1]);
      const count = () => countMatching(peoplesDice, table.bids.at(-1).face, onesAreWild(table));
      await player.say(table.call ? String(count()) : simpleMove(table));
      table = await player.table();
    }
    expect(table).toMatchObject({ winner: expect.any(Number), rules: { set } });
    expect((await player.scene()).career.played).toBe(0);
    await player.say('yes');
    expect(await player.table()).toMatchObject({ names: table.names, winner: null });
  },
);

test('undo cancels a game that is still being set up', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4'));
  expect(await player.sayAll('we have real dice', 'three')).toContain('How many bots');
  expect(await player.say('undo')).toMatch(/^Okay\. .*Fox bid three fours/);
});
