import { Command, InvalidArgumentError } from 'commander';
import { soak } from './soak';

const TURNS_BETWEEN_REPORTS = 10_000;

function positive(text: string): number {
  if (!/^[1-9]\d{0,7}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

async function run({ seed, turns }: { seed: string; turns: number }): Promise<void> {
  let played = 0;
  const inspect = (): void => {
    if (++played % TURNS_BETWEEN_REPORTS === 0) console.error(`${played} turns`);
  };
  const tally = await soak({ seed, turns, inspect });
  for (const what of [...tally.keys()].sort()) console.log(`${tally.get(what)}\t${what}`);
  console.log(`${played} turns with seed ${seed}: every reply and record agreed with the model.`);
}

void new Command('npm run soak --')
  .description('Plays with every storage fault mixed in, against a fault-free model.')
  .option('--turns <n>', 'how many requests to send, at least', positive, 100_000)
  .option('--seed <text>', 'the same seed gives the same games and faults', '1')
  .action(run)
  .parseAsync();
