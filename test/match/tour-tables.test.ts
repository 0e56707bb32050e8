import { CHARACTERS } from '../../lambda/bots/cast';
import { achieved } from '../../lambda/match/modes/feats';
import { TOUR } from '../../lambda/match/modes/tour-tables';
import { botAt } from '../../tools/arena/player';
import { shareWon, THRESHOLD_PLAYER } from '../../tools/trials/sitting';
import { playTable } from '../../tools/trials/tour';

test('every character hosts a table, and sits at it once', () => {
  expect(new Set(TOUR.map(({ host }) => host))).toEqual(new Set(CHARACTERS));
  for (const { host, opponents } of TOUR) {
    expect(opponents).toContain(host);
    expect(new Set(opponents).size).toBe(opponents.length);
  }
});

test.each([
  ['wild', ({ set }) => set !== 'classic'],
  ['dudo', ({ set }) => set === 'dudo'],
  ['palifico', ({ palifico }) => palifico],
  ['calza', ({ calza }) => calza],
])('%s is taught at the first table that uses it', (lesson, uses) => {
  expect(TOUR.find(({ rules }) => uses(rules))?.teaches).toBe(lesson);
});

test.each(TOUR)('a table of $host for $feat has a feat that can be done', (table) => {
  const games = playTable(table, botAt(1, 'owl'), 80);
  const wins = games.filter(({ won }) => won);
  expect(wins.some(({ showdowns }) => achieved(table.feat, table.rules, showdowns))).toBe(true);
});

test('a plain player mostly wins the first table, and seldom the last', () => {
  expect(shareWon(playTable(TOUR[0], THRESHOLD_PLAYER, 300))).toBeGreaterThanOrEqual(0.7);
  expect(shareWon(playTable(TOUR[11], THRESHOLD_PLAYER, 200))).toBeLessThanOrEqual(0.15);
});
