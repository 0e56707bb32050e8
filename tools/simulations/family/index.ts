import { parseArgs } from 'node:util';
import { LANGUAGE_CODES, languageCodeOf, type LanguageCode } from '../../../lambda/languages';
import { createMemoryStore } from '../memory-store';
import { playEvening, type Evening } from './evening';
import type { Tally } from './family';

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '20000' },
    language: { type: 'string', multiple: true, default: LANGUAGE_CODES },
    first: { type: 'string', default: '1' },
  },
});

type Row = Tally & { families: number; faults: number };

function withEvening(row: Row | undefined, { tally, fault }: Evening): Row {
  const plus = (what: keyof Row, more: number): number => (row?.[what] ?? 0) + more;
  return {
    families: plus('families', 1),
    rounds: plus('rounds', tally.rounds),
    slips: plus('slips', tally.slips),
    questions: plus('questions', tally.questions),
    repeats: plus('repeats', tally.repeats),
    faults: plus('faults', Number(fault !== null)),
  };
}

async function playLanguage(code: LanguageCode, rows: Record<string, Row>): Promise<void> {
  for (let n = Number(values.first), rounds = 0; rounds < Number(values.rounds); n++) {
    const evening = await playEvening(createMemoryStore(), code, n);
    const { careful, fault, tally, transcript } = evening;
    const kind = `${code}, ${careful ? 'careful' : 'careless'}`;
    rows[kind] = withEvening(rows[kind], evening);
    rounds += Math.max(tally.rounds, 1);
    if (!fault) continue;
    const replay = `--language ${code} --first ${n} --rounds 1`;
    console.error([...transcript, `Fault: ${fault}`, `To replay it: ${replay}\n`].join('\n'));
    process.exitCode = 1;
  }
}

async function main(): Promise<void> {
  const rows: Record<string, Row> = {};
  for (const language of values.language) await playLanguage(languageCodeOf(language), rows);
  console.table(rows);
}

void main();
