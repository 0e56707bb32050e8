import { chancePerDie, chanceTrue } from '../../lambda/bots/odds';
import { plainBids } from '../../lambda/bots/plain-play';
import { bidMove, LIAR } from '../../lambda/bots/sensible';
import { pick } from '../../lambda/rules/random';
import { diceInPlay, standingBid } from '../../lambda/rules/round';
import type { Player } from './player';

export interface ThresholdStyle {
  /** How often it bids a face at random. */
  readonly whim: number;
  /** Whether the expected count it opens by leaves its own dice unseen. */
  readonly opensBlind: boolean;
}

/** The usual hobby bot: it calls when its own dice make the bid less likely than `threshold`. */
export function thresholdBot(threshold: number, style: Partial<ThresholdStyle> = {}): Player {
  const { whim = 0.1, opensBlind = false } = style;
  return (view, _reads, random) => {
    const standing = standingBid(view);
    if (standing && chanceTrue(view, standing) < threshold) return LIAR;
    const { all, likeliest } = plainBids(view);
    if (all.length === 0) return LIAR;
    const bid = pick(random() < whim ? all : likeliest, random);
    if (standing || !opensBlind) return bidMove(bid);
    const expected = diceInPlay(view) * chancePerDie(view, bid.face) + 1e-9;
    return bidMove({ quantity: Math.max(Math.floor(expected) - 1, 1), face: bid.face });
  };
}
