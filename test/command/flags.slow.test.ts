import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectRefusal, jsonLines, useCommand } from './processes';

const { folder, file, run, play } = useCommand();

test('--help names every flag and command', async () => {
  const { status, stdout } = await run(['--help']);
  expect(status).toBe(0);
  const names = ['--data', '--player', '--locale', '--seed', '--position', '--now', '--json'];
  for (const name of [...names, 'web', 'bot'])
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
});

test.concurrent.each([
  ['--colour', /unknown option '--colour'/],
  ['--seed', /--seed.*missing/],
  ['--seed 1.5', /whole number/],
  ['--locale english', /en-US, en-GB/],
  ['--now 1969-12-31', /1970 or later/],
  ['web --now 14/03/2027', /ISO 8601/],
  ['--now tomorrow', /ISO 8601/],
  ['--now 2027-02-30T12:00Z', /ISO 8601/],
  ['wbe', /unknown command 'wbe'/],
  ['web --port 70000', /0 to 65535/],
  ['--player ann web', /"web" first, before --player/],
  ['bot --level expert', /easy, normal, hard/],
])('%s gets one line', async (args, reason) => {
  expectRefusal(await run(args.split(' ')), reason);
});

test.concurrent.each([
  ['EN_gb.UTF-8', ''],
  ['en-NZ', 'warning: playing in en-US, the nearest to en-NZ\n'],
  ['fr', 'warning: playing in en-US, the nearest to fr\n'],
])('--locale %s is played in English', async (tag, warning) => {
  const { stdout, stderr } = await run(['--json', '--data', folder(), '--locale', tag]);
  expect(jsonLines(stdout)[0].speech).toMatch(/^Welcome/);
  expect(stderr).toBe(warning);
});

test('a second copy on one folder gets one line, and the first plays on', async () => {
  const data = folder();
  const first = await play('--data', data);
  expectRefusal(await run(['--data', data]), /Another copy is already using .*--data/);
  expect((await first.say('yes')).table.hand).toHaveLength(5);
});

test('a file in place of the folder gets one line', async () => {
  expectRefusal(await run(['--data', file('notes')]), /Cannot keep games in/);
});

test('a folder whose database is broken gets one line', async () => {
  const data = folder();
  mkdirSync(join(data, 'dynamodb'));
  writeFileSync(join(data, 'dynamodb/CURRENT'), 'not a database');
  expectRefusal(await run(['--data', data]), /Cannot keep games in/);
});

test('a new folder is made, and each player has their own game in it', async () => {
  const data = join(folder(), 'my games', 'dés');
  const tableOf = async (player, input) =>
    jsonLines((await run(['--json', '--data', data, '--player', player], input)).stdout).at(-1)
      .table;
  const dealt = await tableOf('Zoë', 'yes\n');
  expect(existsSync(data)).toBe(true);
  expect(dealt.hand).toHaveLength(5);
  expect(await tableOf('guest')).toBeNull();
  expect(await tableOf('Zoë')).toEqual(dealt);
});

test('bot answers each table with a move, and a bad line with an error', async () => {
  const table = {
    rules: { set: 'classic' },
    seats: ['me', 'other'].map((name) => ({ name, dice: 1 })),
    hand: [2],
    bids: [{ seat: 1, quantity: 2, face: 6 }],
  };
  const { stdout } = await run(['bot'], `nonsense\n${JSON.stringify(table)}\n`);
  expect(jsonLines(stdout)).toEqual([{ error: expect.any(String) }, { move: 'liar' }]);
});
