import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { bluffsRankedHigher } from '../../tools/trials/answers';
import { firstTable } from '../../tools/trials/first-table';

test.each(LANGUAGE_CODES)("in %s, a new player's table is a game and not a recital", (code) => {
  const figures = firstTable(languageFor(code), code);
  expect(figures.comeBack).toBeGreaterThanOrEqual(0.5);
  expect(figures.satOut).toBeLessThanOrEqual(0.05);
  expect(figures.wordsAMove).toBeLessThanOrEqual(32);
  expect(figures.wins).toBeGreaterThanOrEqual(0.4);
  expect(figures.linesAGame).toBeGreaterThanOrEqual(6);
  expect(figures.repeats).toBeLessThanOrEqual(0.15);
});

test("a listener can learn a casual character's answers, but never be sure", () => {
  const share = bluffsRankedHigher(languageFor('en'), 'fox', 'easy');
  expect(share).toBeGreaterThanOrEqual(0.65);
  expect(share).toBeLessThanOrEqual(0.9);
});
