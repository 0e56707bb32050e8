import { readIntent } from '../../lambda/alexa/intents';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { stream } from '../../lambda/rules/random';
import { phraseKey, transcribe } from '../../simulator/hearing';
import { createMatcher } from '../../simulator/matcher';
import { loadModel, recognitionFor } from '../../simulator/model';
import { createRoughAlexa, inDigits } from '../../simulator/rough-alexa';
import { grouped, median, printTable, quantile } from '../trials/figures';
import { changesSomething, gradeAll, MOVES, phraseFile, readPhrases } from '../trials/phrases';
import { benchParser } from './parser';
import type { Delivered, Graded, Phrase } from '../trials/phrases';

export interface UnderstandingOptions {
  /** By default, the first locale of each language. */
  readonly locale?: string;
  readonly phrases?: string;
  /** Files of talk that is not about the game: one utterance a line, or a table's first column. */
  readonly talk?: readonly string[];
  readonly failures?: boolean;
}

const ROUGH_PASSES = 3;

/** The ways in which the same phrases might reach the skill. */
export function deliveries(locale: string, phrases: Phrase[]): Record<string, Delivered[]> {
  const [model, { numbers }] = [loadModel(locale), recognitionFor(locale)];
  const { match, entity } = createMatcher(model, numbers);
  const rough = createRoughAlexa(model, numbers, stream('rough'));
  const digitsFor = (word: string): string => {
    const face = entity('FACE', [word]);
    if (face?.name === word) return inDigits(model, face)[0] ?? word;
    return numbers.includes(word) ? String(numbers.indexOf(word)) : word;
  };
  const whole = (words: string): Delivered['intent'] => {
    const value = transcribe(words).map(digitsFor).join(' ');
    const slots = { words: { name: 'words', confirmationStatus: 'NONE', value } } as const;
    return { name: 'WordsIntent', confirmationStatus: 'NONE', slots };
  };
  return {
    'Through the model': phrases.map((one) => ({ ...one, intent: match(transcribe(one.words)) })),
    'One slot, in digits': phrases.map((one) => ({ ...one, intent: whole(one.words) })),
    'Rough Alexa': Array.from({ length: ROUGH_PASSES }, () => phrases)
      .flat()
      .map((one) => ({ ...one, ...rough(one.words) })),
  };
}

function share(graded: readonly Graded[], kinds: RegExp, wanted = 'understood'): string {
  const all = graded.filter(({ meaning }) => kinds.test(meaning));
  const right = all.filter(({ grade }) => grade === wanted).length;
  return `${right} of ${all.length} (${((100 * right) / (all.length || 1)).toFixed(1)}%)`;
}

export function printGrades(title: string, columns: Record<string, readonly Graded[]>): void {
  const row = (measure: string, figure: (graded: readonly Graded[]) => string): string[] => [
    measure,
    ...Object.values(columns).map(figure),
  ];
  const count = (test: (one: Graded) => boolean) => (graded: readonly Graded[]) =>
    `${graded.filter(test).length} in ${graded.length}`;
  printTable(
    title,
    ['Measure', ...Object.keys(columns)],
    [
      row(
        'Wrong moves',
        count(({ grade, dropped }) => grade === 'wrongMove' && !dropped),
      ),
      row(
        'Wrong moves from a dropped word',
        count(({ grade, dropped }) => grade === 'wrongMove' && !!dropped),
      ),
      row(
        'Wrong settings',
        count(({ grade }) => grade === 'wrongSetting'),
      ),
      row('Moves played first time', (graded) => share(graded, MOVES)),
      row('Moves heard, but asked about first', (graded) => share(graded, MOVES, 'asked')),
      row('Questions answered', (graded) => share(graded, /^ASK/)),
      row('Other requests understood', (graded) => share(graded, /^DO/)),
      row('Room talk answered', (graded) => share(graded, /^NO_MOVE/, 'answered')),
    ],
  );
}

export function printFailures(title: string, graded: readonly Graded[]): void {
  const rows = graded
    .filter(({ grade }) => grade !== 'understood')
    .map(({ words, intent, meaning, taken, grade }) => [words, intent.name, meaning, taken, grade]);
  if (rows.length > 0) printTable(title, ['Words', 'Intent', 'Meant', 'Taken for', 'Grade'], rows);
}

function benchTalk(locale: string, file: string): void {
  const { match } = createMatcher(loadModel(locale), recognitionFor(locale).numbers);
  const language = languageFor(locale);
  const times: number[] = [];
  const lines = readPhrases(file).map(({ words }) => words);
  const rows = lines.flatMap((line) => {
    const intent = match(transcribe(line));
    const start = performance.now();
    const command = readIntent(intent, language);
    times.push(performance.now() - start);
    return changesSomething(command) ? [[line, command.do]] : [];
  });
  printTable(
    `${rows.length} of ${grouped(lines.length)} lines in ${file} act`,
    ['Line', 'As'],
    rows,
  );
  const [middle, slow] = [median(times), quantile(times, 0.99)].map((time) => time.toFixed(2));
  console.log(
    `\nA line is parsed in ${middle} ms at the median, and ${slow} at the 99th percentile`,
  );
}

async function benchPhrases(locale: string, options: UnderstandingOptions): Promise<void> {
  const file = options.phrases ?? phraseFile(locale, 'held-out');
  const key = ({ words }: Phrase): string => phraseKey(transcribe(words));
  const tuned = new Set(readPhrases(phraseFile(locale, 'tuned')).map(key));
  const phrases = readPhrases(file);
  const fresh = phrases.filter((phrase) => !tuned.has(key(phrase)));
  const columns: Record<string, Graded[]> = {};
  for (const [way, delivered] of Object.entries(deliveries(locale, fresh))) {
    columns[way] = await gradeAll(locale, delivered);
  }
  const which = `${fresh.length} of ${phrases.length} phrases that are in no tuned list`;
  printGrades(`Understanding of ${file}: the ${which}`, columns);
  if (!options.failures) return;
  for (const [way, graded] of Object.entries(columns)) printFailures(`Failures: ${way}`, graded);
}

export async function benchUnderstanding(options: UnderstandingOptions = {}): Promise<void> {
  const { locale, phrases, talk = [] } = options;
  const codes = locale ? [locale] : phrases || talk.length > 0 ? ['en'] : LANGUAGE_CODES;
  for (const code of codes) {
    const { locales } = recognitionFor(code);
    const tag = locales.find((known) => known === code) ?? locales[0] ?? code;
    if (phrases || talk.length === 0) await benchPhrases(tag, options);
    if (!phrases && talk.length === 0) benchParser(tag);
    for (const file of talk) benchTalk(tag, file);
  }
}
