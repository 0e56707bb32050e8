import { judge, suggest } from '../../lambda/bots/advice';
import { hardMix } from '../../lambda/bots/hard/index';
import { chanceTrue } from '../../lambda/bots/odds';
import { groundsFor, reasonAgainst } from '../../lambda/bots/reasons';
import { LIAR, sensibleMoves } from '../../lambda/bots/sensible';
import { pick, stream } from '../../lambda/rules/random';
import { tallyVerdicts } from '../../tools/arena/verdicts';
import { anyPosition, position } from './positions';

test("a hint is the hard bot's top move", () => {
  const view = position([1, 2, 4, 4, 6], [5, 5], ['2x3']);
  const { moves, weights } = hardMix(view, []);
  expect(suggest(view, [], stream('hint'))).toEqual(moves[weights.indexOf(Math.max(...weights))]);
});

test('a hint is given in an endgame that the player has taken out of the book', () => {
  const view = position([2], [2], ['2x5', '2x6']);
  expect(suggest(view, [], stream('hint'))).toEqual(LIAR);
});

test('calling a bid your own hand proves is a costly mistake', () => {
  const { cost, better, merit } = judge(position([4, 4, 4, 5, 6], [5], ['2x4']), LIAR);
  expect(cost).toBeGreaterThan(0.5);
  expect(better).toMatchObject({ move: 'bid', face: 4 });
  expect(merit).toBe(0);
});

test('raising a hopeless bid costs nearly a die against calling it', () => {
  const view = position([1, 2, 3, 4, 6], [5], ['5x5']);
  const { cost, better } = judge(view, { move: 'bid', quantity: 5, face: 6 });
  expect(cost).toBeGreaterThan(0.9);
  expect(better).toEqual(LIAR);
});

test('a close call has more merit than an obvious one', () => {
  const callOf = (bid: string) => judge(position([1, 2, 3, 4, 6], [5, 5, 5], [bid]), LIAR);
  expect(callOf('5x5')).toMatchObject({ cost: 0, better: null });
  expect(callOf('5x5').merit).toBeGreaterThan(callOf('12x5').merit);
});

test('a judgement stays in range, and its better move is beyond reproach', () => {
  const random = stream('judge');
  for (let count = 0; count < 300; count++) {
    const { view } = anyPosition(random);
    const { merit, cost, better } = judge(view, pick(sensibleMoves(view), random));
    expect([merit, cost].filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
    expect(better === null).toBe(cost === 0);
    if (better) expect(judge(view, better).cost).toBe(0);
  }
});

test('a hint is never faulted, whatever the reads', () => {
  const random = stream('hints');
  for (let count = 0; count < 150; count++) {
    const { view } = anyPosition(random);
    const reads = view.dice.map(() => [20, 8, 15, 0, 0, 0, random(), random(), 5, 5]);
    expect(judge(view, suggest(view, reads, random)).better).toBeNull();
  }
});

test("the review spares the hard bot's moves, and finds planted blunders", () => {
  const { own, planted } = tallyVerdicts(20, stream('verdicts'));
  expect(own.faulted / own.moves).toBeLessThanOrEqual(0.02);
  expect(planted.faulted / planted.moves).toBeGreaterThanOrEqual(0.9);
});

const bid = (quantity, face) => ({ move: 'bid', quantity, face });

test('a raise over an unlikely bid says what the bidder would have to hold', () => {
  const view = position([1, 2, 3, 4, 6], [5, 5], ['4x5']);
  expect(chanceTrue(view, bid(4, 5))).toBeCloseTo(0.07, 2);
  // With three under one cup, one of the other five dice will do: 1 - (5/6)^5.
  const grounds = { grounds: 'backed', holds: 3, then: expect.closeTo(0.598, 3) };
  expect(groundsFor(view, bid(4, 6))).toMatchObject(grounds);
});

test('a call on a likely bid says that every raise is worse', () => {
  const view = position([1, 6, 6], [3], ['2x6']);
  expect(groundsFor(position([1, 2, 6], [5], ['2x6']), LIAR).grounds).toBe('cornered');
  expect(groundsFor(view, bid(3, 6))).toMatchObject({ grounds: 'stretch', held: 2, standing: 1 });
});

test.each([
  ['2x4', LIAR, bid(3, 4), 'likely'],
  ['2x2', LIAR, bid(2, 4), 'safeRaise'],
  ['4x5', bid(5, 4), LIAR, 'unlikely'],
  ['1x2', bid(4, 6), bid(2, 4), 'safer'],
  ['1x2', bid(1, 4), bid(3, 4), 'harder'],
])('over %s, %j is worse than %j for the reason %s', (over, move, better, reason) => {
  expect(reasonAgainst(position([4, 4, 4, 5, 6], [5], [over]), move, better).reason).toBe(reason);
});
