import type { Rules } from '../rules/rule-sets';
import { pointOnDial, type Strength } from './levels';
import MEASURED from './strengths.json';

/** Someone who plays by the odds of their own dice is rated this, and so is a newcomer. */
export const PLAIN_RATING = 1000;
/** Turns points into log odds: 400 points are odds of ten to one. */
export const PER_POINT = Math.LN10 / 400;
/** At their own level, a player should win this much more than a fair share of games. */
const EDGE = 0.1;

/** The points of the dial at which `npm run strengths` rates the casual bots. */
export const RUNGS = [0, 0.2, 0.4, 0.6, 0.8, 1] as const;

/** What decides how hard a game is, besides the level of its bots. */
export interface Setting {
  readonly rules: Pick<Rules, 'set' | 'dice'>;
  readonly seats: number;
}

/** Puts strengths in order. */
export function rankOf(strength: Strength): number {
  return strength === 'hard' ? 2 : pointOnDial(strength);
}

/** In a throng, weak bots mostly take dice from each other. */
export function sizeOf({ seats }: Setting): 'duel' | 'crowd' | 'throng' {
  return seats === 2 ? 'duel' : seats <= 4 ? 'crowd' : 'throng';
}

/** Ratings at each of the `RUNGS`, which never fall, and of the hard bot. */
function ladderOf(setting: Setting): { readonly dial: readonly number[]; readonly hard: number } {
  return MEASURED.ladders[setting.rules.set][sizeOf(setting)];
}

/** How much of a gap in rating shows in the result: all of it with five dice, and less with few. */
export function skillShown({ rules }: Setting): number {
  return MEASURED.skillShown[rules.dice - 1]!;
}

/** Reads `to` at the place where `from` has a value, between the entries on either side. */
function interpolate(from: readonly number[], to: readonly number[], value: number): number {
  const above = from.findIndex((entry) => entry >= value);
  if (above <= 0) return to.at(above)!;
  const along = (value - from[above - 1]!) / (from[above]! - from[above - 1]!);
  return to[above - 1]! + along * (to[above]! - to[above - 1]!);
}

export function ratingOfBots(setting: Setting, level: Strength): number {
  const { dial, hard } = ladderOf(setting);
  return level === 'hard' ? hard : interpolate(RUNGS, dial, pointOnDial(level));
}

/** The rating of players whose moves, at such a table, cost this much on average. */
export function ratingOfMoves(setting: Setting, meanCost: number): number {
  const { flawless, perCost } = MEASURED.moves[sizeOf(setting)];
  return flawless + perCost * meanCost;
}

/** The bots against which a player of this rating should win a little more than their share. */
export function strengthToSuit(setting: Setting, points = PLAIN_RATING): Strength {
  const share = 1 / setting.seats + EDGE;
  const oddsAgainstEach = (share / (1 - share)) * (setting.seats - 1);
  const wanted = points - Math.log(oddsAgainstEach) / PER_POINT / skillShown(setting);
  const { dial, hard } = ladderOf(setting);
  if (wanted > (dial.at(-1)! + hard) / 2) return 'hard';
  return Math.round(100 * interpolate(dial, RUNGS, wanted)) / 100;
}
