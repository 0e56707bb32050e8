import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { verdictOn } from '../../tools/learner/verdicts';
import { phraseFile, readPhrases } from '../../tools/trials/phrases';

const MOST_MISSES = 0.01;

test.each(LANGUAGE_CODES)(
  'the tuned %s rows are heard as labelled, but for a few known misses that change nothing',
  (code) => {
    const rows = readPhrases(phraseFile(code, 'tuned'));
    const { hear } = languageFor(code);
    const failed = rows
      .map((row) => ({ ...row, verdict: verdictOn(row, hear(row.words)) }))
      .filter(({ verdict }) => verdict !== 'right');
    const known = readPhrases(phraseFile(code, 'known-misses')).map(({ words }) => words);
    expect(failed.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
    expect(new Set(failed.map(({ words }) => words))).toEqual(new Set(known));
    expect(known.length / rows.length).toBeLessThan(MOST_MISSES);
  },
);
