import { readFileSync } from 'node:fs';
import { createClient } from '../../lambda/storage/client';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();

/** Red, Blue and Green, one of whom has called four fives. */
async function called(...settings) {
  const player = newPlayer();
  await player.say("alexa tell liar's dice we have real dice with three people and no bots");
  await player.sayAll(...settings, 'four fives', 'liar');
  return player;
}

const countAt = async (player) => (await player.table()).showdowns[0]?.count;
const OPEN = "alexa open liar's dice";

test.each([
  [["i've got two", 'i have one', 'none'], 3],
  [['red has one', 'two', 'i have two'], 5],
  [['count by cup', 'one', 'no fives', 'two fives'], 3],
  [['green has one', 'red has none', 'green has two', 'blue has three'], 5],
  [['i have two', 'no three', 'one', 'one'], 5],
  [['i have one', 'i have two', 'no red has two', 'none'], 4],
  [['i have two', 'no green has two', 'one', 'none'], 3],
  [['red has one', 'sorry none here', 'yes', 'two'], 3],
  [['red has one', 'i had one', 'yes', 'two'], 4],
  [['red has one', 'pass the salt', 'no two', 'yes', 'none', 'none'], 2],
  [['red has one', 'pass the salt', 'no two', 'no', 'yes', 'none'], 3],
  [['i have two', 'hang on', 'help', '', '', OPEN, 'one', 'one'], 4],
  [['i have two', 'we have six', 'yes'], 6],
  [['i have two', "that's all", 'yes'], 2],
  [['i have two', 'one', 'undo', 'three', 'none'], 5],
  [['i have two', 'undo', 'three', 'one', 'none'], 4],
  [['i have two', 'undo', 'we have four'], 4],
  [['no one', 'yes'], 0],
  [['two plus one plus one'], 4],
  [['red has one blue has two and green has one'], 4],
  [['we have two'], 2],
])('%j is a count of %i, and no die goes before it is whole', async (lines, count) => {
  const player = await called();
  await player.sayAll(...lines.slice(0, -1));
  expect((await player.table()).dice).toEqual([5, 5, 5]);
  await player.say(lines.at(-1));
  expect(await countAt(player)).toBe(count);
});

test.each([
  [['two fives and three aces'], 5],
  [['two fives', 'and three aces', 'yes'], 5],
  [['red has two fives', 'red has one ace', 'one ace', 'none'], 4],
  [['i have one five and an ace', 'two fives', 'none'], 4],
])('in Dudo, %j is a count of %i', async (lines, count) => {
  const player = await called('play dudo');
  await player.sayAll(...lines);
  expect(await countAt(player)).toBe(count);
});

test('the host reads each cup back, asks who is left, and reminds each of aces', async () => {
  const player = await called('play dudo');
  expect(await player.say('blue has two')).toBe(
    'Blue has two. Red, how many fives, counting aces?',
  );
  expect(await player.say('six')).toContain('that cup holds five dice at most');
  expect(await player.say('purple has one')).toContain("Purple isn't in this game");
  expect(await player.say('one')).toBe('Red has one. Green, how many fives, counting aces?');
  expect(await player.open()).toMatch(/Blue has two and Red one\. Green, how many/);
  expect(await player.say('none')).toMatch(/^Red has one, Blue two and Green none\. /);
});

test.each([
  [['no three'], 5],
  [['no four'], 6],
  [['no red had two'], 5],
  [['green has one', 'yes'], 3],
  [['no it was six', 'yes'], 6],
  [['undo', 'none'], 2],
  [['pass the salt', 'no three', 'no', 'no', 'yes'], 6],
])('once one, one and two have had their verdict, %j makes it %i', async (lines, count) => {
  const player = await called();
  await player.sayAll('red has one', 'blue has one', 'green has two', ...lines);
  expect(await countAt(player)).toBe(count);
});

test('a cup that was taken for the total is counted again', async () => {
  const player = await called();
  expect(await player.sayAll('two', 'no i have two')).toBe('Count the last round again?');
});

test.each([[['yes']], [['daily deal', 'back to the table']], [['yes', 'yellow wants to join']]])(
  'a wrong last count, and its win, can be mended after %j',
  async (between) => {
    const player = newPlayer();
    await player.say("alexa tell liar's dice we have real dice with two people and no bots");
    await player.say('one die each');
    const { turn: bidder, names } = await player.table();
    await player.sayAll('one five', 'liar', 'none', ...between, 'the count was one', 'yes');
    const { table, evening } = await player.scene();
    expect([table.winner, evening]).toEqual([bidder, { [names[bidder]]: 1 }]);
  },
);

test.each([
  ['by-cup', ['two'], 5],
  ['counted', ['green has two', 'yes'], 5],
])('a count that format 2 saved, %s, goes on by colour', async (name, lines, count) => {
  const Item = JSON.parse(readFileSync(`test/saves/version-2-${name}.json`, 'utf8'));
  const client = createClient(localConfig(endpoint()));
  await client('PutItem', { TableName: LOCAL_TABLE, Item });
  const player = newPlayer({ player: 'saved' });
  await player.sayAll(OPEN, ...lines);
  expect(await countAt(player)).toBe(count);
});

test("once the next round has a bid, a bid that is said again is not first the last round's count", async () => {
  const player = await called();
  await player.sayAll('red has one', 'blue has one', 'green has two', 'two twos', 'pass the salt');
  expect(await player.say('I said three fives')).toMatch(
    /^Change \w+'s last bid to three fives\?$/,
  );
  expect(await player.say('no')).toMatch(/^Is \w+ bidding three fives\?$/);
  expect(await player.say('no')).toBe("Change Green's count in the last round to three?");
});
