import { readFileSync } from 'node:fs';
import { startEmptyDynamo } from '../../simulator/local-dynamo';
import { playerAt, position } from '../support/players';

const FILTER = /FilterPattern: '\{ \$\.(\w+) = "(\w+)" \}'[^]*?MetricName: (\w+)/g;
const filters = [...readFileSync('template.yaml', 'utf8').matchAll(FILTER)];

test("the template's metric filters match the lines that the handler logs", async () => {
  const dynamo = await startEmptyDynamo();
  const player = playerAt(dynamo.endpoint);
  try {
    await player.sitAt(position('12446 23356', '1:3x4'));
    await player.device.send({
      type: 'IntentRequest',
      intent: { name: 'AMAZON.FallbackIntent' },
    });
    await player.say('two threes');
  } finally {
    await dynamo.close();
  }
  await player.say('liar');

  const metrics = player.logs.map((line) =>
    filters.filter(([, field, value]) => line[field] === value).map((filter) => filter[3]),
  );
  expect(metrics).toEqual([[], ['Fallbacks'], ['Refusals'], ['Trouble']]);
});
