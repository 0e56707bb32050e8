import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NOTES, TROUBLES } from '../../lambda/languages/en/say/fixed-lines';
import { envelope, newSession, userIdOf } from '../../simulator/envelopes';
import { buildHosts, lambdaEnv, startInstance } from '../../tools/stage/processes';
import { ssmlOf } from '../../tools/soak/ledger';
import { startProxy } from '../../tools/soak/proxy';
import { bidRequest, intent, LAUNCH, words, YES } from '../../tools/soak/requests';
import { startRig } from '../../tools/soak/rig';
import { checkReply } from '../support/alexa-limits';

const DISABLED = { type: 'AlexaSkillEvent.SkillDisabled' };
const LOG_KEYS = ['request', 'outcome', 'reason', 'error', 'latencyMs'];

// The built file is copied out alone, so that it can lean on no node_modules.
const folder = mkdtempSync(join(tmpdir(), 'liars-dice-'));
const file = join(folder, 'index.js');
const faults = new Map();
const instances = [];
let rig, proxy, shared;

function start(env = {}) {
  const instance = startInstance({
    file,
    folder,
    env: { ...lambdaEnv(proxy.endpoint, folder), ...env },
  });
  instances.push(instance);
  return instance;
}

function playerOn(instance = shared) {
  const sender = { player: randomUUID(), locale: 'en-US' };
  const id = userIdOf(sender.player);
  let session = newSession();
  async function send(body, alter = undefined) {
    const event = envelope(sender, body === DISABLED ? null : session, body);
    event.context.System.apiAccessToken = 'secret-token';
    alter?.(event);
    const { reply, error } = await instance.invoke(event);
    if (!reply) return { error };
    await checkReply(reply);
    session = { ...session, new: false, attributes: reply.sessionAttributes };
    return { reply, ssml: ssmlOf(reply) };
  }
  return { id, send, deal: () => send(LAUNCH).then(() => send(YES)), item: () => rig.item(id) };
}

beforeAll(async () => {
  cpSync('dist/lambda', folder, { recursive: true });
  buildHosts(folder);
  rig = await startRig();
  proxy = await startProxy(rig.endpoint, { faultFor: (call) => faults.get(call.player)?.(call) });
  shared = start();
});

afterAll(async () => {
  await Promise.all(instances.map((instance) => instance.stop()));
  await proxy.close();
  await rig.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ['TABLE_NAME', undefined],
  ['AWS_REGION', undefined],
  ['SKILL_ID', undefined],
  ['SKILL_ID', ' '],
])('with %s set to %j it fails at start, naming the setting', async (name, value) => {
  const { stderr } = await start({ [name]: value }).stop();
  expect(stderr).toContain(`Error: The ${name} setting is missing`);
});

test("another skill's requests are refused, and touch nothing", async () => {
  const player = playerOn();
  await player.deal();
  const saved = await player.item();
  const forge = (event) => (event.context.System.application = { applicationId: 'another' });
  for (const body of [intent('LiarIntent'), DISABLED]) {
    expect((await player.send(body, forge)).error).toMatch(/verification failed/);
  }
  expect(await player.item()).toEqual(saved);
});

