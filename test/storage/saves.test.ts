import { DynamoDBClient, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { readdirSync, readFileSync } from 'node:fs';
import { decode, FORMAT_VERSION } from '../../lambda/storage/record';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { playToTheEnd, useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();

/** Each file is a DynamoDB item exactly as a release wrote it. Never edit or regenerate one. */
const itemIn = (file) => JSON.parse(readFileSync(`test/saves/${file}`, 'utf8'));

async function restored(file) {
  const Item = itemIn(file);
  const client = new DynamoDBClient(localConfig(endpoint()));
  await client.send(new PutItemCommand({ TableName: LOCAL_TABLE, Item }));
  return newPlayer({ player: 'saved' });
}

test('every format has a saved record, and every saved record is read whole', () => {
  const records = readdirSync('test/saves').map((file) => itemIn(file).record.S);
  const versions = new Set(records.map((record) => JSON.parse(record).version));
  expect([...versions].sort()).toEqual(Array.from({ length: FORMAT_VERSION }, (_, at) => at + 1));
  expect(records.filter((record) => decode(record).found !== 'whole')).toEqual([]);
});

test('version 1 opens whole: both games, the settings and the career', async () => {
  const player = await restored('version-1.json');
  expect(await player.scene()).toMatchObject({
    settings: { rules: { set: 'dudo', palifico: true, calza: true }, party: { people: 2 } },
    delivery: { pace: -1 },
    career: { played: 1, won: 1, against: { owl: { won: 1 } } },
    review: { best: { round: 11 } },
    table: { mode: 'own', hand: [1, 2, 2, 4], showdowns: [{ caller: 3, loser: 2 }] },
  });
  expect(await player.open()).toContain('Owl bid five sixes.');
  await playToTheEnd(player);

  expect(await player.say('back to the table')).toContain('Blue bid nine fives. Fox said liar.');
  expect(await player.say('three')).toContain('Fox has two fives. Only five');
});
