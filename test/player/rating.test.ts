import { rankOf, ratingOfBots, RUNGS, strengthToSuit } from '../../lambda/bots/strengths';
import { outlastedIn, ratingAfter } from '../../lambda/player/rating';
import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { isInOrder, tableOf, trios } from '../../tools/trials/rating';
import { fit, lineThrough } from '../../tools/strengths/fit';
import { showdownOf } from '../bots/showdowns';

const TABLES = RULE_SETS.flatMap((set) => [2, 3, 6].map((seats) => tableOf(set, seats)));
const SETTLED = { points: 1000, deviation: 50, games: 20, peak: 1000, past: [] };
const game = (changes) => ({
  ...{ ...tableOf('classic', 3), level: 'normal', outlasted: 2, chosen: 0, meanCost: 0 },
  ...changes,
});
const pointsAfter = (changes, before = SETTLED) => ratingAfter(before, game(changes)).points;

test("a game with no judged moves follows Glickman's formulas", () => {
  const duel = game({ ...tableOf('classic', 2), outlasted: 1 });
  const even = Math.round(ratingOfBots(duel, 'normal'));
  // 1 / (1 / (50² + 8²) + q² / 4) is 2,511, and half of that times q is 7.2.
  expect(ratingAfter({ ...SETTLED, points: even }, duel)).toMatchObject({
    points: even + 7,
    deviation: 50.1,
  });
});

test('stronger bots, a better place and sounder moves each count for more', () => {
  expect(pointsAfter({ level: 'hard' })).toBeGreaterThan(pointsAfter({ level: 'easy' }));
  expect(pointsAfter({ outlasted: 1 })).toBeGreaterThan(pointsAfter({ outlasted: 0 }));
  expect(pointsAfter({ chosen: 15 })).toBeGreaterThan(pointsAfter({ chosen: 15, meanCost: 0.1 }));
});

test('a win always gains, last place always loses, and there is a floor', () => {
  expect(pointsAfter({ level: 0, chosen: 30, meanCost: 1 })).toBe(1001);
  expect(pointsAfter({ level: 'hard', chosen: 30, outlasted: 0 })).toBe(999);
  expect(pointsAfter({ outlasted: 0, chosen: 30, meanCost: 1 }, null)).toBe(100);
});

test('only bots that went out first have been outlasted', () => {
  expect(outlastedIn([])).toBe(0);
  expect(outlastedIn([showdownOf(['2', '', '33'], '2:1x3 liar')])).toBe(1);
  expect(outlastedIn([showdownOf(['2', '', '3'], '2:2x6 liar')])).toBe(2);
});

test.each(TABLES)('the level rises with the rating, from the foot to the hard bot', (table) => {
  const levels = Array.from({ length: 60 }, (_, step) => strengthToSuit(table, 300 + 25 * step));
  expect(levels.map(rankOf)).toEqual(levels.map(rankOf).sort((one, other) => one - other));
  expect([levels[0], levels.at(-1)]).toEqual([0, 'hard']);
  expect(new Set(levels).size).toBeGreaterThan(RUNGS.length);
});

test('the fit finds the ratings that some results were made from', () => {
  const trials = [1, 2, 3, 4, 5].flatMap((dice) =>
    Object.entries({ weak: 800, strong: 1200 }).map(([bots, points]) => {
      const outlasted = 100 / (1 + 10 ** (((dice / 5) * (points - 1000)) / 400));
      return { player: 'plain', bots, dice, met: 100, outlasted };
    }),
  );
  const { ratings, skillShown } = fit(trials, 'plain');
  expect(Object.fromEntries(ratings)).toEqual({ plain: 1000, weak: 800, strong: 1200 });
  expect(skillShown.map((share) => share.toFixed(1)).join(' ')).toBe('0.2 0.4 0.6 0.8 1.0');
  expect(
    lineThrough([
      [0, 1],
      [2, 5],
    ]),
  ).toEqual({ atZero: 1, slope: 2 });
});

test('25 games put a blind player, a plain one and the hard bot in order', () => {
  expect(trios(tableOf('classic', 3), 'mine', 1).every(isInOrder)).toBe(true);
});
