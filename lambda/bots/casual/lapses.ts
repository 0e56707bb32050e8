import { standingBid, type Bid, type Move, type View } from '../../rules/round';
import { chanceTrue, expectedCount, held } from '../odds';

/** The ways in which people go wrong. */
export const LAPSES = ['hasty', 'eager', 'trusting', 'wedded'] as const;
export type Lapse = (typeof LAPSES)[number];

/** Even a hasty player lets a bid pass that is this likely by its own dice. */
const BEYOND_DOUBT = 0.7;

type BidMove = Move & Bid;

function bestHeld(view: View, bids: readonly BidMove[]): BidMove | undefined {
  return bids.toSorted((one, other) => held(view, other.face) - held(view, one.face))[0];
}

function highestUpTo(bids: readonly BidMove[], most: Bid): BidMove | undefined {
  return bids.findLast(({ quantity, face }) => face === most.face && quantity <= most.quantity);
}

/** Which of `moves`, lowest first, a lapse leads to, if any. It can add no move of its own. */
export function lapsedMove(lapse: Lapse, view: View, moves: readonly Move[]): Move | undefined {
  const standing = standingBid(view);
  const bids = moves.filter((move) => move.move === 'bid');
  switch (lapse) {
    // Calls a bid that is only doubtful.
    case 'hasty':
      return standing && chanceTrue(view, standing) < BEYOND_DOUBT
        ? moves.find(({ move }) => move === 'liar')
        : undefined;
    // Likes its dice, and bids one more of them than it should expect.
    case 'eager': {
      const face = bestHeld(view, bids)?.face;
      return face && highestUpTo(bids, { quantity: expectedCount(view, face) + 1, face });
    }
    // Believes the bid, and counts its own dice on top, though the bidder allowed for them.
    case 'trusting': {
      if (!standing) return undefined;
      const { quantity, face } = standing;
      return highestUpTo(bids, { quantity: quantity + Math.max(held(view, face), 1), face });
    }
    // Goes back to the face that it first bid, whatever it has heard since.
    case 'wedded': {
      const first = view.bids.find(({ seat }) => seat === view.seat);
      return bids.find(({ face }) => face === first?.face);
    }
  }
}
