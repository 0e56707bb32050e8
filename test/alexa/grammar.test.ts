import fc from 'fast-check';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { readLearning } from '../../lambda/languages/hearing/learning-file';
import { createLibrary } from '../../lambda/languages/hearing/library';
import { MEANINGS } from '../../lambda/languages/hearing/meanings';
import { LEARNT } from '../../lambda/languages/hearing/meanings/learnt';
import { meantAt, templatesOf } from '../../lambda/languages/hearing/phrases';
import { createReader } from '../../lambda/languages/hearing/sentence';
import { LONGEST_UTTERANCE } from '../../lambda/languages/hearing/words';
import { phraseFile, readPhrases } from '../../tools/trials/phrases';
import { digestOf, grammarFor } from '../../tools/learner/learning';

const LEAST_ROWS = 40;

describe.each(LANGUAGE_CODES)('the %s grammar', (code) => {
  const grammar = grammarFor(code);
  const { hear } = languageFor(code);
  const rows = readPhrases(phraseFile(code, 'tuned'));
  const templates = templatesOf(grammar, 'die', 'change', 'answer', 'reply');

  test('is, with its rows, what the learner was trained on (run `npm run learn`)', () => {
    expect(readLearning(code).digest).toBe(digestOf(grammar, rows));
  });

  test('names only lists and slots that exist, and uses every list', () => {
    const { choiceOf, list, slot } = createLibrary(grammar);
    const { chatter, ownName, negations, hedges, ties, partings = '', lexicon } = grammar;
    const picks = Object.values(LEARNT).flatMap(({ picks }) => picks);
    const patterns = new Set([
      ...templates.map(({ pattern }) => pattern),
      ...[chatter, ties].flatMap(Object.values),
      ...[ownName, negations, hedges, partings, lexicon.notNames, ...picks],
    ]);
    const walk = (choice) => {
      for (const item of choice.flat()) {
        if (typeof item !== 'string') walk(item);
        else if (item[0] === '<') patterns.add(list(item));
        else if (item[0] === '{') slot(item).forEach(([pattern]) => patterns.add(pattern));
      }
    };
    for (const pattern of patterns) walk(choiceOf(pattern));
    expect(Object.values(grammar.lists).filter((list) => !patterns.has(list))).toEqual([]);
  });

  test('hears the example beside each template as that template means', () => {
    const read = createReader(grammar);
    const failures = templates.flatMap((template) => {
      const { name, pattern, doubtful } = template;
      const example = grammar.templates[name][`${doubtful ? '~' : ''}${pattern}`];
      const sentence = read(example);
      const fits = meantAt(sentence, template, 0).find(({ end }) => end === sentence.words.length);
      const meant = fits && JSON.stringify({ ...fits.command, ...(doubtful && { doubtful }) });
      const heard = JSON.stringify(hear(example));
      return heard === meant ? [] : `${name}: "${example}" is ${heard}, and not ${meant}`;
    });
    expect(failures).toEqual([]);
  });

  test(`has ${LEAST_ROWS} rows for each meaning that is learnt`, () => {
    const count = (label) => rows.filter(({ meaning }) => meaning === label).length;
    const few = Object.keys(LEARNT).filter((label) => count(label) < LEAST_ROWS);
    expect(few.map((label) => `${label}: ${count(label)}`)).toEqual([]);
  });

  test('has a template for every meaning but those of other languages', () => {
    const lacking = Object.keys(MEANINGS).filter((name) => !templates.some((t) => t.name === name));
    const optional = ['dudo', 'dudoOrRules', 'liarOrYes', 'noOne', 'quizOrCall'];
    expect(lacking.filter((name) => !optional.includes(name))).toEqual([]);
  });

  test('takes words past the limit for a miss', () => {
    expect(hear('4 5s'.padEnd(LONGEST_UTTERANCE))).toMatchObject({ do: 'bid' });
    expect(hear('4 5s'.padEnd(LONGEST_UTTERANCE + 1))).toEqual({ do: 'unclear' });
  });

  test('gives a command for any text, whatever was said before', () => {
    const word = fc.constantFrom(...new Set(rows.flatMap(({ words }) => words.split(' '))));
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
    fc.assert(isSteady, { seed: 1, numRuns: 50 });
  });
});
