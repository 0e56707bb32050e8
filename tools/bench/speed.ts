import type { RequestEnvelope } from 'ask-sdk-model';
import { randomUUID } from 'node:crypto';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ssmlOf } from '../soak/ledger';
import { LAUNCH } from '../soak/requests';
import { installBaseline } from './baseline';
import { grouped, median, pairedRatio, printTable, quantile, rotated } from '../trials/figures';
import { coldStart, startInstance, type ColdStart, type Deployment } from '../stage/processes';
import { assertObeyed, oneShot, type Manner, type Stage } from '../stage/stage';

const COLD_ROUNDS = 25;
const WARM_UP = 200;
const WARM_TURNS = 1000;
const MEGABYTE = 2 ** 20;

interface Entrant {
  readonly name: string;
  readonly deployment: Deployment;
  readonly next: () => Promise<RequestEnvelope>;
}

function entrant(name: string, deployment: Deployment, next: Entrant['next']): Entrant {
  return { name, deployment, next };
}

function baselineOn({ bundle }: Stage): Entrant {
  const player = randomUUID();
  const env = { ...bundle.env, AWS_SDK_JS_SUPPRESS_MAINTENANCE_MODE_MESSAGE: '1' };
  const deployment = { ...bundle, env, file: installBaseline() };
  return entrant('Baseline', deployment, async () => oneShot(player, LAUNCH));
}

export async function benchCold(stage: Stage): Promise<void> {
  const { bundle, seat, nextMove } = stage;
  const empty = { ...bundle, file: join(bundle.folder, 'empty.js') };
  writeFileSync(empty.file, 'exports.handler = async () => ({ response: {} });');
  const launch = async (): Promise<RequestEnvelope> => oneShot(randomUUID(), LAUNCH);
  const move = async (manner?: Manner): Promise<RequestEnvelope> => nextMove(await seat(), manner);
  const runs = [
    baselineOn(stage),
    entrant('Node with an empty handler', empty, launch),
    entrant("A new player's launch", bundle, launch),
    entrant('A bid at the default table', bundle, move),
    entrant('The same, in a sentence', bundle, () => move('sentence')),
    entrant('The same, after other talk', bundle, () => move('talk')),
    entrant('The same, on an Echo Show', bundle, () => move('screen')),
    entrant('A call, and the next deal', bundle, () => move('call')),
    entrant('A question', bundle, () => move('question')),
    entrant('A bid against hard bots', bundle, async () => nextMove(await seat('hard'))),
  ].map((one) => ({ ...one, starts: [] as ColdStart[] }));
  // The first round only fills the file cache, and shows what is being timed.
  for (let round = 0; round <= COLD_ROUNDS; round++) {
    for (const { name, deployment, next, starts } of rotated(runs, round)) {
      const start = await coldStart(deployment, await next());
      assertObeyed(start);
      if (round === 0) console.error(`${name}: ${ssmlOf(start.reply).replace(/<.*?>/g, '')}`);
      if (round > 0) starts.push(start);
    }
  }
  const figures = runs.map(({ name, starts }) => ({
    name,
    times: starts.map(({ ms }) => ms),
    cpu: starts.map(({ cpuMs }) => cpuMs),
    bytes: starts.map(({ files }) => files.reduce((sum, file) => sum + statSync(file).size, 0)),
  }));
  printTable(
    `Process start to first reply, ${COLD_ROUNDS} rounds`,
    ['First request', 'KB loaded', 'Median ms', 'Ratio to baseline (quartiles)', 'In CPU time'],
    figures.map(({ name, times, cpu, bytes }, index) => [
      name,
      grouped(median(bytes) / 1024),
      grouped(median(times)),
      index === 0 ? '1' : pairedRatio(times, figures[0]?.times ?? []),
      index === 0 ? '1' : pairedRatio(cpu, figures[0]?.cpu ?? []),
    ]),
  );
}

export async function benchWarm(stage: Stage): Promise<void> {
  const { bundle, seat, nextMove } = stage;
  const [normal, hard] = [await seat(), await seat('hard')];
  const runs = [
    baselineOn(stage),
    entrant('Default table', bundle, () => nextMove(normal)),
    entrant('Hard bots', bundle, () => nextMove(hard)),
  ].map((one) => {
    const instance = startInstance(one.deployment);
    return { ...one, instance, times: [] as number[], memory: [] as number[] };
  });
  try {
    for (let turn = 0; turn < WARM_UP + WARM_TURNS; turn++) {
      for (const { instance, next, times, memory } of rotated(runs, turn)) {
        const invocation = await instance.invoke(await next());
        assertObeyed(invocation);
        memory.push(invocation.residentBytes);
        if (turn >= WARM_UP) times.push(invocation.ms);
      }
    }
  } finally {
    await Promise.all(runs.map(({ instance }) => instance.stop()));
  }
  printTable(
    `A warm turn, ${grouped(WARM_TURNS)} each after ${WARM_UP} to warm up`,
    ['Skill', 'Median ms', '99th percentile', 'Ratio to baseline (quartiles)', 'Peak memory MB'],
    runs.map(({ name, times, memory }, index) => [
      name,
      median(times).toFixed(2),
      quantile(times, 0.99).toFixed(1),
      index === 0 ? '1' : pairedRatio(times, runs[0]?.times ?? []),
      grouped(Math.max(...memory) / MEGABYTE),
    ]),
  );
}
