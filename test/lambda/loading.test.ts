import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { buildHosts, coldStart, lambdaEnv } from '../../tools/stage/processes';
import { assertObeyed, oneShot } from '../../tools/stage/stage';
import { bidRequest, intent, LAUNCH } from '../../tools/soak/requests';
import { position, useDynamo } from '../support/players';

const { endpoint, newPlayer } = useDynamo();
const folder = mkdtempSync(join(tmpdir(), 'liars-dice-'));
const BID = bidRequest({ quantity: 4, face: 4 });

beforeAll(() => buildHosts(folder));
afterAll(() => rmSync(folder, { recursive: true }));

/** The files that the built bundle loads, in a new process, to answer one request in a game. */
async function loadedFor(body, screen = false, locale = 'en-US') {
  const player = randomUUID();
  await newPlayer({ player }).sitAt(position('12446 23356', '1:3x4'));
  const file = resolve('dist/lambda/index.js');
  const env = lambdaEnv(endpoint(), folder);
  const event = oneShot(player, body, screen);
  event.request.locale = locale;
  const start = await coldStart({ file, folder, env }, event);
  assertObeyed(start);
  return start.files;
}

const partsOf = (files) =>
  files.map((file) => basename(file, '.js')).filter((name) => !/^(index|shared\.)/.test(name));

test.each([
  ['a launch', LAUNCH, false, []],
  ['a bare bid', BID, false, []],
  ['a bid on a screen', BID, true, ['screen.apl']],
  [
    'a sentence',
    intent('WordsIntent', { words: { value: 'oh, you liar' } }),
    false,
    ['languages.en.hear'],
  ],
])('%s loads its language, and only what else it needs', async (_, body, screen, extras) => {
  expect(partsOf(await loadedFor(body, screen)).sort()).toEqual(['languages.en', ...extras]);
});

test.each(['de-DE', 'es-MX'])('a bare bid in %s loads no other language', async (locale) => {
  expect(partsOf(await loadedFor(BID, false, locale))).toEqual([`languages.${locale.slice(0, 2)}`]);
});

describe('after an upgrade of the SDKs, a move still leaves out', () => {
  let code;
  beforeAll(async () => {
    code = (await loadedFor(BID)).map((file) => readFileSync(file, 'utf8')).join();
  });

  // Each sign is also looked for in its package, so that it cannot go out of date unnoticed.
  test.each([
    ['the AWS SDK', 'DynamoDBServiceException', '@aws-sdk/client-dynamodb'],
    ["the clients for Alexa's web services", '/v1/devices/', 'ask-sdk-model'],
    ['the rest of ask-sdk-core', 'getDialogState', 'ask-sdk-core'],
  ])('%s', (_, sign, name) => {
    expect(readFileSync(require.resolve(name), 'utf8').includes(sign)).toBe(true);
    expect(code.includes(sign)).toBe(false);
  });
});
