import { NETWORKS, unpackNetwork } from '../../lambda/bots/hard/network';
import type { NetworkName, PackedNetwork } from '../../lambda/bots/hard/network';
import { stream } from '../../lambda/rules/random';
import { TRAINING_LAYERS } from './critic';
import { CROWD_FIXTURES, FIRST_FIXTURES, type Fixture } from './line-ups';
import { createModel } from './model';
import { climb, createOptimiser, packLinks, withoutCritic } from './optimiser';
import { openTable, playRounds } from './self-play';

export type Networks = Partial<Record<NetworkName, PackedNetwork>>;

export interface Course {
  readonly networks: readonly NetworkName[];
  readonly fixtures: readonly Fixture[];
  /** Each step plays one round at this many tables. */
  readonly tables: number;
  readonly steps: number;
  /** The share of the way from `first` to `last` at which the course stops. */
  readonly stopsAt: number;
  readonly rate: { readonly first: number; readonly last: number };
  /** The reward for staying unpredictable, which keeps self-play from cycling. */
  readonly temperature: { readonly first: number; readonly last: number };
}

/** Each course starts from the networks that the one before left. */
export const COURSES: readonly Course[] = [
  {
    networks: NETWORKS,
    fixtures: FIRST_FIXTURES,
    tables: 256,
    steps: 34_000,
    stopsAt: 34 / 46,
    rate: { first: 2e-3, last: 4e-5 },
    temperature: { first: 0.12, last: 0.02 },
  },
  {
    networks: ['crowd'],
    fixtures: CROWD_FIXTURES,
    tables: 192,
    steps: 4000,
    stopsAt: 1,
    rate: { first: 8e-4, last: 6e-5 },
    temperature: { first: 0.03, last: 0.02 },
  },
];

export interface Training {
  /** Takes the next step, and returns the number of decisions it learnt from. */
  readonly step: () => number;
  readonly networks: () => Networks;
}

/** Room for far longer rounds than tables average. */
const DECISIONS_PER_TABLE = 32;
/** The critic is not kept between courses, so what was learnt waits for a new one to catch up. */
const CATCHING_UP = { steps: 150, rate: 5e-3 };

export function startTraining(course: Course, seed: string, learnt: Networks = {}): Training {
  const { fixtures, steps, stopsAt, rate, temperature } = course;
  const random = stream(seed, 'training');
  const pupils = course.networks.map((name) => {
    const model = createModel(TRAINING_LAYERS, course.tables * DECISIONS_PER_TABLE, random);
    const known = unpackNetwork(learnt[name] ?? {});
    for (const { name: link, weights } of model.links) {
      const saved = known.get(link);
      if (saved) weights.set(Float32Array.from(saved.weights, (weight) => weight * saved.step));
    }
    return { name, model, known, optimiser: createOptimiser(model) };
  });
  const models = new Map(pupils.map(({ name, model }) => [name, model]));
  const tables = Array.from({ length: course.tables }, (_, index) =>
    openTable(fixtures, (index + 0.5) / course.tables, random),
  );
  let taken = 0;
  return {
    step: () => {
      const progress = (stopsAt * taken++) / steps;
      const cooling = (temperature.last / temperature.first) ** Math.sqrt(progress);
      const decisions = playRounds(models, tables, temperature.first * cooling, random);
      const usual = rate.last + (rate.first - rate.last) * (1 - progress) ** 2;
      for (const { known, optimiser } of pupils) {
        const isCatchingUp = known.size > 0 && taken <= CATCHING_UP.steps;
        climb(optimiser, (link) =>
          !isCatchingUp ? usual : known.has(link) ? 0 : CATCHING_UP.rate,
        );
      }
      return decisions;
    },
    networks: () =>
      Object.fromEntries(
        pupils.map(({ name, optimiser }) => [name, withoutCritic(packLinks(optimiser))]),
      ),
  };
}
