import { linkName, POLICY_LAYERS, type PackedNetwork } from '../../lambda/bots/hard/network';
import type { Model } from './model';
import { orthogonalise } from './orthogonalise';

/** Each link's momentum, and a running average of its weights. */
export interface Optimiser {
  readonly model: Model;
  readonly momenta: readonly Float32Array[];
  /** Self-play circles around an equilibrium, so the average plays better than any one step. */
  readonly averages: readonly Float32Array[];
  steps: number;
}

const [MOMENTUM, AVERAGE_MEMORY, DECAY] = [0.9, 0.999, 0.15];
const LARGEST_INT16 = 32767;

export function createOptimiser(model: Model): Optimiser {
  const blanks = (): Float32Array[] => model.links.map(({ weights }) => weights.map(() => 0));
  return { model, momenta: blanks(), averages: blanks(), steps: 0 };
}

/** Moves every link up its slope, equally far in each of the slope's directions (Muon). */
export function climb(optimiser: Optimiser, rateOf: (link: string) => number): void {
  const freshness = (1 - AVERAGE_MEMORY) / (1 - AVERAGE_MEMORY ** ++optimiser.steps);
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

/** The critic is for training only. */
export function withoutCritic(packed: PackedNetwork): PackedNetwork {
  const names = POLICY_LAYERS.flatMap(({ name, from }) => from.map((one) => linkName(one, name)));
  return Object.fromEntries(names.map((name) => [name, packed[name]!]));
}
