import { biddingFault, type BidFault } from './bids';
import type { Hand } from './dice';
import { seatsInPlay, type Round, type Seat } from './round';
import { MAX_DICE, MAX_SEATS, MIN_SEATS } from './rule-sets';

export type PositionFault =
  | { readonly fault: 'seats' | 'startingDice' | 'palificoOff' | 'palificoUnearned' }
  | { readonly fault: 'dice' | 'hand' | 'moverOut'; readonly seat: Seat }
  | { readonly fault: 'bid'; readonly index: number; readonly reason: BidFault | 'outOfTurn' };

function isWithin(count: number, least: number, most: number): boolean {
  return Number.isInteger(count) && count >= least && count <= most;
}

/** Who opened is not asked, as a position that is set up may start its bids at any seat. */
function palificoFault(round: Round): PositionFault | null {
  const { rules, dice, palificoRound } = round;
  if (!palificoRound) return null;
  if (rules.set !== 'dudo' || !rules.palifico) return { fault: 'palificoOff' };
  const earned = rules.dice > 1 && dice.includes(1) && seatsInPlay(round).length >= 3;
  return earned ? null : { fault: 'palificoUnearned' };
}

/**
 * Why no game could stand like this, or null if one could. `hands` is by seat, with null or nothing
 * where a hand is not known. A finished game is a position too, with its winner to move.
 */
export function positionFault(
  round: Round,
  toMove: Seat,
  hands: readonly (Hand | null)[] = [],
): PositionFault | null {
  const { rules, dice, bids } = round;
  if (!isWithin(dice.length, MIN_SEATS, MAX_SEATS)) return { fault: 'seats' };
  if (!isWithin(rules.dice, 1, MAX_DICE)) return { fault: 'startingDice' };
  const miscounted = dice.findIndex((count) => !isWithin(count, 0, rules.dice));
  if (miscounted >= 0) return { fault: 'dice', seat: miscounted };
  const misdealt = hands.findIndex((hand, seat) => hand && hand.length !== dice[seat]);
  if (misdealt >= 0) return { fault: 'hand', seat: misdealt };
  if (!dice[toMove]) return { fault: 'moverOut', seat: toMove };
  if (seatsInPlay(round).length === 1 && bids.length > 0) {
    return { fault: 'bid', index: 0, reason: 'outOfTurn' };
  }
  const bidding = biddingFault(round, toMove);
  return palificoFault(round) ?? (bidding && { fault: 'bid', ...bidding });
}
