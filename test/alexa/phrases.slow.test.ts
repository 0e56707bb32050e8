import { readIntent } from '../../lambda/alexa/intents';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { recognitionFor } from '../../simulator/model';
import {
  gradeAll,
  moveIn,
  MOVES,
  notationOf,
  phraseFile,
  readPhrases,
} from '../../tools/bench/phrases';
import { changesSomething, deliveries } from '../../tools/bench/understanding';

describe.each(LANGUAGE_CODES)('the tuned %s phrases', (code) => {
  const [locale] = recognitionFor(code).locales;
  const phrases = readPhrases(phraseFile(locale, 'tuned'));

  function isParsedAsMeant({ intent, meaning }) {
    const command = readIntent(intent, languageFor(locale));
    if (MOVES.test(meaning)) return moveIn(command) === meaning && changesSomething(command);
    return notationOf(command) === (meaning === 'NO_MOVE' ? 'DO unclear' : meaning);
  }

  test('make no wrong move or setting, and most are understood', async () => {
    // The handler is the slow part, so of the phrases that the parser gets right it sees a sample.
    const tried = deliveries(locale, phrases)['Through the model'].filter(
      (phrase, index) => index % 25 === 0 || !isParsedAsMeant(phrase),
    );
    const failed = (await gradeAll(locale, tried)).filter(({ grade }) => grade !== 'understood');
    const wrong = failed.filter(({ grade }) => grade.startsWith('wrong'));
    expect(wrong.map(({ words, taken }) => [words, taken])).toEqual([]);
    const count = (rows, kinds) => rows.filter(({ meaning }) => kinds.test(meaning)).length;
    expect(count(failed, MOVES) / count(phrases, MOVES)).toBeLessThan(0.07);
    expect(count(failed, /^ASK/) / count(phrases, /^ASK/)).toBeLessThan(0.12);
  }, 240_000);
});
