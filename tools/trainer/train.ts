import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NETWORKS, type NetworkName, type PackedNetwork } from '../../lambda/bots/hard/network';
import { stream } from '../../lambda/rules/random';
import { readFlags, refuse } from '../arena/flags';
import { startProgress } from '../arena/progress';
import { crowdCourse, duelCourse } from './courses';
import { tabulate, takingsOf, trainExploiter } from './exploiter';
import type { Entrant } from './line-ups';
import { frozen, startTraining, type Course } from './training';

const USAGE = 'npm run train -- [--seed S] [--only duel|crowd] [--percent N] [--out FOLDER]';
const STEPS = { duel: 16_000, crowd: 26_000, exploiter: 1000 };
/** A network is saved after each of this many stages. */
const STAGES = 10;
/** The crowd network meets a new exploiter after these stages. */
const EXPLOITED_AFTER = [4, 6, 8];
const GAMES_PER_REPORT = 100;

const flags = readFlags(USAGE, { seed: '1', only: '', percent: 100, out: 'lambda/bots/data' });

/** `--percent` shortens or lengthens the whole run. */
function scaled(count: number): number {
  return Math.ceil((count * flags.percent) / 100);
}

function save(name: NetworkName, network: PackedNetwork): void {
  mkdirSync(flags.out, { recursive: true });
  writeFileSync(join(flags.out, `${name}.json`), `${JSON.stringify(network, null, 1)}\n`);
}

function train(
  name: NetworkName,
  course: Course,
  afterStage?: (stage: number, network: PackedNetwork) => void,
): void {
  const training = startTraining(course, stream(flags.seed, name));
  const steps = course.steps / STAGES;
  for (let stage = 1; stage <= STAGES; stage++) {
    const bar = startProgress(`Training ${name}, stage ${stage} of ${STAGES}`, steps);
    for (let step = 1; step <= steps; step++) {
      training.step();
      bar.update(step);
    }
    bar.stop();
    save(name, training.network());
    afterStage?.(stage, training.network());
  }
}

function trainCrowd(): void {
  const exploiters: Entrant[] = [];
  train('crowd', crowdCourse(scaled(STEPS.crowd), exploiters), (stage, network) => {
    if (!EXPLOITED_AFTER.includes(stage)) return;
    const random = stream(flags.seed, 'exploiter', stage);
    const exploiter = trainExploiter(network, scaled(STEPS.exploiter), random);
    const takings = takingsOf(exploiter, network, scaled(GAMES_PER_REPORT), random);
    console.log(`After stage ${stage} an exploiter wins\n${tabulate(takings)}`);
    exploiters.push(frozen(exploiter));
  });
}

const TRAINERS = { duel: () => train('duel', duelCourse(scaled(STEPS.duel))), crowd: trainCrowd };
const wanted = NETWORKS.filter((name) => name.includes(flags.only));
if (wanted.length === 0) refuse(USAGE);
for (const name of wanted) TRAINERS[name]();
console.log(`Wrote ${wanted.join(' and ')} to ${flags.out}`);
