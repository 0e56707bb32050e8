import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { languageCodeOf } from '../../lambda/languages';
import type { Language } from '../../lambda/languages/language';
import { copyData } from '../build/data';
import { median, printTable, quantile } from '../trials/figures';
import { MOVES, phraseFile, readPhrases } from '../trials/phrases';

const COLD_RUNS = 25;
const KINDS = { Moves: MOVES, Questions: /^ASK/, 'Other talk': /^NO_MOVE/ };

/** The first `require` warms Node's loader, as the handler has by the time it needs the parser. */
const COLD_START = `
  const [file, words] = process.argv.slice(1);
  require(${JSON.stringify(join(__dirname, '../../package.json'))});
  const start = process.cpuUsage();
  require(file).hear(words);
  const { user, system } = process.cpuUsage(start);
  console.log((user + system) / 1000);`;

function warmTime(hear: Language['hear'], words: string): number {
  const start = process.cpuUsage();
  hear(words);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function coldTime(file: string, words: string): number {
  return Number(execFileSync(process.execPath, ['-e', COLD_START, '--', file, words]));
}

/** Times a language's parser on its held-out phrases: in a warm process, and loaded into a new one. */
export function benchParser(locale: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'liars-dice-bench-'));
  const outfile = join(folder, 'hear.js');
  const entryPoints = [`lambda/languages/${languageCodeOf(locale)}/hear/index.ts`];
  buildSync({ entryPoints, outfile, bundle: true, minify: true, platform: 'node' });
  copyData(folder);
  const { hear }: Pick<Language, 'hear'> = createRequire(__filename)(outfile);
  for (const { words } of readPhrases(phraseFile(locale, 'tuned'))) hear(words);
  const phrases = readPhrases(phraseFile(locale, 'held-out'));
  const rows = Object.entries(KINDS).map(([kind, meanings]) => {
    const lines = phrases.filter(({ meaning }) => meanings.test(meaning)).map(({ words }) => words);
    const warm = lines.map((words) => warmTime(hear, words));
    const cold = lines.slice(0, COLD_RUNS).map((words) => coldTime(outfile, words));
    return [kind, median(warm).toFixed(2), quantile(warm, 0.9).toFixed(2), median(cold).toFixed(1)];
  });
  rmSync(folder, { recursive: true });
  const heads = [
    'Phrases',
    'Warm, median',
    'Warm, 90th percentile',
    'Load and first parse, median',
  ];
  printTable(`The ${locale} parser, in ms of processor time`, heads, rows);
}
