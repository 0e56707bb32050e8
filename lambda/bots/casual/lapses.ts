import { standingBid, type Bid, type Move, type View } from '../../rules/round';
import { expectedCount, held } from '../odds';

/** The ways in which people go wrong. Calling in haste is left out, as it ends the round. */
export const LAPSES = ['eager', 'trusting'] as const;
export type Lapse = (typeof LAPSES)[number];

const OVERREACH = 2;

type BidMove = Move & Bid;

function bestHeld(view: View, bids: readonly BidMove[]): BidMove | undefined {
  return bids.toSorted((one, other) => held(view, other.face) - held(view, one.face))[0];
}

function highestUpTo(bids: readonly BidMove[], most: Bid): BidMove | undefined {
  return bids.findLast(({ quantity, face }) => face === most.face && quantity <= most.quantity);
}

/** Which of `moves`, lowest first, a lapse leads to, if any. */
export function lapsedMove(lapse: Lapse, view: View, moves: readonly Move[]): Move | undefined {
  const standing = standingBid(view);
  const bids = moves.filter((move) => move.move === 'bid');
  switch (lapse) {
    // Gives away its best face, and bids more of it than it holds, or later than it should expect.
    case 'eager': {
      const face = bestHeld(view, bids)?.face;
      if (!face) return undefined;
      const quantity = standing ? expectedCount(view, face) + OVERREACH : held(view, face) + 1;
      return highestUpTo(bids, { quantity, face });
    }
    // Believes the bid, and counts its own dice on top, though the bidder allowed for them.
    case 'trusting': {
      if (!standing) return undefined;
      const { quantity, face } = standing;
      return highestUpTo(bids, { quantity: quantity + Math.max(held(view, face), 1), face });
    }
  }
}
