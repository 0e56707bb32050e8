import type { Random } from '../rules/random';
import type { Move } from '../rules/round';

/** Moves, and how often to play each relative to the others. */
export interface Mix {
  readonly moves: readonly Move[];
  readonly weights: readonly number[];
}

/** Each move that may be played, once, with chances that add up to 1. */
export function chancesOf({ moves, weights }: Mix): (Move & { readonly chance: number })[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return moves
    .map((move, index) => ({ ...move, chance: weights[index]! / total }))
    .filter(({ chance }) => chance > 0);
}

export function isSameMove(one: Move, other: Move): boolean {
  return one.move === 'bid' && other.move === 'bid'
    ? one.quantity === other.quantity && one.face === other.face
    : one.move === other.move;
}

/** The chance that a mix gives to a move. */
export function chanceIn({ moves, weights }: Mix, move: Move): number {
  const weight = weights[moves.findIndex((other) => isSameMove(other, move))] ?? 0;
  return weight / weights.reduce((sum, one) => sum + one);
}

/** Plays `other` for a `share` of the time, and `one` for the rest. */
export function blend(one: Mix, other: Mix, share: number): Mix {
  const moves = [
    ...one.moves,
    ...other.moves.filter((move) => !one.moves.some((known) => isSameMove(known, move))),
  ];
  const weights = moves.map(
    (move) => (1 - share) * chanceIn(one, move) + share * chanceIn(other, move),
  );
  return { moves, weights };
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
