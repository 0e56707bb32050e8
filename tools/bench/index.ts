import { Argument, Command } from 'commander';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { benchCoach } from './coach';
import { benchCrowd } from './crowd';
import { benchLevels } from './levels';
import { benchCalls, benchOutages } from './outages';
import { benchSize } from './size';
import { benchCold, benchWarm } from './speed';
import { onStage } from './stage';
import { benchTour } from './tour';
import { benchUnderstanding } from './understanding';
import { benchWords } from './words';

const SECTIONS: Readonly<Record<string, () => unknown>> = {
  speed: () => onStage((stage) => benchCold(stage).then(() => benchWarm(stage))),
  storage: () => onStage(benchCalls).then(benchSize),
  outages: () => onStage(benchOutages),
  crowd: () => onStage(benchCrowd),
  words: benchWords,
  levels: benchLevels,
  tour: benchTour,
  coach: benchCoach,
  understanding: benchUnderstanding,
};

async function run(chosen: readonly string[]): Promise<void> {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  console.log(`Node ${process.version}, ${machine}, load ${loadavg()[0]?.toFixed(1)}`);
  for (const [name, bench] of Object.entries(SECTIONS)) {
    if (chosen.length === 0 || chosen.includes(name)) await bench();
  }
}

void new Command('npm run bench --')
  .description('Measures the skill on this machine, and prints Markdown tables.')
  .addArgument(new Argument('[sections...]', 'all, by default').choices(Object.keys(SECTIONS)))
  .action(run)
  .parseAsync();
