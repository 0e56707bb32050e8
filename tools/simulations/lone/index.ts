import { parseArgs } from 'node:util';
import { createMemoryStore } from '../memory-store';
import { wander } from './wander';

const TURNS_A_LIFE = 500;

const { values } = parseArgs({
  options: {
    turns: { type: 'string', default: '100000' },
    seed: { type: 'string', default: 'lone' },
  },
});

async function main(): Promise<void> {
  const lives = Math.ceil(Number(values.turns) / TURNS_A_LIFE);
  const counts: Record<string, number> = {};
  let failed = 0;
  for (let life = 1; life <= lives; life++) {
    try {
      const changes = await wander(createMemoryStore(), `${values.seed}-${life}`, TURNS_A_LIFE);
      for (const change of changes) counts[change] = (counts[change] ?? 0) + 1;
    } catch (error) {
      failed++;
      console.error(`${(error as Error).message}\n`);
    }
  }
  console.table(counts);
  console.log(`${failed} of ${lives} lone players, of ${TURNS_A_LIFE} turns each, met a fault.`);
  process.exitCode = Number(failed > 0);
}

void main();
