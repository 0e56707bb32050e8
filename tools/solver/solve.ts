import { writeFileSync } from 'node:fs';
import { bookMix, type EndgameBook } from '../../lambda/bots/endgame-book';
import { readFlags } from '../arena/flags';
import { startProgress } from '../arena/progress';
import { boundsOf, exploitabilityOf, type Strategy } from './best-response';
import { createSolver, type Solver } from './cfr';
import { ENDGAMES, onlySensible, strategyOf, withSide } from './endgames';
import { KNOWN_VALUES } from './known-values';

const USAGE = 'npm run solve -- [--iterations N] [--out FILE | --check]';
/** A known value counts as reproduced only if the bounds around it are this close. */
const WIDEST_BOUNDS = 0.0005;

function solve(name: string, solver: Solver, iterations: number): Strategy {
  const bar = startProgress(name, iterations);
  for (let done = 1; done <= iterations; done++) {
    solver.iterate();
    bar.update(done);
  }
  bar.stop();
  return solver.strategy;
}

function checkKnownValues(iterations: number): void {
  for (const { name, duel, value, rounding } of KNOWN_VALUES) {
    const { least, most } = boundsOf(duel, solve(name, createSolver(duel), iterations));
    const slack = rounding + 1e-9;
    const agrees = least - slack <= value && value <= most + slack && most - least <= WIDEST_BOUNDS;
    const found = `${least.toFixed(6)} to ${most.toFixed(6)}`;
    console.log(`${name}: ${found}; known ${value.toFixed(6)}: ${agrees ? 'agrees' : 'NOT SHOWN'}`);
    if (!agrees) process.exitCode = 1;
  }
}

function writeBook(iterations: number, out: string): void {
  let book: EndgameBook = {};
  for (const endgame of ENDGAMES) {
    const { name, duel } = endgame;
    for (const side of [0, 1] as const) {
      const solver = createSolver(duel, onlySensible(endgame, side));
      book = withSide(book, endgame, side, solve(`${name}, side ${side + 1}`, solver, iterations));
    }
    const written = strategyOf(endgame, (view) => bookMix(book, view)!);
    console.log(`${name}: exploitability ${exploitabilityOf(boundsOf(duel, written)).toFixed(5)}`);
  }
  writeFileSync(out, `${JSON.stringify(book, null, 1)}\n`);
}

const { iterations, out, check } = readFlags(USAGE, {
  iterations: 2000,
  out: 'lambda/bots/data/endgames.json',
  check: false,
});
if (check) checkKnownValues(iterations);
else writeBook(iterations, out);
