import { Level } from 'level';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, useCommand } from './processes';

const { folder, run, start, play } = useCommand();
const ERASE = ['erase my record', 'yes'];

/** A seed is kept in the record, and one without repeats is not hidden by compression. */
const SEED = '8364019572';
function isOnDisk(data) {
  const database = join(data, 'dynamodb');
  return readdirSync(database).some((file) => readFileSync(join(database, file)).includes(SEED));
}

test("an erased record leaves no copy in the files, and spares another player's", async () => {
  const data = folder();
  const as = async (player, seed, ...lines) => {
    const flags = ['--json', '--data', data, '--player', player, '--seed', seed];
    return jsonLines((await run(flags, lines.join('\n'))).stdout).at(-1).table;
  };
  await as('ann', SEED, 'yes');
  const table = await as('bob', '1', 'yes');
  expect(isOnDisk(data)).toBe(true);
  await as('ann', '1', ...ERASE);
  expect(isOnDisk(data)).toBe(false);
  expect(await as('bob', '1')).toEqual(table);
});

test('nor does one that is erased just before Ctrl-C', async () => {
  const data = folder();
  const { child, read, closed } = start(['--json', '--data', data, '--seed', SEED]);
  child.stdin.write(['yes', ...ERASE, ''].join('\n'));
  for (let line = 0; line < 4; line++) await read();
  child.kill('SIGINT');
  expect(await closed).toEqual([null, 'SIGINT']);
  expect(isOnDisk(data)).toBe(false);
});

test("--now is the skill's clock, and it runs on", async () => {
  const data = folder();
  const now = '2031-05-06T07:08:09+02:00';
  const { say, kill } = await play('--data', data, '--now', now);
  await say('yes');
  await kill();
  const database = new Level(join(data, 'dynamodb'));
  const saved = (await database.values().all()).join();
  await database.close();
  const elapsed = saved.match(/\b\d{13}\b/g).map((time) => time - Date.parse(now));
  expect(elapsed.some((ms) => ms > 0 && ms < 60_000)).toBe(true);
});
