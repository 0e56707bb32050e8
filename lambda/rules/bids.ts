import { FACES, type Face } from './dice';
import { diceInPlay, nextSeat, sameBid, standingBid } from './round';
import type { Bid, Round, Seat } from './round';
import { MAX_DICE, MAX_SEATS } from './rule-sets';

export const BID_FAULTS = [
  'noDice',
  'tooMany',
  'aceOpening',
  'faceLocked',
  'sameBid',
  'tooLow',
] as const;
export type BidFault = (typeof BID_FAULTS)[number];

export interface BidRefusal {
  readonly reason: BidFault;
  /** The lowest legal bid of any face, or null when only a call is left. */
  readonly lowest: Bid | null;
  /** The lowest legal bid on the face that was tried, if there is one. */
  readonly lowestOnFace: Bid | null;
}

export function hasAceRules(round: Pick<Round, 'rules' | 'palificoRound'>): boolean {
  return round.rules.set === 'dudo' && !round.palificoRound;
}

/** The fewest dice of a face that may be bid, however many are in play; null if it is barred. */
export function quantityNeeded(round: Round, face: Face): number | null {
  const standing = standingBid(round);
  const aces = hasAceRules(round);
  if (!standing) return aces && face === 1 ? null : 1;
  if (face === standing.face) return standing.quantity + 1;
  if (round.palificoRound) return null;
  if (aces && face === 1) return Math.ceil(standing.quantity / 2);
  if (aces && standing.face === 1) return standing.quantity * 2 + 1;
  return face > standing.face ? standing.quantity : standing.quantity + 1;
}

export function lowestOnFace(round: Round, face: Face): Bid | null {
  const quantity = quantityNeeded(round, face);
  return quantity !== null && quantity <= diceInPlay(round) ? { quantity, face } : null;
}

/** Every bid there can be, lowest first. Aces in Dudo sit just above twice as many sixes. */
function ladder(aces: boolean): readonly Bid[] {
  const bids: Bid[] = [];
  const most = MAX_SEATS * MAX_DICE;
  for (let quantity = 1; quantity <= most * 2; quantity++) {
    if (quantity <= most)
      for (const face of FACES.slice(aces ? 1 : 0)) bids.push({ quantity, face });
    if (aces && quantity % 2 === 0) bids.push({ quantity: quantity / 2, face: 1 });
  }
  return bids;
}

const LADDERS = { plain: ladder(false), aces: ladder(true) };

function bidsWhere(round: Round, fits: (quantity: number, needed: number) => boolean): Bid[] {
  const total = diceInPlay(round);
  const needed = FACES.map((face) => quantityNeeded(round, face) ?? Infinity);
  return LADDERS[hasAceRules(round) ? 'aces' : 'plain'].filter(
    ({ quantity, face }) => quantity <= total && fits(quantity, needed[face - 1] ?? Infinity),
  );
}

/** The lowest legal bid on each face that has one, lowest first. */
export function lowestRaises(round: Round): Bid[] {
  return bidsWhere(round, (quantity, needed) => quantity === needed);
}

export function lowestRaise(round: Round): Bid | null {
  return lowestRaises(round)[0] ?? null;
}

/** Every legal bid, lowest first. */
export function legalBids(round: Round): Bid[] {
  return bidsWhere(round, (quantity, needed) => quantity >= needed);
}

function faultIn(round: Round, bid: Bid): BidFault | null {
  const standing = standingBid(round);
  const needed = quantityNeeded(round, bid.face);
  if (!Number.isInteger(bid.quantity) || bid.quantity < 1) return 'noDice';
  if (bid.quantity > diceInPlay(round)) return 'tooMany';
  if (needed === null) return standing ? 'faceLocked' : 'aceOpening';
  if (standing && sameBid(standing, bid)) return 'sameBid';
  return bid.quantity < needed ? 'tooLow' : null;
}

/** Why a bid may not be made now, or null if it may. */
export function refuseBid(round: Round, bid: Bid): BidRefusal | null {
  const reason = faultIn(round, bid);
  return (
    reason && { reason, lowest: lowestRaise(round), lowestOnFace: lowestOnFace(round, bid.face) }
  );
}

/** The first bid of a round that was out of turn or illegal, or null if all could have been made. */
export function biddingFault(
  round: Round,
  toMove: Seat,
): { readonly index: number; readonly reason: BidFault | 'outOfTurn' } | null {
  for (const [index, bid] of round.bids.entries()) {
    const follower = round.bids[index + 1]?.seat ?? toMove;
    const inTurn = Boolean(round.dice[bid.seat]) && nextSeat(round, bid.seat) === follower;
    const before = { ...round, bids: round.bids.slice(Math.max(index - 1, 0), index) };
    const reason = inTurn ? faultIn(before, bid) : 'outOfTurn';
    if (reason) return { index, reason };
  }
  return null;
}
