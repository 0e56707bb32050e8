import { DynamoDBClient, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { readdirSync, readFileSync } from 'node:fs';
import { FORMAT_VERSION } from '../../lambda/storage/record';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { playToTheEnd, useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();

/** Each file is a DynamoDB item exactly as a release wrote it. Never edit or regenerate one. */
async function restored(file) {
  const Item = JSON.parse(readFileSync(`test/saves/${file}`, 'utf8'));
  const client = new DynamoDBClient(localConfig(endpoint()));
  await client.send(new PutItemCommand({ TableName: LOCAL_TABLE, Item }));
  return newPlayer({ player: 'saved' });
}

test('every format has a saved record', () => {
  const formats = Array.from({ length: FORMAT_VERSION }, (_, less) => `version-${less + 1}.json`);
  expect(readdirSync('test/saves').sort()).toEqual(formats.sort());
});

test('version 1 opens whole: both games, the settings and the career', async () => {
  const player = await restored('version-1.json');
  expect(await player.say("alexa, ask liar's dice to repeat that")).toContain('Cups up.');
  expect(await player.scene()).toMatchObject({
    settings: { rules: { set: 'dudo', palifico: true, calza: true }, party: { people: 2 } },
    delivery: { pace: -1 },
    career: { played: 1, won: 1, against: { owl: { won: 1 } }, review: { best: { round: 11 } } },
    table: { kind: 'own', hand: [1, 2, 2, 4], showdowns: [{ caller: 3, loser: 2 }] },
  });
  expect(await player.open()).toContain('Owl bid five sixes.');
  await playToTheEnd(player);

  expect(await player.say('back to the table')).toContain('Blue bid nine fives. Fox said liar.');
  expect(await player.say('three')).toContain('Fox has two fives. Only five');
});
