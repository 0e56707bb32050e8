import { once } from 'node:events';
import { createServer } from 'node:http';
import { dayOf } from '../../lambda/turn/day';
import { mainZoneOf } from '../../lambda/turn/zone';
import { serveSettings } from '../../simulator/device-settings';
import { createDynamoStore } from '../../lambda/storage/dynamo-store';
import { userIdOf } from '../../simulator/envelopes';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { simpleMove, useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();
// The tests' clock stands at two in the morning in Chicago, and four in the afternoon in Singapore.
const [IN_CHICAGO, IN_SINGAPORE] = [20_832, 20_833];
const DAILY = "alexa tell liar's dice daily deal";

const closers = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

/** A player whose device's settings are served by `answer`. */
async function playerWhoseDevice(answer) {
  const calls = [];
  const server = createServer((request, response) => {
    calls.push(request);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close().closeAllConnections());
  const settings = { timeZone: '', endpoint: `http://127.0.0.1:${server.address().port}` };
  return { ...newPlayer({ settings }), calls };
}

async function dayDealtTo(player) {
  await player.say(DAILY);
  const store = createDynamoStore(LOCAL_TABLE, localConfig(endpoint()));
  const { saved } = await store.load(userIdOf(player.sender.player), AbortSignal.timeout(5000));
  return saved.state.matches[0].stage;
}

test.each([
  ['en-US', '2027-01-15T10:00:00Z'],
  ['en-US', '2027-07-15T09:00:00Z'],
  ['en-GB', '2027-01-15T04:00:00Z'],
  ['en-IN', '2027-01-14T22:30:00Z'],
  ['xx-XX', '2027-01-15T10:00:00Z'],
])('in %s the day turns at %s', (locale, time) => {
  const [before, after] = [-1, 0].map((step) => dayOf(Date.parse(time) + step, mainZoneOf(locale)));
  expect(after - before).toBe(1);
  expect(new Date(after * 86_400_000).getUTCDate()).toBe(15);
});

test("the day is the device's own, and without settings its locale's", async () => {
  const settings = await serveSettings('Asia/Singapore');
  closers.push(settings.close);
  const traveller = newPlayer({ settings });
  expect(await dayDealtTo(traveller)).toBe(IN_SINGAPORE);
  expect(await dayDealtTo(newPlayer({ player: traveller.sender.player }))).toBe(IN_CHICAGO);
});

test('the answer is kept for an hour, and no move waits for another', async () => {
  const player = await playerWhoseDevice((response) => response.end('"Asia/Singapore"'));
  await player.sayAll(DAILY, 'help', 'stop', DAILY);
  player.minutesPass(61);
  await player.say(simpleMove(await player.table()));
  expect(player.calls.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ['/v2/devices/amzn1.ask.device.local/settings/System.timeZone', 'Bearer local'],
  ]);
  await player.open();
  expect(player.calls).toHaveLength(2);
});

test('a kept answer outlasts a later failure', async () => {
  const answers = ['"Asia/Singapore"'];
  const player = await playerWhoseDevice((response) => response.end(answers.pop()));
  await player.open();
  player.minutesPass(61);
  expect(await dayDealtTo(player)).toBe(IN_SINGAPORE);
  expect(player.calls).toHaveLength(2);
});

test.each([
  ['has no setting', (response) => response.writeHead(204).end()],
  ['refuses', (response) => response.writeHead(403).end('"Asia/Singapore"')],
  ['redirects', (response) => response.writeHead(302, { location: '/elsewhere' }).end()],
  ['names no zone', (response) => response.end('"Mars/Olympus"')],
  ['gives no name', (response) => response.end('["Asia/Singapore"]')],
  ['hangs up', (response) => response.destroy()],
  ['stalls', (response) => response.write('"Asia/')],
])("if the service %s, the locale's zone serves, and it is not asked again", async (_, answer) => {
  const player = await playerWhoseDevice(answer);
  expect(await dayDealtTo(player)).toBe(IN_CHICAGO);
  await player.open();
  expect(player.calls).toHaveLength(1);
});
