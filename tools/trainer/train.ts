import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { NETWORKS, packedNetwork } from '../../lambda/bots/hard/network';
import { readFlags } from '../arena/flags';
import { startProgress } from '../arena/progress';
import { COURSES, startTraining, type Networks } from './training';

const USAGE =
  'npm run train -- [--seed S] [--steps N] [--stop-at N] [--tables N] [--resume] [--out FOLDER]';
const STEPS_PER_SAVE = 500;
const AS_PLANNED = Number.MAX_SAFE_INTEGER;

const flags = readFlags(USAGE, {
  seed: '1',
  steps: AS_PLANNED,
  'stop-at': AS_PLANNED,
  tables: AS_PLANNED,
  resume: false,
  out: 'lambda/bots/data',
});

function save(networks: Networks): void {
  mkdirSync(flags.out, { recursive: true });
  for (const [name, network] of Object.entries(networks)) {
    writeFileSync(join(flags.out, `${name}.json`), `${JSON.stringify(network, null, 1)}\n`);
  }
}

/** `--resume` takes the shipped networks through the last course alone. */
async function train(): Promise<void> {
  let networks: Networks = flags.resume
    ? Object.fromEntries(NETWORKS.map((name) => [name, packedNetwork(name)]))
    : {};
  for (const course of flags.resume ? COURSES.slice(-1) : COURSES) {
    const given = (size: 'steps' | 'tables'): number =>
      flags[size] === AS_PLANNED ? course[size] : flags[size];
    const [steps, tables] = [given('steps'), given('tables')];
    const training = startTraining({ ...course, steps, tables }, flags.seed, networks);
    const last = Math.min(steps, flags['stop-at']);
    const bar = startProgress(`Training ${course.networks.join(' and ')}`, last);
    for (let step = 1, decisions = 0; step <= last; step++) {
      decisions += training.step();
      bar.update(step, { note: `(${(decisions / 1e6).toFixed(1)} million decisions)` });
      if (step % STEPS_PER_SAVE === 0 || step === last) {
        networks = { ...networks, ...training.networks() };
        save(networks);
      }
      // The bar draws from a timer.
      await setImmediate();
    }
    bar.stop();
  }
  console.log(`Wrote the networks to ${flags.out}`);
}

void train();
