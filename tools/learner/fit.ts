import { hashOf, shareOf, WEIGHT_STEP, type Weights } from '../../lambda/languages/hearing/learner';
import type { Random } from '../../lambda/rules/random';

export interface Example {
  readonly features: readonly string[];
  readonly label: string;
}

const EPOCHS = 12;
/** Each pass hides some features, so that no row is known by one alone. */
const DROPOUT = 0.45;
/** A label that is wrong by less is left alone, which keeps the weights sparse. */
const LEAST_ERROR = 0.01;
/** Weights under this share of the first rate are not kept. */
const LEAST_WEIGHT = 0.18;

function packed(labels: string[], hashes: number[], weights: Float32Array, least: number): Weights {
  const entries = hashes
    .flatMap((hash, id) =>
      [...weights.subarray(id * labels.length, (id + 1) * labels.length)].flatMap(
        (weight, index) => (Math.abs(weight) < least ? [] : { hash, index, weight }),
      ),
    )
    .sort((one, other) => one.hash - other.hash);
  const steps = (weight: number): number =>
    Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP)));
  return {
    labels,
    hashes: Uint32Array.from(entries, ({ hash }) => hash),
    indexes: Uint8Array.from(entries, ({ index }) => index),
    values: Int8Array.from(entries, ({ weight }) => steps(weight)),
  };
}

/** Logistic regression over all the labels at once, by stochastic gradient descent. */
export function fit(examples: readonly Example[], firstRate: number, random: Random): Weights {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const hashes = [...new Set(examples.flatMap(({ features }) => features.map(hashOf)))];
  const ids = new Map(hashes.map((hash, id) => [hash, id]));
  const width = labels.length;
  const rows = examples.map(({ features, label }) => ({
    places: features.map((feature) => ids.get(hashOf(feature))! * width),
    wanted: labels.indexOf(label),
  }));
  const weights = new Float32Array(hashes.length * width);
  const odds = new Float64Array(width);

  function learn(places: readonly number[], wanted: number, share: number, rate: number): void {
    odds.fill(0);
    for (const place of places) {
      for (let label = 0; label < width; label++) odds[label]! += weights[place + label]!;
    }
    let total = 0;
    for (let label = 0; label < width; label++)
      total += odds[label] = Math.exp(odds[label]! * share);
    for (let label = 0; label < width; label++) {
      const error = Number(label === wanted) - odds[label]! / total;
      if (Math.abs(error) < LEAST_ERROR) continue;
      for (const place of places) weights[place + label]! += rate * error * share;
    }
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = rows.map((row) => ({ row, key: random() })).sort((a, b) => a.key - b.key);
    for (const { row } of order) {
      const kept = row.places.filter(() => random() >= DROPOUT);
      const share = shareOf(row.places.length) / (1 - DROPOUT);
      learn(kept, row.wanted, share, firstRate * (1 - epoch / EPOCHS));
    }
  }
  return packed(labels, hashes, weights, firstRate * LEAST_WEIGHT);
}
