/**
 * A linear classifier. Each weight is a feature's hash, a label's index and a value, at the same place
 * in three arrays. They are sorted by hash, so that a cold process can search them as they stand.
 */
export interface Weights {
  readonly labels: readonly string[];
  readonly hashes: Uint32Array;
  readonly indexes: Uint8Array;
  readonly values: Int8Array;
}

/** What a language has learnt from its rows. */
export interface Learning {
  /** A digest of all that it was trained on, by which a test knows that it is stale. */
  readonly digest: string;
  /** The words that came up more than once, with a space on each side. */
  readonly vocabulary: string;
  /** What a whole utterance means. */
  readonly meanings: Weights;
  /** Whether words that fit a template, among others, are meant as it takes them. */
  readonly surroundings: Weights;
}

export interface Guess {
  readonly label: string;
  readonly chance: number;
}

/** A weight is stored as a whole number of these. */
export const WEIGHT_STEP = 1 / 8;

/** FNV-1a. */
export function hashOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < feature.length; index++) {
    hash = Math.imul(hash ^ feature.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** What each feature counts for, so that a long utterance is no surer than a short one. */
export function shareOf(features: number): number {
  return 1 / Math.sqrt(features);
}

function firstAtLeast(sorted: Uint32Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The chance of every label. */
export function classify(weights: Weights, features: readonly string[]): Map<string, number> {
  const { labels, hashes, indexes, values } = weights;
  const sums = labels.map(() => 0);
  features.map(hashOf).forEach((hash) => {
    for (let at = firstAtLeast(hashes, hash); hashes[at] === hash; at++) {
      const index = indexes[at] ?? 0;
      sums[index] = (sums[index] ?? 0) + (values[at] ?? 0);
    }
  });
  const odds = sums.map((sum) => Math.exp(sum * WEIGHT_STEP * shareOf(features.length)));
  const total = odds.reduce((one, other) => one + other);
  return new Map(labels.map((label, index) => [label, (odds[index] ?? 0) / total]));
}
