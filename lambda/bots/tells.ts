import type { Random } from '../rules/random';
import type { Bid, View } from '../rules/round';
import type { Bot } from './decide';
import type { Strength } from './levels';
import { held } from './odds';

/** The chance of a pet phrase with a bid, and of a telling manner when asked about one. */
const TELL = { bluffing: 0.33, honest: 0.004 };
const SLIP = { bluffing: 0.8, honest: 0.2 };

/** The bidder holds no die that counts for the bid, which anyone can check at the showdown. */
export function isBluff(view: View, bid: Bid): boolean {
  return held(view, bid.face) === 0;
}

/** Whether the bot lets its tell slip with this bid, which it never does on hard. */
export function showsTell(bot: Bot, view: View, bid: Bid, random: Random): boolean {
  if (bot.level === 'hard') return false;
  return random() < (isBluff(view, bid) ? TELL.bluffing : TELL.honest);
}

/** Whether it answers for its bid as it tends to when bluffing. On hard it tosses a coin. */
export function slipsWhenAsked(level: Strength, view: View, bid: Bid, random: Random): boolean {
  if (level === 'hard') return random() < 0.5;
  return random() < (isBluff(view, bid) ? SLIP.bluffing : SLIP.honest);
}
