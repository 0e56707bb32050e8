import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { chapterName } from '../../lambda/bots/hard/book';
import { readFlags } from '../arena/flags';
import { startProgress } from '../arena/progress';
import { solve } from './cfr';
import { chapterOf, PAIRINGS, planFor } from './chapters';
import { boundsOn, KNOWN_VALUES } from './known-values';

const USAGE = 'npm run solve -- [--iterations N] [--only TEXT] [--resume] [--out FOLDER | --check]';
/** A known value counts as reproduced only if the bounds around it are this close. */
const WIDEST_BOUNDS = 0.002;

function checkKnownValues(iterations: number): void {
  for (const known of KNOWN_VALUES) {
    const { name, value } = known;
    const [least, most] = boundsOn(known, iterations);
    const agrees = least - 1e-6 <= value && value <= most + 1e-6 && most - least <= WIDEST_BOUNDS;
    const found = `${least.toFixed(6)} to ${most.toFixed(6)}`;
    console.log(`${name}: ${found}; known ${value.toFixed(6)}: ${agrees ? 'agrees' : 'NOT SHOWN'}`);
    if (!agrees) process.exitCode = 1;
  }
}

async function writeBook(iterations: number, only: string, out: string): Promise<void> {
  const wanted = PAIRINGS.map(({ set, duel }) => {
    return { duel, name: chapterName(set, duel.own.dice, duel.other.dice) };
  }).filter(({ name }) => name.includes(only) && !(resume && existsSync(join(out, name))));
  mkdirSync(out, { recursive: true });
  const bar = startProgress('Solving', wanted.length);
  for (const { name, duel } of wanted) {
    writeFileSync(join(out, name), chapterOf(solve(duel, planFor(duel, iterations))));
    bar.increment({ note: name });
    // The bar draws from a timer.
    await setImmediate();
  }
  bar.stop();
  console.log(`Wrote ${wanted.length} of ${PAIRINGS.length} chapters to ${out}`);
}

const { iterations, only, resume, out, check } = readFlags(USAGE, {
  iterations: 300,
  only: '',
  out: 'lambda/bots/data/book',
  resume: false,
  check: false,
});
if (check) checkKnownValues(iterations);
else void writeBook(iterations, only, out);
