import { writeFileSync } from 'node:fs';
import { bookMix, type EndgameBook } from '../../lambda/bots/hard/endgame-book';
import { readFlags } from '../arena/flags';
import { startProgress } from '../arena/progress';
import { boundsOf, exploitabilityOf, type Strategy } from './best-response';
import { solveSide, type Restriction } from './cfr';
import type { Duel, Side } from './duel';
import { ENDGAMES, onlySensible, strategyOf, withSide } from './endgames';
import { KNOWN_VALUES } from './known-values';

const USAGE = 'npm run solve -- [--iterations N] [--out FILE | --check]';
/** A known value counts as reproduced only if the bounds around it are this close. */
const WIDEST_BOUNDS = 0.001;

function solve(
  { name, duel }: { readonly name: string; readonly duel: Duel },
  side: Side,
  iterations: number,
  restriction?: Restriction,
): Strategy {
  const bar = startProgress(`${name}, side ${side + 1}`, iterations);
  const strategy = solveSide(duel, side, iterations, {
    restriction,
    onIteration: () => bar.increment(),
  });
  bar.stop();
  return strategy;
}

function checkKnownValues(iterations: number): void {
  for (const known of KNOWN_VALUES) {
    const { name, duel, value, rounding } = known;
    const { least, most } = boundsOf(
      duel,
      solve(known, 0, iterations),
      solve(known, 1, iterations),
    );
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
      const strategy = solve(endgame, side, iterations, onlySensible(endgame, side));
      book = withSide(book, endgame, side, strategy);
    }
    const written = strategyOf(endgame, (view) => bookMix(book, view)!);
    console.log(`${name}: exploitability ${exploitabilityOf(boundsOf(duel, written)).toFixed(5)}`);
  }
  writeFileSync(out, `${JSON.stringify(book, null, 1)}\n`);
}

const { iterations, out, check } = readFlags(USAGE, {
  iterations: 2400,
  out: 'lambda/bots/data/endgames.json',
  check: false,
});
if (check) checkKnownValues(iterations);
else writeBook(iterations, out);
