import { grouped, mean, printTable } from '../trials/figures';
import { career, recordBytes, worstCases } from '../trials/records';

const GAMES = 400;
const STRETCH = 100;
/** The longest user id that Alexa sends, and the names of the two attributes. */
const KEY_BYTES = 255 + 'id'.length + 'record'.length;

/** US dollars in us-east-1, on demand, with no free tier. */
const PRICES = {
  millionReads: 0.125,
  millionWrites: 0.625,
  millionRequests: 0.2,
  armGbSecond: 0.0000133334,
  logGb: 0.5,
};
/** Assumed, since a real network and Lambda's own log lines cannot be measured here. */
const ASSUMED = { billedSeconds: 0.03, functionGb: 1, logBytes: 500 };

function printCost(sizes: readonly number[]): void {
  const units = (bytes: number): number =>
    mean(sizes.map((size) => Math.ceil((size + KEY_BYTES) / bytes)));
  const { billedSeconds, functionGb, logBytes } = ASSUMED;
  const costs: readonly (readonly [string, string, number])[] = [
    ['DynamoDB reads', `${units(4096).toFixed(2)} units`, units(4096) * PRICES.millionReads],
    ['DynamoDB writes', `${units(1024).toFixed(2)} units`, units(1024) * PRICES.millionWrites],
    ['Lambda requests', '1', PRICES.millionRequests],
    [
      'Lambda time',
      `${billedSeconds * 1000} ms at ${functionGb} GB, assumed`,
      1e6 * billedSeconds * functionGb * PRICES.armGbSecond,
    ],
    ['Logs', `${logBytes} bytes, assumed`, ((1e6 * logBytes) / 2 ** 30) * PRICES.logGb],
  ];
  const total = costs.reduce((sum, [, , dollars]) => sum + dollars, 0);
  printTable(
    'A million turns at the default table, on paper',
    ['Item', 'Each turn', 'US dollars'],
    [...costs, ['Total', '', total] as const].map(([item, each, cost]) => [
      item,
      each,
      cost.toFixed(2),
    ]),
  );
}

export async function benchSize(): Promise<void> {
  const states = [...career(GAMES)];
  const sizesAfter = (games: number): number[] =>
    states
      .filter(
        ({
          player: {
            career: { played },
          },
        }) => played >= games && played < games + STRETCH,
      )
      .map(recordBytes);
  const cases = {
    [`Default table, games 1 to ${STRETCH}`]: sizesAfter(0),
    [`Default table, games ${GAMES - STRETCH + 1} to ${GAMES}`]: sizesAfter(GAMES - STRETCH),
    'Every mode at once, every legal bid made': states
      .slice(-1)
      .flatMap(worstCases)
      .map(recordBytes),
  };
  printTable(
    'The record, in bytes',
    ['Case', 'Records', 'Mean', 'Largest'],
    Object.entries(cases).map(([name, sizes]) => [
      name,
      ...[sizes.length, mean(sizes), Math.max(...sizes)].map(grouped),
    ]),
  );
  printCost(states.map(recordBytes));
}
