import { POLICY_LAYERS, unpackNetwork, type PackedNetwork } from '../../lambda/bots/hard/network';
import type { Random } from '../../lambda/rules/random';
import { TRAINING_LAYERS } from './critic';
import { fixtureAt, type Entrant, type Fixture } from './line-ups';
import { createModel, loadNetwork } from './model';
import { climb, createOptimiser, packLinks, withoutCritic } from './optimiser';
import { playRounds } from './self-play';
import { openTable } from './table';

export interface Course {
  readonly fixtures: readonly Fixture[];
  /** Each step plays one round at every table. */
  readonly steps: number;
  readonly rate: { readonly first: number; readonly last: number };
  /** The reward for staying unpredictable, which keeps self-play from cycling. */
  readonly temperature: { readonly first: number; readonly last: number };
}

export interface Training {
  readonly step: () => void;
  readonly network: () => PackedNetwork;
}

const TABLES = 160;
/** Room for far longer rounds than tables average. */
const DECISIONS_PER_TABLE = 32;
/** A network comes without its critic, so it waits for a new one to catch up. */
const CATCHING_UP = { steps: 100, rate: 5e-3 };

/** An opponent that plays by a network and never changes it. */
export function frozen(network: PackedNetwork): Entrant {
  const model = createModel(POLICY_LAYERS, TABLES, () => 0);
  loadNetwork(model, unpackNetwork(network));
  return { kind: 'frozen', model };
}

/** Trains a network from random weights, or onwards from `start`. */
export function startTraining(course: Course, random: Random, start: PackedNetwork = {}): Training {
  const { fixtures, steps, rate, temperature } = course;
  const model = createModel(TRAINING_LAYERS, TABLES * DECISIONS_PER_TABLE, random);
  const known = unpackNetwork(start);
  loadNetwork(model, known);
  const optimiser = createOptimiser(model, steps);
  const tables = Array.from({ length: TABLES }, (_, index) =>
    openTable(fixtureAt(fixtures, (index + 0.5) / TABLES), random),
  );
  return {
    step: () => {
      const progress = optimiser.steps / steps;
      const cooling = (temperature.last / temperature.first) ** Math.sqrt(progress);
      playRounds(model, tables, temperature.first * cooling, random);
      const usual = rate.last + (rate.first - rate.last) * (1 - progress) ** 2;
      const isCatchingUp = known.size > 0 && optimiser.steps < CATCHING_UP.steps;
      climb(optimiser, (link) => (!isCatchingUp ? usual : known.has(link) ? 0 : CATCHING_UP.rate));
    },
    network: () => withoutCritic(packLinks(optimiser)),
  };
}
