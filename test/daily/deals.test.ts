import { dealOfDay } from '../../lambda/match/modes/daily';
import CHOSEN from '../../lambda/match/modes/daily-deals.json';
import { parOf } from '../../lambda/match/par';
import { mondayOf, weekdayOf, weekOf } from '../../lambda/match/week';

const days = (first, length) => Array.from({ length }, (_, index) => first + index);

test('weeks begin on Monday', () => {
  const monday = Date.parse('2027-01-04') / 86_400_000;
  expect(mondayOf(weekOf(monday + 6))).toBe(monday);
  expect(weekOf(monday) - weekOf(monday - 1)).toBe(1);
  expect(days(monday, 8).map(weekdayOf)).toEqual([0, 1, 2, 3, 4, 5, 6, 0]);
});

test('par wins: if it does not, the bots have changed, so run `npm run deals`', () => {
  expect(days(20_833, 70).filter((day) => parOf(dealOfDay(day)) === 0)).toEqual([]);
});

test('each day of the week has a table of its own shape', () => {
  const shapes = days(20_833, 7).map((day) => {
    const { rules, dice } = dealOfDay(day).game;
    return `${rules.set} ${dice}`;
  });
  expect(new Set(shapes).size).toBe(7);
});

test('no deal comes twice until the list has gone round, and no day is without one', () => {
  const lap = CHOSEN.flat().length;
  const seedsFrom = (first) => days(first, lap).map((day) => dealOfDay(day).seed);
  expect(new Set(seedsFrom(-7)).size).toBe(lap);
  expect(seedsFrom(-7 + 1000 * lap)).toEqual(seedsFrom(-7));
});
