import { join } from 'node:path';
import { parsePosition } from '../../simulator/position-file';
import { position } from '../support/players';
import { expectRefusal, jsonLines, useCommand } from './processes';

const { folder, file, run } = useCommand();
const PALIFICO = { set: 'dudo', palifico: true };
const SIMPLE = position('12446 23356', '1:3x4');
const parse = (start) =>
  parsePosition(typeof start === 'string' ? start : JSON.stringify(start), 'position.json');

test('a position replaces the game and sets the next, and an impossible one does neither', async () => {
  const data = ['--json', '--data', folder()];
  const startFrom = (start, input) => run([...data, '--position', file(start)], input);
  await run(data, 'yes\n');
  const start = position('64 - 4 123', '2:1x1 3:2x1', { ...PALIFICO, dice: 3 }, true);
  const [opening, , next] = jsonLines((await startFrom(start, 'new game\nyes\n')).stdout);
  expect(opening.table).toMatchObject({
    round: 1,
    palificoRound: true,
    hand: [4, 6],
    bids: start.bids,
  });
  expect(opening.table.seats.map(({ dice }) => dice)).toEqual([2, 0, 1, 3]);
  expect(next.table).toMatchObject({
    rules: start.rules,
    seats: { length: 4 },
    hand: { length: 3 },
  });

  expectRefusal(
    await startFrom(position('1 2', '1:3x4')),
    /impossible position: bid 1 is for more/,
  );
  expect(jsonLines((await run(data)).stdout)[0].table).toEqual(next.table);
});

test.each([
  [position('12'), /2 to 6 seats/],
  [position('1 2 3 4 5 6 1'), /2 to 6 seats/],
  [position('17 22'), /hands\.0\.1: a face is/],
  [position('123 22', '', { dice: 2 }), /more than the 2 starting dice/],
  [position('- 22 33'), /seat 0 is to move, but has no dice/],
  [position('11 -'), /only one seat/],
  [position('11 22', '', { set: 'poker' }), /rules\.set/],
  [position('11 22', '', { palifico: true }), /only played in dudo/],
  [position('11 22 33', '', PALIFICO, true), /a palifico round needs/],
  [position('1 22', '', PALIFICO, true), /three seats with dice/],
  [position('11 22 33', '1:1x2'), /bid 1 is out of turn/],
  [position('11 22', '9:1x2'), /bid 1 is out of turn/],
  [position('11 22', '1:0x2'), /bid 1 is for less than one/],
  [position('11 22', '0:2x3 1:2x2'), /bid 2 does not beat/],
  [position('11 22', '1:1x1', { set: 'dudo' }), /bid 1 opens on aces/],
  [position('11 2 33', '1:1x2 2:2x3', PALIFICO, true), /bid 2 changes the face/],
  [{ rules: SIMPLE.rules }, /hands: missing/],
  ['{"rules":', /not a position: Invalid JSON/],
])('refusal %# gives the reason', (start, reason) => {
  expect(() => parse(start)).toThrow(reason);
});

test('a misspelt field is not dropped in silence', () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  parse({ rules: { set: 'dudo', calsa: true }, hands: SIMPLE.hands, bid: [] });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/ignoring bid, calsa$/)]]);
  warn.mockRestore();
});

test('a missing file is named, and a huge one is refused', async () => {
  const from = (path) => run(['--data', folder(), '--position', path]);
  expectRefusal(await from(join(folder(), 'gone.json')), /Cannot read .*gone\.json/);
  expectRefusal(await from(file(' '.repeat(200_000))), /is over 100000 bytes/);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
])('a position and a script saved by Windows as %s are read', async (_, encode) => {
  const saved = (text) => encode(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  const start = file(saved(JSON.stringify(SIMPLE, null, 2)));
  const { stdout } = await run(
    ['--json', '--data', folder(), '--position', start],
    saved('liar\n'),
  );
  const { hands, bids } = SIMPLE;
  expect(jsonLines(stdout)).toMatchObject([{}, { table: { showdowns: [{ hands, bids }] } }]);
});
