import { Command as Program } from 'commander';
import { writeFileSync } from 'node:fs';
import { LANGUAGE_CODES, languageCodeOf, type LanguageCode } from '../../lambda/languages';
import { createHearing } from '../../lambda/languages/hearing/hear';
import { hashOf, type Learning } from '../../lambda/languages/hearing/learner';
import { learningBytes, learningPath } from '../../lambda/languages/hearing/learning-file';
import { printTable } from '../trials/figures';
import { KINDS, phraseFile, readPhrases, type Phrase } from '../trials/phrases';
import { grammarFor, learn } from './learning';
import { verdictOn, type Verdict } from './verdicts';

const KNOWN_MISSES =
  '# Tuned rows that are missed or asked about. `npm run learn -- --accept` writes this.\n';
const FOLDS = 5;
const VERDICTS: readonly Verdict[] = ['right', 'asked', 'missed', 'answered', 'wrong'];

interface Options {
  readonly folds?: number;
  readonly failures?: boolean;
  readonly accept?: boolean;
}

interface Judged extends Phrase {
  readonly verdict: Verdict;
  readonly heard: string;
}

function judge(code: LanguageCode, learning: Learning, phrases: readonly Phrase[]): Judged[] {
  const hear = createHearing(grammarFor(code), () => learning);
  return phrases.map((phrase) => {
    const command = hear(phrase.words);
    const heard = Object.values(command).map((value) => JSON.stringify(value).replaceAll('"', ''));
    return { ...phrase, verdict: verdictOn(phrase, command), heard: heard.join(' ') };
  });
}

function report(title: string, judged: readonly Judged[], { failures }: Options): void {
  const failed = failures ? judged.filter(({ verdict }) => verdict !== 'right') : [];
  const lines = failed.map((row) => [row.verdict, row.meaning, row.words, row.heard].join('\t'));
  for (const line of new Set(lines.sort())) console.log(line);
  const rows = Object.entries(KINDS).map(([kind, meanings]) => {
    const all = judged.filter(({ meaning }) => meanings.test(meaning));
    const share = (wanted: Verdict): string => {
      const { length } = all.filter(({ verdict }) => verdict === wanted);
      return `${length} (${((100 * length) / all.length).toFixed(1)}%)`;
    };
    return [kind, ...VERDICTS.map(share)];
  });
  printTable(title, ['Rows', ...VERDICTS], rows);
}

function train(code: LanguageCode, options: Options): void {
  const phrases = readPhrases(phraseFile(code, 'tuned'));
  const learnFrom = (rows: Phrase[]): Learning => learn(grammarFor(code), rows);
  if (options.folds) {
    // Rows with the same words fall in the same fold.
    const foldOf = ({ words }: Phrase): number =>
      hashOf(words.toLowerCase().replace(/\W/g, '')) % FOLDS;
    const judged = Array.from({ length: Math.min(options.folds, FOLDS) }, (_, fold) => {
      const learning = learnFrom(phrases.filter((phrase) => foldOf(phrase) !== fold));
      const left = phrases.filter((phrase) => foldOf(phrase) === fold);
      return judge(code, learning, left);
    });
    return report(`The ${code} rows, each left out of training`, judged.flat(), options);
  }
  const learning = learnFrom(phrases);
  writeFileSync(learningPath(code), learningBytes(learning));
  const judged = judge(code, learning, phrases);
  report(`The ${code} rows, as trained on`, judged, options);
  if (!options.accept) return;
  const misses = judged.filter(({ verdict }) => verdict !== 'right');
  const rows = misses.map(({ words, context, meaning }) => `${words}\t${context}\t${meaning}\n`);
  writeFileSync(phraseFile(code, 'known-misses'), [KNOWN_MISSES, ...rows].join(''));
}

new Program('npm run learn --')
  .description("Trains each language's learner on its tuned rows.")
  .argument('[languages...]', 'which to train', LANGUAGE_CODES)
  .option(
    '--folds <count>',
    `write nothing, and try up to ${FOLDS} fifths left out in turn`,
    Number,
  )
  .option('--failures', 'list the rows that are not heard as labelled')
  .option('--accept', 'record those rows as the known misses')
  .action((codes: string[], options: Options) => {
    for (const code of codes) train(languageCodeOf(code), options);
  })
  .parse();
