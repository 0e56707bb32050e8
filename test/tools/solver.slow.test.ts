import { bookMix, CALL, openBook } from '../../lambda/bots/hard/book';
import { rollsOf } from '../../lambda/bots/rolls';
import { LIAR } from '../../lambda/bots/sensible';
import { conceded } from '../../tools/arena/soundness';
import { bestResponse, shareWon } from '../../tools/solver/best-response';
import { solve } from '../../tools/solver/cfr';
import { chapterOf, pairingOf, planFor } from '../../tools/solver/chapters';
import { exploit } from '../../tools/solver/exploit';
import { boundsOn, KNOWN_VALUES } from '../../tools/solver/known-values';
import { position } from '../bots/positions';

test('five dice make 252 hands, whose chances add up', () => {
  const rolls = rollsOf(5);
  expect(rolls).toHaveLength(252);
  expect(rolls.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  expect(rolls.find(({ hand }) => hand.join('') === '12345')?.chance).toBeCloseTo(120 / 7776, 12);
});

// `npm run solve -- --check` runs every row.
test.each(KNOWN_VALUES.filter(({ name }) => name.endsWith('1v1')))('solves $name', (known) => {
  const [least, most] = boundsOn(known, 60);
  expect(least).toBeLessThanOrEqual(known.value + 1e-6);
  expect(most).toBeGreaterThanOrEqual(known.value - 1e-6);
  expect(most - least).toBeLessThan(0.01);
});

test('a best response punishes a seat that opens as low as it can and always calls', () => {
  const naive = (history) => () => [[history.length > 0 ? CALL : 0, 1]];
  const takings = bestResponse(pairingOf('classic', 1, 1).duel, naive);
  // It bids the die that it holds, and is called.
  expect(takings.opening).toBeCloseTo(1, 9);
  expect(shareWon([takings])).toBeGreaterThan(0.9);
});

test('a solution survives being written into a chapter', () => {
  const { duel } = pairingOf('classic', 2, 2);
  const book = openBook(() => chapterOf(solve(duel, planFor(duel, 3))));
  expect(bookMix(book, position([2, 3], [2], ['3x6'])).moves).toEqual([LIAR]);
  expect(bookMix(book, position([6, 6], [2], ['2x6'])).moves).not.toContainEqual(LIAR);
});

test('the hard bot holds a best response to -1/9 at one die each', () => {
  const { opening, replying } = exploit('classic', [1, 1], 0);
  expect([opening, replying]).toEqual([expect.closeTo(-1 / 9, 2), expect.closeTo(1 / 9, 2)]);
});

// `npm run arena -- --only soundness` runs every size.
test.each([
  ['wild', [1, 1], 0.502],
  ['dudo', [1, 1], 0.502],
  ['classic', [2, 2], 0.55],
])('a best response gains little in %s at %j', (set, dice, most) => {
  const share = conceded(set, dice);
  expect(share).toBeGreaterThan(0.499);
  expect(share).toBeLessThan(most);
});
