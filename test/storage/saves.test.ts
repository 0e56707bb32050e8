import { readdirSync, readFileSync } from 'node:fs';
import { decode, FORMAT_VERSION } from '../../lambda/storage/record';
import { createClient } from '../../lambda/storage/client';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { playToTheEnd, useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();

/** Each file holds DynamoDB items exactly as a release wrote them. Never edit or regenerate one. */
const itemIn = (file) => JSON.parse(readFileSync(`test/saves/${file}`, 'utf8'));

async function restored(file) {
  const client = createClient(localConfig(endpoint()));
  for (const Item of [itemIn(file)].flat())
    await client('PutItem', { TableName: LOCAL_TABLE, Item });
  return newPlayer({ player: 'saved' });
}

test('every format has a saved record, and every saved record is read whole', () => {
  const records = readdirSync('test/saves')
    .filter((file) => file.startsWith('version'))
    .map((file) => itemIn(file).record.S);
  const versions = new Set(records.map((record) => JSON.parse(record).version));
  expect([...versions].sort()).toEqual(Array.from({ length: FORMAT_VERSION }, (_, at) => at + 1));
  expect(records.filter((record) => decode(record).found !== 'whole')).toEqual([]);
});

test('version 1 opens whole: both games, the settings and the career', async () => {
  const player = await restored('version-1.json');
  expect(await player.scene()).toMatchObject({
    settings: {
      rules: { set: 'dudo', palifico: true, calza: true },
      party: { people: ['red', 'blue'] },
    },
    delivery: { pace: -1 },
    career: { played: 1, won: 1, against: { owl: { won: 1 } } },
    review: { best: { round: 11 } },
    table: { mode: 'own', hand: [1, 2, 2, 4], showdowns: [{ caller: 3, loser: 2 }] },
  });
  expect(await player.open()).toContain('Owl bid five sixes.');
  await playToTheEnd(player);

  expect(await player.say('back to the table')).toContain('Blue bid nine fives. Fox said liar.');
  expect(await player.say('three')).toContain(
    'Fox had two fives. With wilds, there are... only five',
  );
});

test.each([
  ['counting', ['two'], { table: { showdowns: [{ count: 2, loser: 1 }] } }],
  ['recount', ['four fives'], { table: { dice: [4, 5], bids: [] } }],
  ['set-up', ['none'], { table: { mode: 'real', names: ['red', 'blue', 'green'] } }],
  ['lesson', ['three fives', 'liar'], { table: { mode: 'lesson', showdowns: [{ loser: 1 }] } }],
  ['unscored', ['yes'], { table: { winner: null }, career: { played: 1, won: 0 } }],
])('version 1 goes on from the middle of things: %s', async (name, lines, scene) => {
  const player = await restored(`version-1-${name}.json`);
  await player.open();
  await player.sayAll(...lines);
  expect(await player.scene()).toMatchObject({ ...scene, settings: { level: 'normal' } });
});

test('a question that version 1 left open is still open', () => {
  const { state } = decode(itemIn('version-1-question.json').record.S).saved;
  expect(state.conversation.reply.question).toMatchObject({ move: { quantity: 4, face: 5 } });
});

test('version 2 opens whole: every mode, and all that the cast remembers', async () => {
  const player = await restored('version-2.json');
  expect(await player.scene()).toMatchObject({
    settings: { rules: { set: 'dudo' }, party: { people: ['red', 'green'] } },
    career: { played: 2 },
    tour: { reached: expect.any(Number) },
    daily: { streak: 1 },
    table: { mode: 'real', call: { counts: [{ seat: 0, count: 1 }] } },
  });
  await player.open();
  await player.say('none');
  for (const words of ['play the tour', 'daily deal', 'back to my game']) {
    await player.say(words);
    expect(await playToTheEnd(player)).not.toEqual([]);
  }
});

test('version 3 opens whole: every mode, the rating, and a count by cup', async () => {
  const player = await restored('version-3.json');
  expect(await player.scene()).toMatchObject({
    settings: { level: 'mine', party: { people: ['red', 'blue', 'green'] } },
    career: { played: 1 },
    daily: { streak: 1 },
    games: ['real', 'own', 'daily', 'tour'],
  });
  expect(await player.open()).toMatch(/Blue, how many fives\?$/);
  expect(await player.sayAll('two', 'none')).toContain('Red has one, Blue two and Green none.');
  expect(await player.say("what's my rating")).toMatch(/rating is/);
  await player.say('back to my game');
  expect(await playToTheEnd(player)).not.toEqual([]);
});

test("version 3's household and club open whole", async () => {
  const player = await restored('house-and-club-3.json');
  expect(await player.open()).toContain("Sam's game.");
  expect(await player.say('who lives here')).toContain('Alex and Sam');
  await player.say("I'm Alex");
  expect(await player.say("how's my club doing")).toContain('Penguin');
  const friend = newPlayer();
  await friend.open();
  expect(await friend.sayAll('join club 42943380', 'yes')).toMatch(/You're in/);
});
