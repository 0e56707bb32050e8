import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const ONE_WAY = 'imports/one-way';
const EXHAUSTIVE = '@typescript-eslint/switch-exhaustiveness-check';
const switchOn = (cases) => `export function f(x: 1 | 2): void { switch (x) { ${cases} } }`;

/** A folder of lambda/, a file in it, and the rule that objects, if any should. */
const CASES = [
  ['rules', "export * from '../bots/cast';", ONE_WAY],
  ['match/a/b/c', "import '../../../../dialogue/state';", ONE_WAY],
  ['match/a/b/c', "import '../../../../rules/dice';", null],
  ['match', "import '../rules/../storage/store';", ONE_WAY],
  ['player', "export type { Act } from '../dialogue/acts';", ONE_WAY],
  ['dialogue', "export type T = typeof import('../languages');", ONE_WAY],
  ['dialogue', "require('../languages/en');", ONE_WAY],
  ['languages/en/say', "void import('../../../turn/turn');", ONE_WAY],
  ['bots/hard', "import '../../rules/cups';", ONE_WAY],
  ['screen', "import 'ask-sdk-core';", ONE_WAY],
  ['alexa', "import '../../simulator/device';", ONE_WAY],
  ['languages/en/hear', 'export const x = Date.now();', 'no-restricted-globals'],
  ['match/modes', 'export const x = process.env.X;', 'no-restricted-globals'],
  ['player', 'export const x = globalThis.Date.now();', 'no-restricted-globals'],
  ['bots/casual', 'export const { random } = Math;', 'no-restricted-properties'],
  ['match', "new Intl.DateTimeFormat('en').format();", 'no-restricted-syntax'],
  ['match', "new Intl.DateTimeFormat('en').format(0);", null],
  ['screen', "export const x = match?.mode === 'tour';", 'no-restricted-syntax'],
  ['turn', "export const x = mode !== 'daily';", 'no-restricted-syntax'],
  ['turn', 'export const x = match.mode === other.mode;', null],
  ['dialogue', switchOn('case 1: return;'), EXHAUSTIVE],
  ['dialogue', switchOn('case 1: return; default: return;'), EXHAUSTIVE],
  ['dialogue', switchOn('case 1: case 2: return;'), null],
];

const project = mkdtempSync(join(tmpdir(), 'liars-dice-'));
let results;

beforeAll(() => {
  for (const file of ['eslint.config.mjs', 'tsconfig.json']) cpSync(file, join(project, file));
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  for (const [index, [folder, source]] of CASES.entries()) {
    mkdirSync(join(project, 'lambda', folder), { recursive: true });
    writeFileSync(join(project, 'lambda', folder, `case-${index}.ts`), source);
  }
  const eslint = ['node_modules/eslint/bin/eslint.js', '--format', 'json', 'lambda'];
  results = JSON.parse(spawnSync(process.execPath, eslint, { cwd: project }).stdout);
});
afterAll(() => rmSync(project, { recursive: true }));

test.each(CASES.map((row, index) => [...row, index]))('in %s, %s: %s', (_, __, rule, index) => {
  const { messages } = results.find(({ filePath }) => filePath.endsWith(`case-${index}.ts`));
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rule ? [rule] : []);
});
