import { matches, type Face } from '../rules/dice';
import { diceInPlay, onesAreWild, type Bid, type Round, type View } from '../rules/round';
import { MAX_DICE, MAX_SEATS } from '../rules/rule-sets';

const ROW = MAX_SEATS * MAX_DICE + 1;

function tailsFor(chance: number): Float64Array {
  const tails = new Float64Array(ROW * ROW);
  for (let dice = 0; dice < ROW; dice++) {
    const row = dice * ROW;
    tails[row] = 1;
    for (let hits = 1; hits <= dice; hits++) {
      tails[row + hits] =
        chance * tails[row - ROW + hits - 1]! + (1 - chance) * tails[row - ROW + hits]!;
    }
  }
  return tails;
}

const [ALONE, WITH_ONES] = [1 / 6, 1 / 3];
const [TAILS_ALONE, TAILS_WITH_ONES] = [tailsFor(ALONE), tailsFor(WITH_ONES)];

/** The chance that one unseen die counts for a face. */
export function chancePerDie(round: Round, face: Face): number {
  return onesAreWild(round) && face !== 1 ? WITH_ONES : ALONE;
}

/** The chance that at least `hits` of some dice count, given a `chancePerDie`. */
export function atLeast(hits: number, dice: number, chance: number): number {
  if (hits <= 0) return 1;
  if (hits > dice) return 0;
  return (chance === ALONE ? TAILS_ALONE : TAILS_WITH_ONES)[dice * ROW + hits]!;
}

export function exactly(hits: number, dice: number, chance: number): number {
  return atLeast(hits, dice, chance) - atLeast(hits + 1, dice, chance);
}

/** The chance of each total of two counts, from the chances of each. */
export function convolve(one: readonly number[], other: readonly number[]): number[] {
  const sums = Array<number>(one.length + other.length - 1).fill(0);
  for (let count = 0; count < one.length; count++) {
    for (let more = 0; more < other.length; more++)
      sums[count + more]! += one[count]! * other[more]!;
  }
  return sums;
}

export function held(view: View, face: Face): number {
  const wild = onesAreWild(view);
  let count = 0;
  for (const die of view.hand) if (matches(die, face, wild)) count++;
  return count;
}

export function unseenDice(view: View): number {
  return diceInPlay(view) - view.hand.length;
}

/** How many of a face this seat should expect on the whole table, from its own dice alone. */
export function expectedCount(view: View, face: Face): number {
  // The nudge keeps a whole number whole when it is rounded down.
  return held(view, face) + unseenDice(view) * chancePerDie(view, face) + 1e-9;
}

/** The chance that the count equals the bid, from this seat's own dice alone. */
export function chanceExact(view: View, { quantity, face }: Bid): number {
  return exactly(quantity - held(view, face), unseenDice(view), chancePerDie(view, face));
}

/** The chance that a bid is true, from this seat's own dice alone. */
export function chanceTrue(view: View, { quantity, face }: Bid): number {
  return atLeast(quantity - held(view, face), unseenDice(view), chancePerDie(view, face));
}
