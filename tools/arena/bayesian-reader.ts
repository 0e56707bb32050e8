import { atLeast, chancePerDie, convolve, held, unseenDice } from '../../lambda/bots/odds';
import { bidMove, LIAR } from '../../lambda/bots/sensible';
import { quantityNeeded } from '../../lambda/rules/bids';
import { FACES, type Face } from '../../lambda/rules/dice';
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

const COUNTS = Array.from({ length: MAX_DICE + 1 }, (_, count) => count);
const NO_DOUBTS = COUNTS.map(() => 1);
const scratch = new Float64Array(handsOf(MAX_DICE, false).chances.length);

/** The chance that a seat calls a bid, by the number of matching dice that it holds. */
type Calling = (view: View, seat: Seat, bid: Bid) => readonly number[];

function callingOf({ threshold, softness }: ReaderStyle): Calling {
  const known = new Map<number, number[]>();
  return (view, seat, { quantity, face }) => {
    const [unseen, chance] = [diceInPlay(view) - view.dice[seat]!, chancePerDie(view, face)];
    const key = (quantity * 100 + unseen) * 10 + Math.round(1 / chance);
    if (!known.has(key)) {
      const truths = COUNTS.map((count) => atLeast(quantity - count, unseen, chance));
      known.set(
        key,
        truths.map((truth) => 1 / (1 + Math.exp((truth - threshold) / softness))),
      );
    }
    return known.get(key)!;
  };
}

/** By face and hand, the chance that the hand bids on that face. */
function preferencesOf(style: ReaderStyle, counts: readonly Uint8Array[]): number[][] {
  const powers = COUNTS.map((count) => style.favour ** count);
  const appeals = counts.map((ofFace) => [...ofFace].map((count) => powers[count]!));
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
  calling: Calling,
  preferences: readonly (readonly number[])[],
  view: View,
  seat: Seat,
): number[][] {
  const dice = view.dice[seat]!;
  const { matching: counts, chances: rolled } = handsOf(dice, onesAreWild(view));
  const weights = scratch.subarray(0, rolled.length);
  weights.set(rolled);
  view.bids.forEach((bid, turn) => {
    if (bid.seat !== seat) return;
    const raised = view.bids[turn - 1];
    const passes = raised ? calling(view, seat, raised).map((call) => 1.02 - call) : NO_DOUBTS;
    const [ofRaised, preference] = [counts[(raised ?? bid).face - 1]!, preferences[bid.face - 1]!];
    for (let hand = 0; hand < weights.length; hand++) {
      weights[hand]! *= preference[hand]! * passes[ofRaised[hand]!]!;
    }
  });
  return counts.map((ofFace) => {
    const chances = Array<number>(dice + 1).fill(0);
    for (let hand = 0; hand < weights.length; hand++) chances[ofFace[hand]!]! += weights[hand]!;
    const total = chances.reduce((sum, chance) => sum + chance);
    return chances.map((chance) => chance / total);
  });
}

/** A player that weighs each other hand by its bids and looks one move ahead. */
export function bayesianReader(style: ReaderStyle = USUAL_READER): Player {
  const calling = callingOf(style);
  const known = new Map<readonly Uint8Array[], number[][]>();
  return (view, _reads, random) => {
    const other = nextSeat(view, view.seat);
    const holdingsAt = (seat: Seat): number[][] => {
      const counts = handsOf(view.dice[seat]!, onesAreWild(view)).matching;
      if (!known.has(counts)) known.set(counts, preferencesOf(style, counts));
      return holdingsOf(calling, known.get(counts)!, view, seat);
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
    const truthOf = (face: Face, needed: number): number => {
      const tail = tails[face - 1]!;
      return needed < tail.length ? tail[Math.max(needed, 0)]! : 0;
    };
    const worthOfCall = ({ quantity, face }: Bid): number =>
      holdings[face - 1]!.reduce((sum, chance, count) => {
        const truth = truthOf(face, quantity - held(view, face) - count);
        return sum + chance * ((1 - truth) * style.reward - truth);
      }, 0);
    const worthOfBid = (bid: Bid): number => {
      const [chances, calls] = [holdings[bid.face - 1]!, calling(view, other, bid)];
      const needed = bid.quantity - held(view, bid.face);
      let sum = 0;
      for (let count = 0; count < chances.length; count++) {
        const truth = truthOf(bid.face, needed - count);
        const called = calls[count]!;
        const later = (1 - called) * style.foresight;
        sum +=
          chances[count]! *
          (truth * (called * style.reward + later) - (1 - truth) * (called + later));
      }
      return sum;
    };
    const standing = standingBid(view);
    let best = LIAR;
    let bestWorth = standing ? worthOfCall(standing) : -2;
    for (const face of FACES) {
      const lowest = quantityNeeded(view, face) ?? Infinity;
      const most = held(view, face) + unseenDice(view);
      for (let quantity = lowest; quantity <= most; quantity++) {
        const bid = { quantity, face };
        const tieBreak = random() * 1e-6;
        const worth = worthOfBid(bid) + tieBreak;
        if (worth > bestWorth) [best, bestWorth] = [bidMove(bid), worth];
      }
    }
    return best;
  };
}
