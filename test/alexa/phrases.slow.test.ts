import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { readLearning } from '../../lambda/languages/hearing/learning-file';
import { phraseFile, readPhrases } from '../../tools/trials/phrases';
import { digestOf, grammarFor } from '../../tools/learner/learning';
import { verdictOn } from '../../tools/learner/verdicts';

const MOST_MISSES = 0.01;

describe.each(LANGUAGE_CODES)('the tuned %s rows', (code) => {
  const rows = readPhrases(phraseFile(code, 'tuned'));

  test('are what the learner was trained on (run `npm run learn`)', () => {
    const { digest } = readLearning(code);
    expect(digest).toBe(digestOf(grammarFor(code), rows));
  });

  test('are heard as labelled, but for a few known misses that change nothing', () => {
    const { hear } = languageFor(code);
    const failed = rows
      .map((row) => ({ ...row, verdict: verdictOn(row, hear(row.words)) }))
      .filter(({ verdict }) => verdict !== 'right');
    const known = readPhrases(phraseFile(code, 'known-misses')).map(({ words }) => words);
    expect(failed.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
    expect(new Set(failed.map(({ words }) => words))).toEqual(new Set(known));
    expect(known.length / rows.length).toBeLessThan(MOST_MISSES);
  });
});
