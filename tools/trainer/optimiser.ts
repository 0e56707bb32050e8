import { linkName, POLICY_LAYERS, type PackedNetwork } from '../../lambda/bots/hard/network';
import type { Model } from './model';
import { orthogonalise } from './orthogonalise';

/** Each link's momentum, and a running average of its weights. */
export interface Optimiser {
  readonly model: Model;
  readonly momenta: readonly Float32Array[];
  /** Self-play circles around an equilibrium, so the average plays better than any one step. */
  readonly averages: readonly Float32Array[];
  /** The share of the average that each step leaves as it was. */
  readonly memory: number;
  steps: number;
}

const [MOMENTUM, DECAY] = [0.9, 0.15];
/** The average looks back over about this share of a course. */
const AVERAGED = 0.05;
const LARGEST_INT16 = 32767;

export function createOptimiser(model: Model, plannedSteps: number): Optimiser {
  const blanks = (): Float32Array[] => model.links.map(({ weights }) => weights.map(() => 0));
  const memory = Math.exp(-1 / (AVERAGED * plannedSteps));
  return { model, momenta: blanks(), averages: blanks(), memory, steps: 0 };
}

/** Moves every link up its slope, equally far in each of the slope's directions (Muon). */
export function climb(optimiser: Optimiser, rateOf: (link: string) => number): void {
  const freshness = (1 - optimiser.memory) / (1 - optimiser.memory ** ++optimiser.steps);
  optimiser.model.links.forEach(({ name, from, to, weights, slopes }, link) => {
    const rate = rateOf(name);
    const kept = 1 - rate * DECAY;
    const momenta = optimiser.momenta[link]!;
    const averages = optimiser.averages[link]!;
    for (let index = 0; index < weights.length; index++) {
      momenta[index] = MOMENTUM * momenta[index]! + slopes[index]!;
      slopes[index]! += MOMENTUM * momenta[index]!;
    }
    orthogonalise(slopes, from.width, to.width);
    const stride = rate * Math.sqrt(Math.max(from.width, to.width));
    for (let index = 0; index < weights.length; index++) {
      weights[index] = kept * weights[index]! + stride * slopes[index]!;
      averages[index]! += freshness * (weights[index]! - averages[index]!);
    }
  });
}

/** The averaged weights in the shipped form. */
export function packLinks({ model, averages }: Optimiser): PackedNetwork {
  return Object.fromEntries(
    model.links.map(({ name }, link) => {
      const weights = averages[link]!;
      const step = weights.reduce((most, one) => Math.max(most, Math.abs(one)), 0) / LARGEST_INT16;
      const whole = Int16Array.from(weights, (weight) => Math.round(weight / step));
      return [name, { step, weights: Buffer.from(whole.buffer).toString('base64') }];
    }),
  );
}

export const POLICY_LINKS = POLICY_LAYERS.flatMap(({ name, from }) =>
  from.map((source) => linkName(source, name)),
);

/** The critic is for training only. */
export function withoutCritic(packed: PackedNetwork): PackedNetwork {
  return Object.fromEntries(POLICY_LINKS.map((name) => [name, packed[name]!]));
}
