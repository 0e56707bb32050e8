import { FACES, type Face } from '../../rules/dice';
import type { Bid, View } from '../../rules/round';
import { chancePerDie, convolve, exactly, held } from '../odds';

/** For each face from one to six, the chance of each count on the whole table. */
export type Hunches = readonly (readonly number[])[];

/** Keeps a hand with none of the face in the reckoning, since the bid may be a bluff. */
const BLUFF_ALLOWANCE = 0.4;

function countsOf(view: View, face: Face, trust: number): number[] {
  let counts = [...Array<number>(held(view, face)).fill(0), 1];
  view.dice.forEach((dice, seat) => {
    if (seat === view.seat || dice === 0) return;
    const own = view.bids.filter((bid) => bid.seat === seat);
    const onFace = own.filter((bid) => bid.face === face).length;
    const lean = trust * (onFace > 0 ? Math.sqrt(onFace) : own.length > 0 ? -0.25 : 0);
    const weights: number[] = [];
    for (let count = 0; count <= dice; count++) {
      const prior = exactly(count, dice, chancePerDie(view, face));
      weights.push(prior * (count + BLUFF_ALLOWANCE) ** lean);
    }
    const total = weights.reduce((sum, weight) => sum + weight);
    counts = convolve(
      counts,
      weights.map((weight) => weight / total),
    );
  });
  return counts;
}

/** The odds, leaning toward the faces others have bid: not at all at trust 0, fully at 1. */
export function hunchesOf(view: View, trust: number): Hunches {
  return FACES.map((face) => countsOf(view, face, trust));
}

export function seemsExact(hunches: Hunches, { quantity, face }: Bid): number {
  return hunches[face - 1]?.[quantity] ?? 0;
}

export function seemsTrue(hunches: Hunches, { quantity, face }: Bid): number {
  const counts = hunches[face - 1] ?? [];
  let chance = 0;
  for (let count = quantity; count < counts.length; count++) chance += counts[count]!;
  return Math.min(chance, 1);
}
