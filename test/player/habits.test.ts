import { costliestHabit, habitsAfter, NO_HABITS } from '../../lambda/player/habits';
import { decisionsIn } from '../../lambda/player/moments';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { PLANTED, verdicts } from '../../tools/trials/coach';
import { HARD_PLAYER } from '../../tools/trials/sitting';
import { showdownOf } from '../bots/showdowns';

const HANDS = ['22246', '13355'];
const honest = showdownOf(HANDS, '0:2x2 liar');
const bluff = showdownOf(HANDS, '0:2x5 liar');
const rashCall = showdownOf(HANDS, '1:2x4 liar');
const lateRaise = showdownOf(HANDS, '1:3x3 4x2 liar');

const times = (count, showdown) => Array(count).fill(showdown);
const decisions = (rounds) => rounds.flatMap((round) => decisionsIn(DEFAULT_RULES, round));
const after = (...games) => games.map(decisions).reduce(habitsAfter, NO_HABITS);

test('says nothing on little evidence', () => {
  expect(costliestHabit(NO_HABITS)).toBeNull();
  expect(costliestHabit(after([honest, honest, rashCall, lateRaise]))).toBeNull();
});

test.each([
  ['neverBluffs', [bluff, ...times(11, honest)], 11, 12],
  ['alwaysBluffs', [honest, honest, ...times(7, bluff)], 7, 9],
  ['overbids', [...times(5, showdownOf(HANDS, '0:6x2 liar')), honest], 5, 6],
  ['callsTooSoon', [...times(3, rashCall), showdownOf(HANDS, '1:5x3 liar')], 3, 4],
  ['callsTooLate', [...times(4, lateRaise), showdownOf(HANDS, '1:5x3 liar')], 4, 5],
])('counts %s exactly', (habit, showdowns, times, of) => {
  expect(costliestHabit(after(showdowns))).toEqual({ habit, times, of, games: 1 });
});

test('a way of calling is named before a way of bidding', () => {
  const habits = after([...times(20, honest), ...times(3, rashCall)]);
  expect(costliestHabit(habits)?.habit).toBe('callsTooSoon');
});

test('the counts say which games they are from', () => {
  const game = times(6, honest);
  expect(costliestHabit(after([], game, game))).toMatchObject({ of: 12, games: 2 });
  expect(costliestHabit(after(game, [], game))).toMatchObject({ of: 12, games: 3 });
  expect(costliestHabit(after(game, game, []))).toMatchObject({ of: 12, games: 'earlier' });
});

test('a call with no raise left, and a face fixed by palifico, are no choice', () => {
  const forced = showdownOf(['6', '3'], '1:2x6 liar');
  const locked = showdownOf(['22256', '13355'], '1:1x5 2x5 liar', {
    rules: { set: 'dudo' },
    palificoRound: true,
  });
  const faces = ({ latest: [tally] }) => tally.slice(0, 3);
  expect(faces(after([locked]))).toEqual(faces(after([])));
  expect(after([forced])).toEqual(after([]));
});

test('old games drop out', () => {
  const reformed = after(...times(9, times(10, bluff)), ...times(5, times(6, honest)));
  expect(costliestHabit(reformed)).toEqual({ habit: 'neverBluffs', times: 30, of: 30, games: 5 });
});

test.each(PLANTED)('finds %s in three games: %s', (habit, _name, player) => {
  expect(verdicts(player, 'easy', 10).filter((said) => said === habit).length).toBeGreaterThan(8);
});

test('seldom finds fault with the hard bot', () => {
  expect(verdicts(HARD_PLAYER, 'normal', 20).filter(Boolean).length).toBeLessThan(6);
});
