import { nextSeat, type View } from '../../rules/round';
import { bookMix, isEndgame } from './endgame-book';
import { networkFor } from './network';
import { policyMix } from './policy';
import { habitsOf, NO_READ, type Read } from '../reads';
import { shippedBook, shippedNetwork } from '../shipped-data';
import type { Mix } from '../weighing';

/** Log-odds of about 400 to 1. */
const SURELY_PLAIN = 6;

/** The book cannot be beaten, but it does not punish a seat that has shown itself predictable. */
function playsByTheBook(view: View, reads: readonly Read[]): boolean {
  if (!isEndgame(view)) return false;
  return habitsOf(reads[nextSeat(view, view.seat)] ?? NO_READ).plainness < SURELY_PLAIN;
}

/** How the hard bot plays this seat. */
export function hardMix(view: View, reads: readonly Read[]): Mix {
  const solved = playsByTheBook(view, reads) ? bookMix(shippedBook(), view) : null;
  return solved ?? policyMix(shippedNetwork(networkFor(view)), view, reads);
}
