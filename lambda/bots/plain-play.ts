import { lowestOnFace } from '../rules/bids';
import { FACES } from '../rules/dice';
import type { Bid, View } from '../rules/round';
import { chanceTrue, expectedCount } from './odds';

/** The bids open to someone who plays by the odds of their own dice and nothing else. */
export interface PlainBids {
  /** One for each face: the lowest raise, or an opening of one under the expected count. */
  readonly all: readonly Bid[];
  readonly likeliest: readonly Bid[];
}

export function plainBids(view: View): PlainBids {
  const isOpening = view.bids.length === 0;
  const all: Bid[] = [];
  let likeliest: Bid[] = [];
  let best = -1;
  for (const face of FACES) {
    const lowest = lowestOnFace(view, face);
    if (!lowest) continue;
    const appeal = isOpening ? expectedCount(view, face) : chanceTrue(view, lowest);
    const bid = isOpening ? { quantity: Math.max(Math.floor(appeal) - 1, 1), face } : lowest;
    all.push(bid);
    if (appeal > best) [best, likeliest] = [appeal, [bid]];
    else if (appeal === best) likeliest.push(bid);
  }
  return { all, likeliest };
}
