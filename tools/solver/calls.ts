import type { Hands } from '../../lambda/bots/rolls';
import type { Side } from './side';
import { allocate, combine, product, type Vector } from './vectors';

/** Adds what a call is worth to each own hand. `ifTrue` is 1 for the bidder, -1 for the caller. */
type Caller = (rung: number, ifTrue: number, range: Vector, values: Vector) => void;

/** By face, then by count: 1 for each hand that holds at least so many. */
function masksOf({ dice, matching }: Hands, bytes: number): Vector[][] {
  return matching.map((counts) =>
    Array.from({ length: dice + 1 }, (_, least) =>
      allocate(
        bytes,
        counts.map((count) => Number(count >= least)),
      ),
    ),
  );
}

/** The solver's own showdown. The best response, which checks it, has another in duel.ts. */
export function createCaller({ duel, bytes }: Side, { bytes: otherBytes }: Side): Caller {
  const [ours, theirs] = [masksOf(duel.own, bytes), masksOf(duel.other, otherBytes)];
  const spare = allocate(otherBytes);
  return (rung, ifTrue, range, values) => {
    const { quantity, face } = duel.ladder.bids[rung]!;
    const [holds, otherHolds] = [ours[face - 1]!, theirs[face - 1]!];
    const mass = product(spare, range, otherHolds[0]!, otherBytes);
    // Each further die held adds a step to the value.
    for (let held = 0, before = 0; held <= Math.min(duel.own.dice, quantity); held++) {
      const enough = otherHolds[quantity - held];
      const truth =
        enough === undefined
          ? 0
          : held === quantity
            ? mass
            : product(spare, range, enough, otherBytes);
      const value = ifTrue * (2 * truth - mass);
      if (value !== before) combine(values, values, 1, holds[held]!, value - before, bytes);
      before = value;
    }
  };
}
