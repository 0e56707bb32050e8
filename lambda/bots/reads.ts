import { countMatching } from '../rules/dice';
import { onesAreWild, type Seat } from '../rules/round';
import type { Rules } from '../rules/rule-sets';
import type { Showdown } from '../rules/showdown';

/** What is known of one opponent: a few bounded numbers, saved between games. */
export type Read = readonly number[];

export const NO_READ: Read = [];

const MEMORY = 0.97;

/** The read on a seat after one more showdown. */
export function observe(read: Read, rules: Rules, showdown: Showdown, seat: Seat): Read {
  const hand = showdown.hands[seat] ?? [];
  if (hand.length === 0) return read;
  const wild = onesAreWild({ rules, palificoRound: showdown.palificoRound });
  let [bids = 0, bluffs = 0] = read;
  for (const bid of showdown.bids.filter((placed) => placed.seat === seat)) {
    bids = bids * MEMORY + 1;
    bluffs = bluffs * MEMORY + Number(countMatching(hand, bid.face, wild) === 0);
  }
  return [bids, bluffs].map((tally) => Math.round(tally * 10) / 10);
}
