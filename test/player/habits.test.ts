import { costliestHabit, NO_HABITS, noteRound } from '../../lambda/player/habits';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { PLANTED, verdicts } from '../../tools/bench/coach';
import { HARD_PLAYER } from '../../tools/bench/sitting';
import { showdownOf } from '../bots/showdowns';

const HANDS = ['22246', '13355'];
const honest = showdownOf(HANDS, '0:2x2 liar');
const bluff = showdownOf(HANDS, '0:2x5 liar');
const rashCall = showdownOf(HANDS, '1:2x4 liar');
const lateRaise = showdownOf(HANDS, '1:3x3 4x2 liar');

const times = (count, showdown) => Array(count).fill(showdown);
const after = (showdowns, hinted = []) =>
  showdowns.reduce((habits, one) => noteRound(habits, DEFAULT_RULES, one, hinted), NO_HABITS);

test('says nothing on little evidence', () => {
  expect(costliestHabit(NO_HABITS)).toBeNull();
  expect(costliestHabit(after([honest, honest, rashCall, lateRaise]))).toBeNull();
});

test.each([
  ['neverBluffs', [bluff, ...times(11, honest)], 11, 12],
  ['alwaysBluffs', [honest, honest, ...times(7, bluff)], 7, 9],
  ['callsTooSoon', [...times(3, rashCall), showdownOf(HANDS, '1:5x3 liar')], 3, 4],
  ['callsTooLate', [...times(4, lateRaise), showdownOf(HANDS, '1:5x3 liar')], 4, 5],
])('counts %s exactly', (habit, showdowns, times, of) => {
  expect(costliestHabit(after(showdowns))).toEqual({ habit, times, of });
});

test('a way of calling is named before a way of bidding', () => {
  const habits = after([...times(20, honest), ...times(3, rashCall)]);
  expect(costliestHabit(habits)?.habit).toBe('callsTooSoon');
});

test('a hinted bid or call is not counted, and the rest of its round is', () => {
  expect(after(times(12, honest), [0])).toEqual(NO_HABITS);
  expect(after(times(12, rashCall), [1])).toEqual(NO_HABITS);
  const both = showdownOf(HANDS, '0:1x2 2x4 liar');
  expect(costliestHabit(after(times(12, both), [2]))?.habit).toBe('neverBluffs');
});

test('a call with no raise left, and a face fixed by palifico, are no choice', () => {
  const forced = showdownOf(['6', '3'], '1:2x6 liar');
  const locked = showdownOf(['22256', '13355'], '1:1x5 2x5 liar', {
    rules: { set: 'dudo' },
    palificoRound: true,
  });
  expect(after([forced, locked])).toEqual(after([forced]));
  expect(new Set(after([forced]))).toEqual(new Set([1]));
});

test('old play drops out, and the tally stays small', () => {
  const reformed = after([...times(50, bluff), ...times(30, honest)]);
  expect(costliestHabit(reformed)).toEqual({ habit: 'neverBluffs', times: 30, of: 30 });
  const tossUp = showdownOf(HANDS, '1:1x3 liar');
  const full = after([bluff, rashCall, lateRaise, tossUp].flatMap((one) => times(40, one)));
  expect(JSON.stringify(full).length).toBeLessThan(120);
});

test.each(PLANTED)('finds %s in three games: %s', (habit, _name, player) => {
  expect(verdicts(player, 'easy', 10).filter((said) => said === habit).length).toBeGreaterThan(8);
});

test('seldom finds fault with the hard bot', () => {
  expect(verdicts(HARD_PLAYER, 'normal', 20).filter(Boolean).length).toBeLessThan(6);
});
