import { Command, InvalidArgumentError, Option } from 'commander';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { LANGUAGE_CODES } from '../../lambda/languages';
import type { Report } from './share';
import type { SoakOptions } from './soak';

const TURNS_BETWEEN_REPORTS = 10_000;
const TURNS_FOR_A_FAMILY_ROUND = 5;
const PARTS = ['storage', 'family', 'lone'] as const;

interface Options {
  readonly seed: string;
  readonly turns: number;
  readonly processes: number;
  readonly only?: (typeof PARTS)[number];
}

function positive(text: string): number {
  if (!/^[1-9]\d{0,7}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

async function succeeds(child: ChildProcess): Promise<boolean> {
  const [status] = await once(child, 'close');
  return status === 0;
}

async function soakStorage({ seed, turns, processes }: Options): Promise<void> {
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
    if (!(await succeeds(child))) process.exit(1);
  };
  await Promise.all([...Array(processes).keys()].map(playShare));
  for (const what of [...tally.keys()].sort()) console.log(`${tally.get(what)}\t${what}`);
  console.log(`${played} turns with seed ${seed}: every reply and record agreed with the model.`);
}

/** Runs each simulation in each language. They print their own figures and faults. */
async function simulate({ turns, processes, only }: Options): Promise<void> {
  const rounds = Math.ceil(turns / TURNS_FOR_A_FAMILY_ROUND);
  const waiting = Object.entries({ family: `--rounds=${rounds}`, lone: `--turns=${turns}` })
    .filter(([name]) => name === (only ?? name))
    .flatMap(([name, size]) => LANGUAGE_CODES.map((code) => ({ name, size, code })));
  const work = async (): Promise<void> => {
    for (let run; (run = waiting.shift());) {
      const script = join(__dirname, '..', 'simulations', run.name, 'index.ts');
      if (!(await succeeds(fork(script, [run.size, `--language=${run.code}`]))))
        process.exitCode = 1;
    }
  };
  await Promise.all(Array.from({ length: processes }, work));
}

async function run(options: Options): Promise<void> {
  if ((options.only ?? 'storage') === 'storage') await soakStorage(options);
  await simulate(options);
}

void new Command('npm run soak --')
  .description(
    'Plays under storage faults, then as a family and as a lone player in each language.',
  )
  .option(
    '--turns <n>',
    'how many requests to send, at least; the family plays a fifth as many rounds',
    positive,
    100_000,
  )
  .addOption(new Option('--only <part>', 'run one of the three').choices(PARTS))
  .option('--seed <text>', 'the same seed gives the same games under storage faults', '1')
  .option(
    '--processes <n>',
    'how many to share the players among',
    positive,
    availableParallelism(),
  )
  .action(run)
  .parseAsync();
