import { streakBefore } from '../../lambda/player/daily';
import { DAYS_KEPT, scoreOf, weekIn, withScore } from '../../lambda/player/scores';

describe('a score', () => {
  const score = (costs, losers, left) =>
    scoreOf(
      { game: { rules: { dice: 2 }, dice: [left] }, rounds: losers.map((loser) => ({ loser })) },
      costs.map((cost) => ({ cost })),
    );

  test('is for the moves, whether they won or lost', () => {
    expect([score([0, 0], [1, 1], 2), score([0, 0], [0, 0], 0)]).toEqual([100, 100]);
    expect([score([0, 0.2], [1, 1], 2), score([0, 0.2], [0, 0], 0)]).toEqual([50, 50]);
  });

  test('is less for resigning than for losing by blunders', () => {
    expect(score([0, 0, 0], [0], 0)).toBeLessThan(score([0, 0, 0, 0.9], [0, 0], 0));
    expect(score([], [], 0)).toBe(0);
  });
});

test('a week runs from Monday to Sunday, and leaves out a deal with no score', () => {
  const scores = { 3: 99, 4: 80, 5: null, 10: 61, 11: 99 };
  expect(weekIn(scores, 1)).toEqual({ deals: 2, total: 141, average: 71 });
  expect(weekIn(scores, 5)).toEqual({ deals: 0, total: 0, average: 0 });
});

test('the days that are kept are those around the latest, even after a clock far ahead', () => {
  const days = [9000, ...Array.from({ length: 30 }, (_, day) => day)];
  const kept = Object.keys(days.reduce((scores, day) => withScore(scores, day, 50), {}));
  expect(kept.map(Number)).toEqual(days.slice(-DAYS_KEPT));
});

test.each([
  ['xxxx', 4],
  ['xx.xx', 4],
  ['xx..x', 1],
  ['x.xxxxx.x', 1],
  ['x.xxxxxx.x', 8],
  ['x.x.x.x', 2],
])('playing on the days %s makes a streak of %i', (calendar, streak) => {
  const played = [...calendar].flatMap((mark, day) => (mark === 'x' ? day : []));
  const last = played.reduce((before, day) => {
    const { streak, rested } = streakBefore(before, day);
    return { day, streak: streak + 1, rested, scores: { ...before?.scores, [day]: 50 } };
  }, null);
  expect(last.streak).toBe(streak);
});
