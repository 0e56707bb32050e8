import { bookMix } from '../../lambda/bots/hard/endgame-book';
import { hardMix } from '../../lambda/bots/hard/index';
import { sensibleMoves } from '../../lambda/bots/sensible';
import { boundsOf, exploitabilityOf, type Bounds } from '../../tools/solver/best-response';
import { solveSide } from '../../tools/solver/cfr';
import { ENDGAMES, onlySensible, strategyOf, withSide } from '../../tools/solver/endgames';
import { KNOWN_VALUES, type KnownValue } from '../../tools/solver/known-values';
import { rollsOf } from '../../tools/solver/rolls';

function expectWithin({ least, most }: Bounds, { value, rounding }: KnownValue): void {
  expect(least).toBeLessThanOrEqual(value + rounding + 1e-9);
  expect(most).toBeGreaterThanOrEqual(value - rounding - 1e-9);
}

test('five dice make 252 hands, whose chances add up', () => {
  const rolls = rollsOf(5);
  expect(rolls).toHaveLength(252);
  expect(rolls.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  expect(rolls.find(({ hand }) => hand.join('') === '12345')?.chance).toBeCloseTo(120 / 7776, 12);
});

// The larger rounds take minutes: `npm run solve -- --check` runs every row.
test.each(KNOWN_VALUES.filter(({ name }) => name.endsWith('1v1')))('solves $name', (known) => {
  const bounds = boundsOf(known.duel, solveSide(known.duel, 0, 900), solveSide(known.duel, 1, 900));
  expectWithin(bounds, known);
  expect(exploitabilityOf(bounds)).toBeLessThan(0.004);
});

test('a best reply punishes naive play', () => {
  const endgame = ENDGAMES[0]!;
  const naive = strategyOf(endgame, (view) => ({ moves: [sensibleMoves(view)[0]!], weights: [1] }));
  expect(exploitabilityOf(boundsOf(endgame.duel, naive))).toBeGreaterThan(0.5);
});

test('a solution survives being written into a book', () => {
  const endgame = ENDGAMES.find(({ name }) => name === 'dudo 1v1')!;
  const book = ([0, 1] as const).reduce((sofar, side) => {
    const restriction = onlySensible(endgame, side);
    const strategy = solveSide(endgame.duel, side, 600, { restriction });
    return withSide(sofar, endgame, side, strategy);
  }, {});
  const written = strategyOf(endgame, (view) => bookMix(book, view)!);
  expect(exploitabilityOf(boundsOf(endgame.duel, written))).toBeLessThan(0.004);
});

test.each(ENDGAMES)('the hard bot cannot be exploited in $name', (endgame) => {
  const bounds = boundsOf(
    endgame.duel,
    strategyOf(endgame, (view) => hardMix(view, [])),
  );
  expect(exploitabilityOf(bounds)).toBeLessThanOrEqual(0.002);
  for (const known of KNOWN_VALUES.filter(({ name }) => name === endgame.name)) {
    expectWithin(bounds, known);
  }
});
