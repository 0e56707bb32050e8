import { CALL } from '../../lambda/bots/hard/book';
import { FACES } from '../../lambda/rules/dice';
import { addCall, dealtRange, movesAfter, type Duel, type Range, type Strategy } from './duel';

/** What a best response makes of one round, with a win +1 and a loss -1. */
export interface Takings {
  readonly opening: number;
  readonly replying: number;
}

/**
 * The most that the duel's own seat can take from `strategy` in the other seat. It remembers every
 * bid, and walks them with the chance of each hand that it may be facing. A line that the other
 * seat follows less often than `unlikely` ends in a call, and a jump is tried only on likelier
 * lines still. So above 0 the result is a lower bound.
 */
export function bestResponse(duel: Duel, strategy: Strategy, unlikely = 0): Takings {
  const { own, other, ladder } = duel;
  const history: number[] = [];
  // Working space for each depth of the walk, as allocating it would take most of the time.
  const desks = Array.from({ length: ladder.bids.length + 1 }, () => ({
    values: new Float64Array(own.all.length),
    onward: [] as Range[],
  }));

  function ownTurn(range: Range): Float64Array {
    const standing = history.at(-1);
    const best = desks[history.length]!.values.fill(standing === undefined ? -1 : 0);
    if (standing !== undefined) addCall(duel, standing, -1, range, best);
    let reach = 0;
    for (let at = 0; at < range.size; at++) reach += range.reaches[at]!;
    for (const move of movesAfter(duel, standing)) {
      if (move === CALL) continue;
      if (reach < unlikely * Math.ceil((move - (standing ?? move - 1)) / FACES.length) ** 2) break;
      history.push(move);
      const values = otherTurn(range);
      history.pop();
      for (let hand = 0; hand < best.length; hand++) {
        if (values[hand]! > best[hand]!) best[hand] = values[hand]!;
      }
    }
    return best;
  }

  function otherTurn({ hands, reaches, size }: Range): Float64Array {
    const { values: sums, onward } = desks[history.length]!;
    const play = strategy(history);
    const made: number[] = [];
    for (let at = 0; at < size; at++) {
      for (const [move, chance] of play(hands[at]!)) {
        const range = (onward[move - CALL] ??= { ...dealtRange(other), size: 0 });
        if (range.size === 0) made.push(move);
        range.hands[range.size] = hands[at]!;
        range.reaches[range.size++] = reaches[at]! * chance;
      }
    }
    sums.fill(0);
    for (const move of made) {
      const range = onward[move - CALL]!;
      if (move === CALL) addCall(duel, history.at(-1)!, 1, range, sums);
      else {
        history.push(move);
        const values = ownTurn(range);
        history.pop();
        for (let hand = 0; hand < sums.length; hand++) sums[hand]! += values[hand]!;
      }
      range.size = 0;
    }
    return sums;
  }

  const overHands = (values: Float64Array): number =>
    values.reduce((sum, value, hand) => sum + value * own.chances[hand]!, 0);
  return {
    opening: overHands(ownTurn(dealtRange(other))),
    replying: overHands(otherTurn(dealtRange(other))),
  };
}

/** The share of rounds won, over opening and not, and over all the takings given. */
export function shareWon(takings: readonly Takings[]): number {
  const total = takings.reduce((sum, { opening, replying }) => sum + opening + replying, 0);
  return 0.5 + total / (4 * takings.length);
}
