import { habitsOf, type Read } from '../reads';

/** Most people bid what they hold, so the bot starts to lean as soon as it has seen a round. */
const PRESUMPTION = 1.2;
/** What each sign adds. A sound player opens off its best face about half the time. */
const SIGNS = { frankOpening: 0.3, slyOpening: -0.55, bid: 0.05, bluff: -0.4, plainness: 0.25 };
/** However readable it looks, a seat that keeps winning is met with the book. */
const LEAD = { luck: 2, decisive: 4 };

function asShare(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

/** How far to leave sound play so as to punish one opponent: from 0, for a stranger, to 1. */
export function leanOn(read: Read): number {
  if (read.length === 0) return 0;
  const { openings, frankOpenings, bids, bluffs, plainness, lead } = habitsOf(read);
  const readability =
    PRESUMPTION +
    SIGNS.frankOpening * frankOpenings +
    SIGNS.slyOpening * (openings - frankOpenings) +
    SIGNS.bid * bids +
    SIGNS.bluff * bluffs +
    SIGNS.plainness * Math.max(plainness, 0);
  return asShare(readability) * asShare((LEAD.decisive - lead) / (LEAD.decisive - LEAD.luck));
}
