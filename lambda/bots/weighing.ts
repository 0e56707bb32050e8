import type { Random } from '../rules/random';
import type { Move } from '../rules/round';

/** Moves, and how often to play each relative to the others. */
export interface Mix {
  readonly moves: readonly Move[];
  readonly weights: readonly number[];
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - top));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

export function drawIndex(weights: readonly number[], random: Random): number {
  let left = random() * weights.reduce((sum, weight) => sum + weight);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  return index >= 0 ? index : weights.indexOf(Math.max(...weights));
}

export function drawMove({ moves, weights }: Mix, random: Random): Move {
  return moves[drawIndex(weights, random)]!;
}