test("a hint finds the hard bot's data beside the bundle", async () => {
  const player = playerOn();
  await player.deal();
  expect((await player.send(intent('HintIntent'))).ssml).toMatch(/I'd (bid|say)/);
});

test('"erase my record" deletes the item after a yes', async () => {
  const player = playerOn();
  await player.deal();
  await player.send(words('erase my record'));
  expect(await player.item()).toBeDefined();
  expect((await player.send(YES)).ssml).toContain(NOTES.erased);
  await player.send({ type: 'SessionEndedRequest', reason: 'USER_INITIATED' });
  expect(await player.item()).toBeUndefined();
});

test('disabling the skill deletes the item, and fails loudly if it cannot', async () => {
  const player = playerOn();
  await player.deal();
  faults.set(player.id, () => 'throttled');
  expect((await player.send(DISABLED)).error).toMatch(/store failed/);
  expect(await player.item()).toBeDefined();
  faults.delete(player.id);
  expect((await player.send(DISABLED)).reply.response).toEqual({});
  expect(await player.item()).toBeUndefined();
});

test('each new player is dealt from a fresh seed of 128 bits', async () => {
  const seeds = [];
  for (const player of [playerOn(), playerOn()]) {
    await player.deal();
    seeds.push(JSON.parse((await player.item()).record.S).matches[0].seed);
  }
  for (const seed of seeds) expect(seed).toMatch(/^[0-9a-f]{32}/);
  expect(seeds[0]).not.toBe(seeds[1]);
});

test('requests of hostile length get a short reply and leave a short record', async () => {
  const player = playerOn();
  await player.deal();
  const { game } = JSON.parse((await player.item()).record.S).matches[0];
  const long = '9<&'.repeat(500_000);
  const slot = { name: 'quantity', value: long };
  const bodies = [intent('BidIntent', { quantity: slot, face: slot }), intent(long)];
  for (const body of bodies) {
    const { ssml } = await player.send(body, (event) => {
      event.request.requestId = long + randomUUID();
      event.session.attributes = { ...event.session.attributes, asked: long, junk: long };
    });
    expect(ssml).not.toContain('9');
  }
  const { record } = await player.item();
  expect(record.S.length).toBeLessThan(4096);
  expect(JSON.parse(record.S).matches[0].game).toEqual(game);
  const overlongId = (event) => (event.context.System.user.userId = long);
  expect((await player.send(LAUNCH, overlongId)).ssml).toContain(TROUBLES.unreachable);
});

test('its own deadlines end a silent call and a stalled one', async () => {
  const fromTheWrite = (fault) => {
    let hasWritten = false;
    return ({ operation }) => {
      hasWritten ||= operation === 'write';
      return hasWritten ? fault : undefined;
    };
  };
  const outages = [
    [() => 'silence', TROUBLES.unreachable],
    [() => 'stalledBody', TROUBLES.unreachable],
    [fromTheWrite('silence'), TROUBLES.unsure],
    [fromTheWrite('stalledBody'), TROUBLES.unsure],
  ];
  await Promise.all(
    outages.map(async ([faultFor, apology]) => {
      const player = playerOn();
      faults.set(player.id, faultFor);
      expect((await player.send(LAUNCH)).ssml).toContain(apology);
    }),
  );
});

test('it signs with the region and session credentials in its environment', async () => {
  let headers;
  const server = createServer((request, response) => {
    ({ headers } = request);
    response.end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  const instance = start({ AWS_ENDPOINT_URL_DYNAMODB: endpoint, AWS_REGION: 'eu-west-1' });
  await playerOn(instance).send(LAUNCH);
  server.close().closeAllConnections();
  expect(headers.authorization).toMatch(/Credential=local\/\d+\/eu-west-1\/dynamodb\//);
  expect(headers['x-amz-security-token']).toBe('local-session-token');
});

test('it prints one JSON line a request and nothing else, with no id, token or die', async () => {
  const instance = start();
  const player = playerOn(instance);
  await player.deal();
  await player.send(intent('AMAZON.FallbackIntent'));
  await player.send(
    bidRequest({ quantity: 99, face: 6 }),
    (event) => (event.request.intent.name = 'secret'),
  );
  await player.send(intent('LiarIntent'), (event) => (event.session.attributes.table = 99));
  await player.send(bidRequest({ quantity: 0, face: 6 }));
  faults.set(player.id, () => 'error500');
  await player.send(intent('LiarIntent'));
  await player.send({ type: 'SessionEndedRequest', reason: 'EXCEEDED_MAX_REPROMPTS' });
  await player.send({ type: 'System.ExceptionEncountered', error: { message: 'secret' } });
  await player.send(LAUNCH, (event) => delete event.context.System.application);
  await instance.invoke(null);
  const { stdout, stderr } = await instance.stop();

  expect(stderr).toBe('');
  const lines = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    { request: 'LaunchRequest', outcome: 'ok' },
    { request: 'AMAZON.YesIntent', outcome: 'ok' },
    { request: 'AMAZON.FallbackIntent', outcome: 'fallback' },
    { request: 'unknown', outcome: 'fallback' },
    { request: 'LiarIntent', outcome: 'stale' },
    { request: 'BidIntent', outcome: 'refusal', reason: 'noDice' },
    {
      outcome: 'trouble',
      reason: 'unreachable',
      error: expect.stringMatching(/^InternalServerError/),
    },
    { request: 'SessionEndedRequest', outcome: 'ok', reason: 'EXCEEDED_MAX_REPROMPTS' },
    { request: 'System.ExceptionEncountered', outcome: 'trouble' },
    { request: 'LaunchRequest', outcome: 'rejected' },
    { request: 'unknown', outcome: 'rejected' },
  ]);
  expect(stdout).not.toMatch(/amzn1|secret|token/);
  for (const { latencyMs, error = '', ...words } of lines) {
    expect(LOG_KEYS).toEqual(expect.arrayContaining(Object.keys(words)));
    expect(latencyMs).toEqual(expect.any(Number));
    expect(error).toMatch(/^([A-Za-z]+( at [\w.-]+:\d+:\d+)?)?$/);
    // With no digit in any other value, there is no room for a die.
    expect(Object.values(words).join('')).toMatch(/^[A-Za-z._]+$/);
  }
});
