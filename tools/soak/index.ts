import { Command, InvalidArgumentError } from 'commander';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Report } from './share';
import type { SoakOptions } from './soak';

const TURNS_BETWEEN_REPORTS = 10_000;

function positive(text: string): number {
  if (!/^[1-9]\d{0,7}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

async function run(options: { seed: string; turns: number; processes: number }): Promise<void> {
  const { seed, turns, processes } = options;
  const tally = new Map<string, number>();
  let played = 0;
  const playShare = async (index: number): Promise<void> => {
    const task: SoakOptions = { seed, turns, share: { index, of: processes } };
    const child = fork(join(__dirname, 'share.ts'), [JSON.stringify(task)]);
    child.on('message', (report: Report) => {
      if (report !== 'turn') {
        for (const [what, times] of report) tally.set(what, (tally.get(what) ?? 0) + times);
      } else if (++played % TURNS_BETWEEN_REPORTS === 0) console.error(`${played} turns`);
    });
    const [status] = await once(child, 'close');
    if (status !== 0) process.exit(1);
  };
  await Promise.all([...Array(processes).keys()].map(playShare));
  for (const what of [...tally.keys()].sort()) console.log(`${tally.get(what)}\t${what}`);
  console.log(`${played} turns with seed ${seed}: every reply and record agreed with the model.`);
}

void new Command('npm run soak --')
  .description('Plays with every storage fault mixed in, against a fault-free model.')
  .option('--turns <n>', 'how many requests to send, at least', positive, 100_000)
  .option('--seed <text>', 'the same seed gives the same games and faults', '1')
  .option(
    '--processes <n>',
    'how many to share the players among',
    positive,
    availableParallelism(),
  )
  .action(run)
  .parseAsync();
