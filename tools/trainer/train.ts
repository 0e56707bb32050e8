import { writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { readFlags } from '../arena/flags';
import { startProgress } from '../arena/progress';
import { startTraining } from './training';

const USAGE = 'npm run train -- [--seed S] [--steps N] [--stop-at N] [--tables N] [--out FILE]';
const STEPS_PER_SAVE = 2000;

async function train(): Promise<void> {
  const {
    out,
    'stop-at': stopAt,
    ...plan
  } = readFlags(USAGE, {
    seed: '1',
    steps: 46_000,
    'stop-at': Number.MAX_SAFE_INTEGER,
    tables: 256,
    out: 'lambda/bots/data/networks.json',
  });
  const training = startTraining(plan);
  const last = Math.min(plan.steps, stopAt);
  const bar = startProgress('Training', last);
  let decisions = 0;
  for (let step = 1; step <= last; step++) {
    decisions += training.step();
    bar.update(step, { note: `(${(decisions / 1e6).toFixed(1)} million decisions)` });
    if (step % STEPS_PER_SAVE === 0 || step === last) {
      writeFileSync(out, `${JSON.stringify(training.networks(), null, 1)}\n`);
    }
    // The bar draws from a timer.
    await setImmediate();
  }
  bar.stop();
  console.log(`Wrote ${out} after ${decisions} decisions`);
}

void train();
