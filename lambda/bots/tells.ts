import type { Random } from '../rules/random';
import type { Bid, View } from '../rules/round';
import type { Bot } from './decide';
import { held } from './odds';

const TELL_WHEN_BLUFFING = 0.33;
const TELL_WHEN_HONEST = 0.004;

/** The bidder holds no die that counts for the bid, which anyone can check at the showdown. */
export function isBluff(view: View, bid: Bid): boolean {
  return held(view, bid.face) === 0;
}

/** Whether the bot lets its tell slip with this bid: the one permitted leak, and never on hard. */
export function showsTell(bot: Bot, view: View, bid: Bid, random: Random): boolean {
  if (bot.level === 'hard') return false;
  return random() < (isBluff(view, bid) ? TELL_WHEN_BLUFFING : TELL_WHEN_HONEST);
}
