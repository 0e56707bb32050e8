import { NETWORKS, type NetworkName, type PackedNetwork } from '../../lambda/bots/hard/network';
import { stream } from '../../lambda/rules/random';
import { TRAINING_LAYERS } from './critic';
import { createModel, type Model } from './model';
import { climb, createOptimiser, packLinks, withoutCritic } from './optimiser';
import { openTable, playRounds } from './self-play';

export interface Plan {
  readonly seed: string;
  readonly steps: number;
  /** Each step plays one round at this many tables. */
  readonly tables: number;
}

export interface Training {
  /** Takes the next step, and returns the number of decisions it learnt from. */
  readonly step: () => number;
  readonly networks: () => Record<NetworkName, PackedNetwork>;
}

const RATE = { first: 2e-3, last: 4e-5 };
const TEMPERATURE = { first: 0.12, last: 0.02 };
/** Room for far longer rounds than tables average. */
const DECISIONS_PER_TABLE = 32;

export function startTraining({ seed, steps, tables: count }: Plan): Training {
  const random = stream(seed, 'training');
  const create = (): Model => createModel(TRAINING_LAYERS, count * DECISIONS_PER_TABLE, random);
  const models = { duel: create(), crowd: create() };
  const optimisers = { duel: createOptimiser(models.duel), crowd: createOptimiser(models.crowd) };
  const tables = Array.from({ length: count }, (_, index) =>
    openTable((index + 0.5) / count, random),
  );
  return {
    step: () => {
      const progress = optimisers.duel.steps / steps;
      const cooling = (TEMPERATURE.last / TEMPERATURE.first) ** Math.sqrt(progress);
      const decisions = playRounds(models, tables, TEMPERATURE.first * cooling, random);
      const rate = RATE.last + (RATE.first - RATE.last) * (1 - progress) ** 2;
      for (const name of NETWORKS) climb(optimisers[name], rate);
      return decisions;
    },
    networks: () => ({
      duel: withoutCritic(packLinks(optimisers.duel)),
      crowd: withoutCritic(packLinks(optimisers.crowd)),
    }),
  };
}
