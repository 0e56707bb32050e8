import { parseArgs } from 'node:util';
import { LANGUAGE_CODES, languageCodeOf } from '../../../lambda/languages';
import { createMemoryStore } from '../memory-store';
import { wander } from './wander';

const TURNS_A_LIFE = 500;

const { values } = parseArgs({
  options: {
    turns: { type: 'string', default: '100000' },
    language: { type: 'string', multiple: true, default: LANGUAGE_CODES },
    first: { type: 'string', default: '1' },
  },
});

async function main(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  const lives = Math.ceil(Number(values.turns) / TURNS_A_LIFE);
  for (const code of values.language.map(languageCodeOf)) {
    const count = (what: string, more = 1): void => {
      rows[what] = { ...rows[what], [code]: (rows[what]?.[code] ?? 0) + more };
    };
    count('faults', 0);
    for (let life = 0; life < lives; life++) {
      const n = Number(values.first) + life;
      try {
        const changes = await wander(createMemoryStore(), code, `${code}-${n}`, TURNS_A_LIFE);
        count('turns', TURNS_A_LIFE);
        for (const change of changes) count(change);
      } catch (error) {
        const replay = `--language ${code} --first ${n} --turns 1`;
        console.error(`${(error as Error).message}\nTo replay it: ${replay}\n`);
        count('faults');
        process.exitCode = 1;
      }
    }
  }
  console.table(Object.fromEntries(Object.entries(rows).sort(([a], [b]) => a.localeCompare(b))));
}

void main();
