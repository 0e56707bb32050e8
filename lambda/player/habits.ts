import { chanceTrue, held } from '../bots/odds';
import { plainBids } from '../bots/plain-play';
import { lowestRaise } from '../rules/bids';
import { standingBid, type Bid, type View } from '../rules/round';
import type { Rules } from '../rules/rule-sets';
import type { Showdown } from '../rules/showdown';

export const HABITS = ['callsTooSoon', 'callsTooLate', 'alwaysBluffs', 'neverBluffs'] as const;
export type Habit = (typeof HABITS)[number];

/**
 * True counts of the player's latest unhinted moves; `of` is at most 30. Odds are by the player's
 * own dice.
 * - `callsTooSoon`: `of` calls of liar, `times` on a bid with a fair chance (four in ten or more).
 * - `callsTooLate`: `of` long shots faced (under one in three), `times` raised and not called.
 * - `alwaysBluffs`: `of` bids with a choice of face, `times` on their weakest face: one they had
 *   none of, or fewest of.
 * - `neverBluffs`: `of` bids with a choice of face, `times` on their best face: one they had most
 *   of, or that made the safest bid.
 */
export interface Evidence extends Count {
  readonly habit: Habit;
}

interface Count {
  readonly times: number;
  readonly of: number;
}

/** What a move can show. The order is that of the saved numbers. */
const SIGNS = [
  'bestFace',
  'weakestFace',
  'bluff',
  'raisedLongShot',
  'calledTossUp',
  'riskyCall',
  'boldCall',
  'rashCall',
] as const;
type Sign = (typeof SIGNS)[number];

/** A sign is left out when the move had no chance to show it. */
type Signs = Partial<Record<Sign, boolean>>;

/**
 * For each sign, whether the latest moves that could show it did: the binary digits after a
 * leading 1, newest last. Old play drops out, and what is left can be counted exactly.
 */
export type Habits = readonly number[];

export const NO_HABITS: Habits = [];

const PLAYER = 0;
const REMEMBERED = 30;

/** The chance that a bid is true. */
const ODDS = { remote: 0.15, longShot: 1 / 3, fair: 0.4, even: 0.5, good: 0.6 };

function signsInFace(view: View, bid: Bid): Signs {
  const { all, likeliest } = plainBids(view);
  const holdings = all.map(({ face }) => held(view, face));
  const [fewest, most] = [Math.min(...holdings), Math.max(...holdings)];
  if (fewest === most) return {};
  const holding = held(view, bid.face);
  return {
    bestFace: holding === most || likeliest.some(({ face }) => face === bid.face),
    weakestFace: holding === fewest,
    ...(fewest === 0 && { bluff: holding === 0 }),
  };
}

function signsInTiming(view: View, called: boolean): Signs {
  const standing = standingBid(view);
  if (!standing || !lowestRaise(view)) return {};
  const odds = chanceTrue(view, standing);
  return {
    ...(odds < ODDS.longShot && { raisedLongShot: !called }),
    ...(odds >= ODDS.fair && odds < ODDS.good && { calledTossUp: called }),
    ...(called && {
      riskyCall: odds >= ODDS.remote,
      boldCall: odds >= ODDS.fair,
      rashCall: odds >= ODDS.even,
    }),
  };
}

function digitsOf(habits: Habits, sign: Sign): string {
  return (habits[SIGNS.indexOf(sign)] ?? 1).toString(2).slice(1);
}

function noteMove(habits: Habits, signs: Signs): Habits {
  return SIGNS.map((sign) => {
    const digits = digitsOf(habits, sign) + (sign in signs ? Number(signs[sign]) : '');
    return parseInt(`1${digits.slice(-REMEMBERED)}`, 2);
  });
}

/**
 * Adds the moves of seat 0 in a round with no real cups. `hinted` are the moves to leave out: an
 * index in `bids`, or `bids.length` for the call.
 */
export function noteRound(
  habits: Habits,
  rules: Rules,
  showdown: Showdown,
  hinted: readonly number[],
): Habits {
  const { round, palificoRound, bids, call, caller, hands } = showdown;
  const hand = hands[PLAYER] ?? [];
  if (hand.length === 0) return habits;
  const table = { rules, round, palificoRound, dice: hands.map(({ length }) => length) };
  const movers = [...bids.map(({ seat }) => seat), call === 'liar' ? caller : null];
  return movers.reduce((noted, mover, place) => {
    if (mover !== PLAYER || hinted.includes(place)) return noted;
    const view = { ...table, bids: bids.slice(0, place), seat: PLAYER, hand };
    const bid = bids[place];
    return noteMove(noted, { ...signsInTiming(view, !bid), ...(bid && signsInFace(view, bid)) });
  }, habits);
}

/** The habit most worth breaking, or null if none is clear. Bad calls cost more than bad faces. */
export function costliestHabit(habits: Habits): Evidence | null {
  const count = (sign: Sign): Count => {
    const digits = digitsOf(habits, sign);
    return { times: digits.replaceAll('0', '').length, of: digits.length };
  };
  const shows = (sign: Sign, least: number, share = 0): boolean => {
    const { times, of } = count(sign);
    return times >= least && times >= share * of;
  };
  // A few close calls are thin evidence beside a bluff on nearly every bid.
  const callsTossUps = shows('calledTossUp', 2, shows('weakestFace', 10, 0.9) ? 0.8 : 0.6);
  if (shows('rashCall', 3, 0.2) || (shows('rashCall', 1) && callsTossUps)) {
    return { habit: 'callsTooSoon', ...count('boldCall') };
  }
  // Good players raise over many long shots too, but they also risk a call now and then.
  if (shows('raisedLongShot', 6, 0.75) || (shows('raisedLongShot', 4) && !shows('riskyCall', 1))) {
    return { habit: 'callsTooLate', ...count('raisedLongShot') };
  }
  if (shows('weakestFace', 6, 0.65)) return { habit: 'alwaysBluffs', ...count('weakestFace') };
  if (shows('bestFace', 10, 0.9) || (shows('bestFace', 12, 0.5) && !shows('bluff', 1))) {
    return { habit: 'neverBluffs', ...count('bestFace') };
  }
  return null;
}
