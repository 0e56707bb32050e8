import { Argument, Command } from 'commander';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { benchAnswers } from './answers';
import { benchCoach } from './coach';
import { benchCrowd } from './crowd';
import { benchDaily } from './daily';
import { benchFirstTable } from './first-table';
import { benchLevels } from './levels';
import { benchCalls, benchOutages } from './outages';
import { benchRating } from './rating';
import { benchSize } from './size';
import { benchCold, benchWarm } from './speed';
import { onStage } from '../stage/stage';
import { benchTour } from './tour';
import { benchUnderstanding, type UnderstandingOptions } from './understanding';
import { benchWords } from './words';

const SECTIONS: Readonly<Record<string, (options: UnderstandingOptions) => unknown>> = {
  speed: () => onStage((stage) => benchCold(stage).then(() => benchWarm(stage))),
  storage: () => onStage(benchCalls).then(benchSize),
  outages: () => onStage(benchOutages),
  crowd: () => onStage(benchCrowd),
  levels: () => benchLevels(),
  tour: () => benchTour(),
  daily: () => benchDaily(),
  coach: () => benchCoach(),
  rating: () => benchRating(),
  words: () => benchWords(),
  'first-table': () => benchFirstTable(),
  answers: () => benchAnswers(),
  understanding: benchUnderstanding,
};

async function run(chosen: readonly string[], options: UnderstandingOptions): Promise<void> {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  console.log(`Node ${process.version}, ${machine}, load ${loadavg()[0]?.toFixed(1)}`);
  for (const [name, bench] of Object.entries(SECTIONS)) {
    if (chosen.length === 0 || chosen.includes(name)) await bench(options);
  }
}

void new Command('npm run bench --')
  .description('Measures the skill on this machine, and prints Markdown tables.')
  .addArgument(new Argument('[sections...]', 'all, by default').choices(Object.keys(SECTIONS)))
  .option('--locale <TAG>', 'understanding: one language, rather than all')
  .option('--phrases <FILE>', 'understanding: these phrases, rather than the held-out ones')
  .option('--talk <FILE...>', 'understanding: lists the lines of other talk that would act')
  .option('--failures', 'understanding: lists the phrases that failed')
  .action(run)
  .parseAsync();
