import { lowestRaises } from '../rules/bids';
import { standingBid, type Bid, type Move, type View } from '../rules/round';
import { calledBid } from '../rules/showdown';
import { atLeast, chanceExact, chancePerDie, chanceTrue, held, unseenDice } from './odds';

// The hard bot gives no reasons. These are the facts, by the seat's own dice, that speak for its move.

/** Why a hint is what it is. `chance` is that of the bid in question being true, or exact. */
export type Grounds =
  | { readonly grounds: 'exact' | 'unlikely' | 'noRaise' | 'oftenBluffed'; readonly chance: number }
  /** A call on a likely bid, when the safest raise has only the chance `raise`. */
  | { readonly grounds: 'cornered'; readonly chance: number; readonly raise: number }
  /** A raise over an unlikely bid, which has the chance `then` if its bidder `holds` that many. */
  | {
      readonly grounds: 'backed';
      readonly chance: number;
      readonly holds: number;
      readonly then: number;
    }
  | { readonly grounds: 'passedOn'; readonly chance: number }
  | { readonly grounds: 'bluff' }
  /** An unlikely raise, when a call would fail with the chance `standing`. */
  | { readonly grounds: 'stretch'; readonly held: number; readonly standing: number }
  | { readonly grounds: 'sound'; readonly held: number; readonly chance: number };

/** Why one move was better than another. */
export type Reason =
  | {
      readonly reason: 'exact' | 'likely' | 'unlikely' | 'riskyRaise' | 'safeRaise';
      readonly chance: number;
    }
  | { readonly reason: 'safer'; readonly chance: number; readonly yours: number }
  | { readonly reason: 'backed' | 'oftenBluffed' | 'harder' };

const EVEN = 0.5;
/** A smaller gain in the odds would explain nothing. */
const CLEARLY = 0.05;

function groundsToCall(view: View): Grounds {
  const chance = chanceTrue(view, calledBid(view));
  if (chance < EVEN) return { grounds: 'unlikely', chance };
  const raises = lowestRaises(view).map((bid) => chanceTrue(view, bid));
  if (raises.length === 0) return { grounds: 'noRaise', chance };
  const raise = Math.max(...raises);
  return raise < EVEN
    ? { grounds: 'cornered', chance, raise }
    : { grounds: 'oftenBluffed', chance };
}

/** The least that the bidder would have to hold for the standing bid to be worth believing. */
function groundsToBelieve(view: View, chance: number): Grounds {
  const { seat: bidder, quantity, face } = calledBid(view);
  const theirs = view.dice[bidder] ?? 0;
  const [missing, others] = [quantity - held(view, face), unseenDice(view) - theirs];
  for (let holds = 1; holds <= theirs; holds++) {
    const then = atLeast(missing - holds, others, chancePerDie(view, face));
    if (then >= EVEN) return { grounds: 'backed', chance, holds, then };
  }
  return { grounds: 'passedOn', chance };
}

function groundsToBid(view: View, bid: Bid): Grounds {
  const [over, chance, holding] = [standingBid(view), chanceTrue(view, bid), held(view, bid.face)];
  const standing = over ? chanceTrue(view, over) : 1;
  const oddsSayCall = standing < EVEN && chance < 1 - standing;
  if (oddsSayCall) return groundsToBelieve(view, standing);
  if (holding === 0) return { grounds: 'bluff' };
  if (chance < EVEN && over) return { grounds: 'stretch', held: holding, standing };
  return { grounds: 'sound', held: holding, chance };
}

export function groundsFor(view: View, move: Move): Grounds {
  if (move.move === 'bid') return groundsToBid(view, move);
  if (move.move === 'liar') return groundsToCall(view);
  return { grounds: 'exact', chance: chanceExact(view, calledBid(view)) };
}

function reasonToRaise(view: View, standing: number, better: Move): Reason {
  if (standing >= EVEN) return { reason: 'likely', chance: standing };
  const chance = better.move === 'bid' ? chanceTrue(view, better) : 0;
  return chance > 1 - standing ? { reason: 'safeRaise', chance } : { reason: 'backed' };
}

export function reasonAgainst(view: View, move: Move, better: Move): Reason {
  if (move.move === 'bid' && better.move === 'bid') {
    const [yours, chance] = [chanceTrue(view, move), chanceTrue(view, better)];
    return chance > yours + CLEARLY ? { reason: 'safer', chance, yours } : { reason: 'harder' };
  }
  const over = calledBid(view);
  if (move.move === 'calza' || better.move === 'calza') {
    return { reason: 'exact', chance: chanceExact(view, over) };
  }
  const chance = chanceTrue(view, over);
  if (move.move !== 'bid') return reasonToRaise(view, chance, better);
  if (chance < EVEN) return { reason: 'unlikely', chance };
  const yours = chanceTrue(view, move);
  return yours < EVEN ? { reason: 'riskyRaise', chance: yours } : { reason: 'oftenBluffed' };
}
