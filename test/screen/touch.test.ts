import { position, useDynamo } from '../support/players';
import { after, argumentsOf, boardIn, labels, OPEN, seated, send, spoken, tap } from './show';
import { WITH_SCREEN } from './show';

const { newPlayer } = useDynamo();
const START = position('12446 23356 23345', '2:2x3', { calza: true });

async function atTable() {
  const player = newPlayer(WITH_SCREEN);
  return { player, screen: await seated(player, START) };
}

test.each(['Liar', 'Spot on', 'two fours', 'three ones'])(
  'tapping "%s" does just what saying it does',
  async (label) => {
    const [one, other] = [await atTable(), await atTable()];
    const tapped = await tap(one.player.device, one.screen, label);
    expect(boardIn(tapped).tableNumber).toBeGreaterThan(boardIn(one.screen).tableNumber);
    expect(tapped.response).toEqual((await after(other.player, label)).response);
    expect(one.player.logs.at(-1).request).toBe('Alexa.Presentation.APL.UserEvent');
  },
);

test.each([
  ['Deal', 'own'],
  ['Teach me', 'lesson'],
])('a new player can tap "%s"', async (label, mode) => {
  const player = newPlayer(WITH_SCREEN);
  await tap(player.device, await after(player, OPEN), label);
  expect((await player.table()).mode).toBe(mode);
});

test('a whole game can be played by touch, and another begun', async () => {
  const player = newPlayer(WITH_SCREEN);
  let screen = await seated(player, position('12 23 45', '', { dice: 2 }));
  for (let taps = 0; taps < 50 && labels(boardIn(screen))[0] !== 'Play again'; taps++) {
    screen = await tap(player.device, screen, labels(boardIn(screen))[0]);
  }
  expect((await player.table()).winner).not.toBeNull();
  await tap(player.device, screen, 'Play again');
  expect((await player.table()).winner).toBeNull();
});

test('real dice can be counted by cup, by touch alone', async () => {
  const player = newPlayer(WITH_SCREEN);
  let screen = await after(player, OPEN, 'we have real dice', 'two', 'none', 'three fours', 'liar');
  screen = await tap(player.device, screen, 'Count by cup');
  expect(labels(boardIn(screen))).toEqual(['0', '1', '2', '3', '4', '5']);
  for (const label of ['2', '0']) screen = await tap(player.device, screen, label);
  expect((await player.table()).showdowns).toMatchObject([{ count: 2 }]);
});

test('a button does not answer a pending question', async () => {
  const player = newPlayer(WITH_SCREEN);
  const screen = await seated(player, position('166 2', '1:2x3'), 'liar', 'erase my record');
  await tap(player.device, screen, 'Play again');
  expect((await player.scene()).career.won).toBe(1);
});

test('a tap on the table as it stands is played in a new session', async () => {
  const { player, screen } = await atTable();
  await tap(player.anotherDevice(), screen, 'Liar');
  expect((await player.table()).showdowns[0]).toMatchObject({ round: 1, caller: 0 });
});

describe.each([
  ['the same session', (player) => player.device],
  ['a new session', (player) => player.anotherDevice()],
])('in %s', (_, deviceOf) => {
  test('a stale tap makes no move, and brings the screen up to date', async () => {
    const { player, screen } = await atTable();
    const current = await after(player, 'two fours');
    const table = await player.table();
    const reply = await tap(deviceOf(player), screen, 'Liar');
    expect(await player.table()).toEqual(table);
    expect(spoken(reply)).toMatch(/^The table has changed/);
    expect(boardIn(reply)).toEqual(boardIn(current));
  });

  test('junk makes no move', async () => {
    const { player, screen } = await atTable();
    const table = await player.table();
    const [number] = argumentsOf(screen, 'Liar');
    const numbers = [null, -1, number + 0.5, number + 1, `${number}x`, true, [number], {}, 1e300];
    const bids = [[], [4], [4, 7], [4, 0], [4.5, 4], ['4', 'x'], [-4, 4], [0, 4], [99, 4], [1, 2]];
    for (const sent of [
      ...[undefined, null, 'liar', {}, [], ['liar'], [number]],
      ...numbers.map((junk) => [junk, 'liar']),
      ...['yes', 'erase', 'constructor', 7].map((action) => [number, action]),
      ...bids.map((bid) => [number, 'bid', ...bid]),
    ]) {
      const reply = await send(deviceOf(player), sent);
      expect([sent, await player.table()]).toEqual([sent, table]);
      expect(boardIn(reply)).toEqual(boardIn(screen));
    }
  });
});

test('a button works when its numbers come back as strings', async () => {
  const [one, other] = [await atTable(), await atTable()];
  const tapped = await send(one.player.device, argumentsOf(one.screen, 'two fours').map(String));
  expect(tapped.response).toEqual((await after(other.player, 'two fours')).response);
});

test.each([
  ['1.3', false],
  ['1.4', true],
  ['1.10', true],
  ['2024.3', true],
])('a device whose APL stops at %s is sent a drawing: %s', async (maxVersion, drawn) => {
  const interfaces = { 'Alexa.Presentation.APL': { runtime: { maxVersion } } };
  const { response } = await seated(newPlayer({ interfaces }), START);
  expect(['directives' in response, 'outputSpeech' in response]).toEqual([drawn, true]);
});
