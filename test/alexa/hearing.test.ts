import fc from 'fast-check';
import { LANGUAGE_CODES } from '../../lambda/languages';
import { createMatcher } from '../../lambda/languages/hearing/matcher';
import { createPatterns } from '../../lambda/languages/hearing/patterns';
import { LONGEST_UTTERANCE, wordsOf } from '../../lambda/languages/hearing/words';
import { phraseFile, readPhrases } from '../../tools/bench/phrases';

const plain = {
  spell: (word) => word,
  joinNumbers: (words) => words,
  skippable: ['really'],
  lists: { tea: 'green {leaf=g}|earl grey {leaf=e}' },
};

/** Parses every level of some patterns, which in use are parsed only as words reach them. */
function parseWhole(grammar, patterns) {
  const { choiceOf, file, parse } = createPatterns(grammar);
  const choices = new Set(patterns.map(choiceOf));
  for (const choice of choices) {
    const { byWord, others } = file(choice);
    for (const item of [...byWord.values(), others].flat().flatMap(parse)) {
      if (item.choice) choices.add(item.choice);
    }
  }
}

test.each([
  ['brew [some] <tea>', 'brew earl grey now', [[3, 'leaf,e']]],
  ['brew <tea>', 'brew really green', [[3, 'leaf,g']]],
  [
    '#cups cups|#cups',
    '2 cups',
    [
      [2, 'cups,2'],
      [1, 'cups,2'],
    ],
  ],
  ['*ing ... tea $', 'making a nice tea', [[4, '']]],
  ['brew !(it|that) *', 'brew it', []],
  ['&<tea> &please', 'please do brew green', [[0, 'leaf,g']]],
  ['fünf größe', 'Fünf, GROSSE!', [[2, '']]],
  ['cuántos', '¿cuantos?', [[1, '']]],
])('the pattern "%s" on "%s"', (pattern, text, expected) => {
  const matches = createMatcher(plain)(wordsOf(text, plain)).matches(pattern, 0);
  expect(matches.map(({ end, tags }) => [end, String(tags)])).toEqual(expected);
});

test.each([
  ['a (b|c', /unbalanced/],
  ['a [b (c]', /unbalanced/],
  ['a (b|<coffee>)', /no list <coffee>/],
])('the fault in "%s" is found', (pattern, fault) => {
  expect(() => parseWhole(plain, [pattern])).toThrow(fault);
});

describe.each(LANGUAGE_CODES)('the %s parser', (code) => {
  const { grammar, hear } = jest.requireActual(`../../lambda/languages/${code}/hear`);
  const phrases = readPhrases(phraseFile(code, 'tuned')).map(({ words }) => words);

  test('has sound patterns throughout', () => {
    const { moves, requests, keywords, chatter, cues, lists } = grammar;
    const rules = [...moves, ...requests, ...keywords].map(([, pattern]) => pattern);
    const others = [chatter, cues, lists].flatMap(Object.values);
    expect(() => parseWhole(grammar, [...rules, ...others])).not.toThrow();
  });

  test('takes words past the limit for a miss', () => {
    expect(hear('4 5s'.padEnd(LONGEST_UTTERANCE))).toMatchObject({ do: 'bid' });
    expect(hear('4 5s'.padEnd(LONGEST_UTTERANCE + 1))).toEqual({ do: 'unclear' });
  });

  test('gives a command for any text, whatever was said before', () => {
    const word = fc.constantFrom(...new Set(phrases.flatMap((words) => words.split(' '))));
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(word, { maxLength: 12 }).map((words) => words.join(' ')),
    );
    const isSteady = fc.property(text, text, (words, between) => {
      const first = hear(words);
      hear(between);
      expect(first.do).toEqual(expect.any(String));
      expect(hear(words)).toEqual(first);
    });
    fc.assert(isSteady, { seed: 1, numRuns: 100 });
  });
});
