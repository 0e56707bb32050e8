import { nextSeat, type View } from '../../rules/round';
import { NO_READ, type Read } from '../reads';
import { blend, type Mix } from '../weighing';
import { bookMix, SHIPPED_BOOK } from './book';
import { leanOn } from './lean';
import { networkFor, shippedNetwork } from './network';
import { policyMix } from './policy';

export { valuesOf } from './values';

/** How the hard bot plays this seat. The book is hard to beat, and the network punishes habits. */
export function hardMix(view: View, reads: readonly Read[]): Mix {
  const lean = leanOn(reads[nextSeat(view, view.seat)] ?? NO_READ);
  const solved = lean < 1 ? bookMix(SHIPPED_BOOK, view) : null;
  if (solved && lean === 0) return solved;
  const learnt = policyMix(shippedNetwork(networkFor(view)), view, reads);
  return solved ? blend(solved, learnt, lean) : learnt;
}
