import { legalBids } from '../rules/bids';
import { FACES } from '../rules/dice';
import { standingBid, type Bid, type Move, type View } from '../rules/round';
import { refuseCall } from '../rules/showdown';
import { held, unseenDice } from './odds';

export const LIAR: Move = { move: 'liar' };
export const CALZA: Move = { move: 'calza' };

export function bidMove({ quantity, face }: Bid): Move {
  return { move: 'bid', quantity, face };
}

/**
 * The legal moves that the seat's own hand does not show to be absurd, calls first and then bids
 * from the lowest. Never empty. Every level chooses among these.
 */
export function sensibleMoves(view: View): Move[] {
  const standing = standingBid(view);
  const unseen = unseenDice(view);
  const most = FACES.map((face) => held(view, face) + unseen);
  const isPossible = (bid: Bid): boolean => bid.quantity <= most[bid.face - 1]!;
  if (standing && !isPossible(standing)) return [LIAR];
  const legal = legalBids(view);
  const missing = standing ? standing.quantity - held(view, standing.face) : -1;
  const moves = [
    ...(missing > 0 ? [LIAR] : []),
    ...(missing >= 0 && !refuseCall(view, 'calza') ? [CALZA] : []),
    ...legal.filter(isPossible).map(bidMove),
  ];
  // Cornered by a proven bid: a call is sure to lose, while a hopeless raise may yet be raised.
  return moves.length > 0 ? moves : [legal[0] ? bidMove(legal[0]) : LIAR];
}
