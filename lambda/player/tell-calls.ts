import { atLeast, chancePerDie, held, unseenDice } from '../bots/odds';
import { calledBid } from '../rules/showdown';
import type { BidOn } from './acquaintance';
import type { Decision } from './moments';

/**
 * The judge sees only dice and bids, but the player may have heard the bidder give a bluff away.
 * This is a call on such a bid, which would probably fail without the bidder's dice.
 */
export function isCallOnTell({ view, move }: Decision, told: readonly BidOn[]): boolean {
  if (move.move !== 'liar') return false;
  const { seat, quantity, face } = calledBid(view);
  const others = unseenDice(view) - (view.dice[seat] ?? 0);
  return (
    told.some((bid) => bid.seat === seat && bid.face === face) &&
    atLeast(quantity - held(view, face), others, chancePerDie(view, face)) < 0.5
  );
}
