import { LANGUAGE_CODES } from '../../lambda/languages';
import { recognitionFor } from '../../simulator/model';
import { gradeAll, MOVES, phraseFile, readPhrases } from '../../tools/bench/phrases';
import { deliveries } from '../../tools/bench/understanding';

function shareUnderstood(graded, kinds) {
  const all = graded.filter(({ meaning }) => kinds.test(meaning));
  return all.filter(({ grade }) => grade === 'understood').length / all.length;
}

describe.each(LANGUAGE_CODES)('the tuned %s phrases', (code) => {
  const [locale] = recognitionFor(code).locales;
  const phrases = readPhrases(phraseFile(locale, 'tuned'));

  test('make no wrong move or setting, and most are understood', async () => {
    const graded = await gradeAll(locale, deliveries(locale, phrases)['Through the model']);
    const wrong = graded.filter(({ grade }) => grade.startsWith('wrong'));
    expect(wrong.map(({ words, taken }) => [words, taken])).toEqual([]);
    expect(shareUnderstood(graded, MOVES)).toBeGreaterThan(0.93);
    expect(shareUnderstood(graded, /^ASK/)).toBeGreaterThan(0.88);
  }, 240_000);
});
