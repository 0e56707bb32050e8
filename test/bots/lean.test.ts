import { leanOn } from '../../lambda/bots/hard/lean';
import { NO_READ, observe } from '../../lambda/bots/reads';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { showdownOf } from './showdowns';

const HANDS = ['22246', '13355'];
const leanAfter = (count, round) =>
  leanOn(
    Array(count)
      .fill(showdownOf(HANDS, round))
      .reduce((read, showdown) => observe(read, DEFAULT_RULES, showdown, 0), NO_READ),
  );

test('a stranger is met with the book', () => {
  expect(leanOn(NO_READ)).toBe(0);
});

test('a frank bidder is leant on, and a bluffer less and less', () => {
  expect(leanAfter(2, '0:4x2 liar')).toBe(1);
  expect(leanAfter(1, '0:4x5 liar')).toBeLessThan(0.5);
  expect(leanAfter(2, '0:4x5 liar')).toBe(0);
});

test('a frank bidder that keeps winning is met with the book', () => {
  expect(leanAfter(2, '0:3x2 liar')).toBe(1);
  expect(leanAfter(5, '0:3x2 liar')).toBe(0);
});

test('a read of ten numbers, from an older save, still counts', () => {
  expect(leanOn([20, 7.5, 14, 1, 0.5, 0.3, 0.38, 0.45, 6, 5.5])).toBe(1);
  expect(leanOn([20, -8, 1, 7, 6, 4, 0.5, 0.2, 8, 3])).toBe(0);
});
