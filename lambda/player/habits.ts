import { chanceTrue, held } from '../bots/odds';
import { plainBids } from '../bots/plain-play';
import { lowestRaises } from '../rules/bids';
import { standingBid, type Bid, type View } from '../rules/round';
import type { Rules } from '../rules/rule-sets';
import type { Showdown } from '../rules/showdown';

/** The costlier first. The order is that of the saved numbers. */
export const HABITS = ['callsTooSoon', 'callsTooLate', 'alwaysBluffs', 'neverBluffs'] as const;
export type Habit = (typeof HABITS)[number];

/**
 * For each habit, the player's latest chances to show it, as the binary digits after a leading 1,
 * the newest last. Old play drops out, and what is left are true counts.
 */
export type Habits = readonly number[];

export const NO_HABITS: Habits = [];

/**
 * Whole counts of the player's latest unhinted moves; `of` is at most 30. Odds are by the player's
 * own dice.
 * - `callsTooSoon`: `of` calls of liar, `times` on a bid at least as likely true as not.
 * - `callsTooLate`: `of` long shots faced (under one in four), `times` raised and not called.
 * - `alwaysBluffs`: `of` bids with a choice of face, `times` on their weakest face: one they had
 *   none of, or fewest of.
 * - `neverBluffs`: `of` bids with a choice of face, `times` on their best face: the one they had
 *   most of, or the one that made the safest bid.
 */
export interface Evidence {
  readonly habit: Habit;
  readonly times: number;
  readonly of: number;
}

const PLAYER = 0;
const REMEMBERED = 30;
const LIKELY = 0.5;
const LONG_SHOT = 0.25;

/** A habit is named once it has shown so many times, and in such a share of its chances. */
const PROOF: Readonly<Record<Habit, { readonly times: number; readonly share: number }>> = {
  callsTooSoon: { times: 3, share: 0.3 },
  callsTooLate: { times: 3, share: 0.5 },
  alwaysBluffs: { times: 6, share: 0.8 },
  neverBluffs: { times: 6, share: 0.85 },
};

/** Whether a move showed each habit that it had the chance to show. */
type Signs = Partial<Record<Habit, boolean>>;

function signsInFace(view: View, bid: Bid): Signs {
  const { all, likeliest } = plainBids(view);
  const holdings = all.map(({ face }) => held(view, face));
  const [fewest, most] = [Math.min(...holdings), Math.max(...holdings)];
  if (fewest === most) return {};
  const holding = held(view, bid.face);
  return {
    alwaysBluffs: holding === fewest,
    neverBluffs: holding === most || likeliest.some(({ face }) => face === bid.face),
  };
}

function signsInTiming(view: View, called: boolean): Signs {
  const standing = standingBid(view);
  if (!standing || lowestRaises(view).length === 0) return {};
  const odds = chanceTrue(view, standing);
  return {
    ...(called && { callsTooSoon: odds >= LIKELY }),
    ...(odds < LONG_SHOT && { callsTooLate: !called }),
  };
}

function digitsOf(saved = 1): string {
  return saved.toString(2).slice(1);
}

function noteMove(habits: Habits, signs: Signs): Habits {
  return HABITS.map((habit, index) => {
    const digit = signs[habit] === undefined ? '' : Number(signs[habit]);
    return parseInt(`1${`${digitsOf(habits[index])}${digit}`.slice(-REMEMBERED)}`, 2);
  });
}

/**
 * Adds the moves of seat 0 in a round played with every hand shown. `hinted` are the moves to
 * leave out: an index in `bids`, or `bids.length` for the call.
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

/** The habit most worth breaking, or null if none has shown clearly. */
export function costliestHabit(habits: Habits): Evidence | null {
  const counts = HABITS.map((habit, index) => {
    const digits = digitsOf(habits[index]);
    return { habit, times: digits.replaceAll('0', '').length, of: digits.length };
  });
  const isProven = ({ habit, times, of }: Evidence): boolean =>
    times >= PROOF[habit].times && times >= PROOF[habit].share * of;
  return counts.find(isProven) ?? null;
}
