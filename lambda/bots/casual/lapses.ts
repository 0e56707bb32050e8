import { standingBid, type Bid, type Move, type View } from '../../rules/round';
import { expectedCount, held } from '../odds';

/** The ways in which people go wrong. Calling in haste is left out, as it ends the round. */
export const LAPSES = ['eager', 'trusting'] as const;
export type Lapse = (typeof LAPSES)[number];

const OVERREACH = 2;
/** A longer leap would be called before the bidding had come round. */
const LEAP = { opening: 2, raising: 3 };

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
    // Gives away its best face, and bids too many of it as soon as that is no great leap.
    case 'eager': {
      const lowest = bestHeld(view, bids);
      if (!lowest) return undefined;
      const { face } = lowest;
      const [quantity, most] = standing
        ? [Math.floor(expectedCount(view, face)) + OVERREACH, standing.quantity + LEAP.raising]
        : [held(view, face) + 1, LEAP.opening];
      return quantity > most ? lowest : highestUpTo(bids, { quantity, face });
    }
    // Believes the bid, and counts its own dice on top, though the bidder allowed for them.
    case 'trusting': {
      if (!standing) return undefined;
      const { quantity, face } = standing;
      return highestUpTo(bids, { quantity: quantity + Math.max(held(view, face), 1), face });
    }
  }
}
