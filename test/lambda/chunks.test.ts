import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildInChunks } from '../../tools/build/chunks';

const SOURCES = {
  'index.ts': `
    import { Fault, tick } from './core';
    const chunks = () => [require('./one'), require('./deep/two')];
    export const run = () => [tick(), ...chunks().map((chunk) => chunk.use(Fault))];`,
  'core.ts': `
    export class Fault {}
    let ticks = 0;
    export const tick = () => ++ticks;`,
  'aside.ts': `
    let tocks = 0;
    export const tock = () => 'ASIDE' + ++tocks;`,
  'one.ts': `
    import { tock } from './aside';
    import { Fault, tick } from './core';
    export const use = (kind) => ['ONE', new Fault() instanceof kind, tick(), tock()];`,
  'deep/two/index.ts': `
    import { tock } from '../../aside';
    import { Fault, tick } from '../../core';
    export const use = (kind) => ['TWO', new Fault() instanceof kind, tick(), tock()];`,
};

const folder = mkdtempSync(join(tmpdir(), 'liars-dice-'));
const built = join(folder, 'built');
const inNode = (expression) =>
  JSON.parse(
    execFileSync(process.execPath, ['-p', `JSON.stringify(${expression})`], { cwd: built }),
  );

beforeAll(async () => {
  for (const [file, source] of Object.entries(SOURCES)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), source);
  }
  await buildInChunks(join(folder, 'index.ts'), built, {});
});
afterAll(() => rmSync(folder, { recursive: true }));

test('modules loaded on demand share classes and state with the rest, and with each other', () => {
  expect(inNode("require('./index.js').run()")).toEqual([
    1,
    ['ONE', true, 2, 'ASIDE1'],
    ['TWO', true, 3, 'ASIDE2'],
  ]);
});

test('none of their code is read until it is asked for', () => {
  expect(readdirSync(built)).toEqual(expect.arrayContaining(['one.js', 'deep.two.js']));
  const loaded = inNode("(require('./index.js'), Object.keys(require.cache))");
  expect(loaded.map((file) => readFileSync(file, 'utf8')).join()).not.toMatch(/ONE|TWO|ASIDE/);
});
