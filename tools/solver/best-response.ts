import { CALL, movesAfter, otherSide, settle, sideToMove } from './duel';
import type { Duel, Side } from './duel';

/** The chance of each move in `movesAfter`, for a hand of the side to move after some rungs. */
export type Strategy = (history: readonly number[], hand: number) => ArrayLike<number>;

/** What `side` wins on average by the best reply to the other side's strategy. */
function bestResponse(duel: Duel, side: Side, strategy: Strategy): number {
  const hands = duel.rolls[side].length;
  const valuesAt = (history: readonly number[], reach: Float64Array): Float64Array => {
    const isOwnTurn = sideToMove(history) === side;
    const standing = history.at(-1);
    const values = new Float64Array(hands).fill(isOwnTurn ? -Infinity : 0);
    const mixes = Array.from(reach, (chance, hand) =>
      !isOwnTurn && chance > 0 ? strategy(history, hand) : [],
    );
    movesAfter(duel, standing).forEach((move, index) => {
      const onward = isOwnTurn
        ? reach
        : reach.map((chance, hand) => chance * (mixes[hand]![index] ?? 0));
      if (!onward.some((chance) => chance > 0)) return;
      const after =
        move === CALL
          ? settle(duel, side, standing!, !isOwnTurn, onward, new Float64Array(hands))
          : valuesAt([...history, move], onward);
      for (let hand = 0; hand < hands; hand++) {
        values[hand] = isOwnTurn
          ? Math.max(values[hand]!, after[hand]!)
          : values[hand]! + after[hand]!;
      }
    });
    return values;
  };
  const dealt = Float64Array.from(duel.rolls[otherSide(side)], ({ chance }) => chance);
  const values = valuesAt([], dealt);
  return duel.rolls[side].reduce((sum, { chance }, hand) => sum + chance * values[hand]!, 0);
}

/** The true value of the round to the opener lies between these, whatever the strategy. */
export interface Bounds {
  /** What the strategy is sure of as the opener. */
  readonly least: number;
  /** The most it gives up to an opener. */
  readonly most: number;
}

export function boundsOf(duel: Duel, opener: Strategy, other: Strategy = opener): Bounds {
  return { least: -bestResponse(duel, 1, opener), most: bestResponse(duel, 0, other) };
}

/** What best replies gain in the two seats together, where a round is worth +1 or -1. */
export function exploitabilityOf({ least, most }: Bounds): number {
  return most - least;
}
