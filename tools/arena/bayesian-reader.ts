import { atLeast, chancePerDie, convolve, held, unseenDice } from '../../lambda/bots/odds';
import { bidMove, LIAR } from '../../lambda/bots/sensible';
import { quantityNeeded } from '../../lambda/rules/bids';
import { FACES } from '../../lambda/rules/dice';
import {
  diceInPlay,
  nextSeat,
  onesAreWild,
  seatsInPlay,
  standingBid,
} from '../../lambda/rules/round';
import type { Bid, Seat, View } from '../../lambda/rules/round';
import { MAX_DICE } from '../../lambda/rules/rule-sets';
import { handsOf } from '../../lambda/bots/rolls';
import type { Player } from './player';

export interface ReaderStyle {
  /** Others are taken to call near this chance, by their own dice. */
  readonly threshold: number;
  /** How wide "near" is. */
  readonly softness: number;
  /** A bid is taken to be likelier by this factor for each die held of its face. */
  readonly favour: number;
  /** Whether that factor is weighed against the hand's other faces. */
  readonly comparesFaces: boolean;
  /** The share of bids taken to be on a random face. */
  readonly doubt: number;
  /** What it is worth to be called on a true bid; losing a die is worth -1. */
  readonly reward: number;
  /** What a bid that is raised is worth if true, and costs if false. */
  readonly foresight: number;
}

const USUAL_READER: ReaderStyle = {
  threshold: 0.4,
  softness: 0.08,
  favour: 2.5,
  comparesFaces: true,
  doubt: 0.2,
  reward: 1,
  foresight: 0,
};

function chanceOfCall(style: ReaderStyle, view: View, seat: Seat, bid: Bid, count: number): number {
  const unseen = diceInPlay(view) - view.dice[seat]!;
  const truth = atLeast(bid.quantity - count, unseen, chancePerDie(view, bid.face));
  return 1 / (1 + Math.exp((truth - style.threshold) / style.softness));
}

/** By face and hand, the chance that the hand bids on that face. */
function preferencesOf(style: ReaderStyle, counts: readonly Uint8Array[]): Float64Array[] {
  const powers = Array.from({ length: MAX_DICE + 1 }, (_, count) => style.favour ** count);
  const appeals = counts.map((ofFace) => new Float64Array(ofFace).map((count) => powers[count]!));
  const totals = appeals.reduce((sums, ofFace) => sums.map((sum, hand) => sum + ofFace[hand]!));
  const usual = totals.reduce((sum, total) => sum + total) / totals.length;
  return appeals.map((ofFace) =>
    ofFace.map((appeal, hand) => {
      const share = appeal / (style.comparesFaces ? totals[hand]! : usual);
      return (1 - style.doubt) * share + style.doubt / FACES.length;
    }),
  );
}

/** For each face, the chance of each number of matching dice in one seat's hand. */
function holdingsOf(
  style: ReaderStyle,
  preferences: readonly Float64Array[],
  view: View,
  seat: Seat,
): number[][] {
  const dice = view.dice[seat]!;
  const { matching: counts, chances: rolled } = handsOf(dice, onesAreWild(view));
  const weights = rolled.slice();
  view.bids.forEach((bid, turn) => {
    if (bid.seat !== seat) return;
    const raised = view.bids[turn - 1];
    const passes = Array.from({ length: dice + 1 }, (_, count) =>
      raised ? 1.02 - chanceOfCall(style, view, seat, raised, count) : 1,
    );
    const [ofRaised, preference] = [counts[(raised ?? bid).face - 1]!, preferences[bid.face - 1]!];
    for (let hand = 0; hand < weights.length; hand++) {
      weights[hand]! *= preference[hand]! * passes[ofRaised[hand]!]!;
    }
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return counts.map((ofFace) => {
    const chances = Array<number>(dice + 1).fill(0);
    for (let hand = 0; hand < weights.length; hand++) chances[ofFace[hand]!]! += weights[hand]!;
    return chances.map((chance) => chance / total);
  });
}

/** A player that weighs each other hand by its bids and looks one move ahead. */
export function bayesianReader(style: ReaderStyle = USUAL_READER): Player {
  const known = new Map<readonly Uint8Array[], Float64Array[]>();
  return (view, _reads, random) => {
    const other = nextSeat(view, view.seat);
    const holdingsAt = (seat: Seat): number[][] => {
      const counts = handsOf(view.dice[seat]!, onesAreWild(view)).matching;
      if (!known.has(counts)) known.set(counts, preferencesOf(style, counts));
      return holdingsOf(style, known.get(counts)!, view, seat);
    };
    const holdings = holdingsAt(other);
    const rest = seatsInPlay(view)
      .filter((seat) => seat !== view.seat && seat !== other)
      .map(holdingsAt);
    // By face, the chance that the remaining seats hold at least each count.
    const tails = FACES.map((face) => {
      const chances = rest.reduce((sums, seat) => convolve(sums, seat[face - 1]!), [1]);
      for (let count = chances.length - 2; count >= 0; count--)
        chances[count]! += chances[count + 1]!;
      return chances;
    });
    const worthOf = (bid: Bid, outcome: (truth: number, count: number) => number): number => {
      const needed = bid.quantity - held(view, bid.face);
      return holdings[bid.face - 1]!.reduce((sum, chance, count) => {
        const truth = tails[bid.face - 1]![Math.max(needed - count, 0)] ?? 0;
        return sum + chance * outcome(truth, count);
      }, 0);
    };
    const standing = standingBid(view);
    let best = LIAR;
    let bestWorth = standing
      ? worthOf(standing, (truth) => (1 - truth) * style.reward - truth)
      : -2;
    for (const face of FACES) {
      const lowest = quantityNeeded(view, face) ?? Infinity;
      const most = held(view, face) + unseenDice(view);
      for (let quantity = lowest; quantity <= most; quantity++) {
        const bid = { quantity, face };
        const worth = worthOf(bid, (truth, count) => {
          const called = chanceOfCall(style, view, other, bid, count);
          const later = (1 - called) * style.foresight;
          return truth * (called * style.reward + later) - (1 - truth) * (called + later);
        });
        const tieBreak = random() * 1e-6;
        if (worth + tieBreak > bestWorth) [best, bestWorth] = [bidMove(bid), worth + tieBreak];
      }
    }
    return best;
  };
}
