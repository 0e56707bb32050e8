import { chanceTrue, held } from '../bots/odds';
import { plainBids } from '../bots/plain-play';
import { lowestRaise } from '../rules/bids';
import { standingBid, type Bid, type View } from '../rules/round';
import type { Decision } from './moments';

/** The costliest first: bad calls cost more than bad bids. */
export const HABITS = [
  'callsTooSoon',
  'callsTooLate',
  'alwaysBluffs',
  'overbids',
  'neverBluffs',
] as const;
export type Habit = (typeof HABITS)[number];

export interface Count {
  readonly times: number;
  readonly of: number;
}

/**
 * True counts of the player's unhinted moves. Odds are by the player's own dice.
 * - `callsTooSoon`: `of` calls of liar, `times` on a bid with a fair chance (four in ten or more).
 * - `callsTooLate`: `of` long shots faced (under one in three), `times` raised and not called.
 * - `alwaysBluffs`: `of` bids with a choice of face, `times` on their weakest face: one they had
 *   none of, or fewest of.
 * - `overbids`: `of` bids when a likely one was open, `times` a long shot.
 * - `neverBluffs`: `of` bids with a choice of face, `times` on their best face: one they had most
 *   of, or that made the safest bid.
 */
export interface Evidence extends Count {
  readonly habit: Habit;
  /**
   * The counts are from this many of the latest games. They are `earlier` if the last game added
   * nothing, as when it was played on hints, and `recent` if they include `undated` moves.
   */
  readonly games: number | 'earlier' | 'recent';
}

/** What a move can show. The order is that of a tally. */
const SIGNS = [
  'bestFace',
  'weakestFace',
  'bluff',
  'raisedLongShot',
  'calledTossUp',
  'riskyCall',
  'boldCall',
  'rashCall',
  'needlessRisk',
] as const;
type Sign = (typeof SIGNS)[number];

/** A sign is left out when the move had no chance to show it. */
type Signs = Partial<Record<Sign, boolean>>;

/** For each sign: how many moves showed it, and how many could have. */
type Tally = readonly (readonly [times: number, of: number])[];

export interface Habits {
  /** Every game that has been tallied. The coach tells the time by it. */
  readonly games: number;
  /** A tally for each of the last few games, latest first. */
  readonly latest: readonly Tally[];
  /** Moves from before games were tallied apart, which serve until there are enough newer ones. */
  readonly undated: Tally | null;
}

export const NO_HABITS: Habits = { games: 0, latest: [], undated: null };

const GAMES = { enough: 3, kept: 5 };

/** The chance that a bid is true. */
const ODDS = { remote: 0.15, longShot: 1 / 3, fair: 0.4, even: 0.5, good: 0.6 };

function signsInBid(view: View, bid: Bid): Signs {
  const { all, likeliest } = plainBids(view);
  const hasSafeBid = likeliest.some((plain) => chanceTrue(view, plain) >= ODDS.good);
  const risk = hasSafeBid ? { needlessRisk: chanceTrue(view, bid) < ODDS.longShot } : {};
  const holdings = all.map(({ face }) => held(view, face));
  const [fewest, most] = [Math.min(...holdings), Math.max(...holdings)];
  if (fewest === most) return risk;
  const holding = held(view, bid.face);
  return {
    ...risk,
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

function signsIn({ view, move }: Decision): Signs {
  if (move.move === 'bid') return { ...signsInTiming(view, false), ...signsInBid(view, move) };
  return move.move === 'liar' ? signsInTiming(view, true) : {};
}

/** Adds a game, given the moves that the player chose unaided. */
export function habitsAfter(habits: Habits, decisions: readonly Decision[]): Habits {
  const moves = decisions.map(signsIn);
  const tally: Tally = SIGNS.map((sign) => [
    moves.filter((signs) => signs[sign]).length,
    moves.filter((signs) => sign in signs).length,
  ]);
  const games = habits.games + 1;
  const latest = [tally, ...habits.latest].slice(0, GAMES.kept);
  return { games, latest, undated: games < GAMES.enough ? habits.undated : null };
}

/** The habits as they would be had play begun after that many games. */
export function habitsSince({ games, latest }: Habits, earlier: number): Habits {
  return { games, latest: latest.slice(0, Math.max(games - earlier, 0)), undated: null };
}

function countIn(tallies: readonly (Tally | null)[], sign: Sign): Count {
  const pairs = tallies.map((tally) => tally?.[SIGNS.indexOf(sign)] ?? ([0, 0] as const));
  return {
    times: pairs.reduce((sum, [times]) => sum + times, 0),
    of: pairs.reduce((sum, [, of]) => sum + of, 0),
  };
}

/** Whether a sign was shown at least so many times, and on at least that share of its chances. */
type Shows = (sign: Sign, least: number, share?: number) => boolean;

const TESTS: Record<Habit, { readonly quotes: Sign; readonly holds: (shows: Shows) => boolean }> = {
  callsTooSoon: {
    quotes: 'boldCall',
    holds(shows) {
      // A few close calls are thin evidence beside a bluff on nearly every bid.
      const callsTossUps = shows('calledTossUp', 2, shows('weakestFace', 10, 0.9) ? 0.8 : 0.6);
      return shows('rashCall', 3, 0.2) || (shows('rashCall', 1) && callsTossUps);
    },
  },
  callsTooLate: {
    quotes: 'raisedLongShot',
    // Good players raise over many long shots too, but they also risk a call now and then.
    holds: (shows) =>
      shows('raisedLongShot', 6, 0.75) || (shows('raisedLongShot', 4) && !shows('riskyCall', 1)),
  },
  alwaysBluffs: { quotes: 'weakestFace', holds: (shows) => shows('weakestFace', 6, 0.65) },
  overbids: { quotes: 'needlessRisk', holds: (shows) => shows('needlessRisk', 5, 0.35) },
  neverBluffs: {
    quotes: 'bestFace',
    holds: (shows) =>
      shows('bestFace', 10, 0.9) || (shows('bestFace', 12, 0.5) && !shows('bluff', 1)),
  },
};

export function hasHabit({ latest, undated }: Habits, habit: Habit): boolean {
  return TESTS[habit].holds((sign, least, share = 0) => {
    const { times, of } = countIn([...latest, undated], sign);
    return times >= least && times >= share * of;
  });
}

export function evidenceOf({ latest, undated }: Habits, habit: Habit): Evidence {
  const { quotes } = TESTS[habit];
  const counts = (tally: Tally | null): boolean => countIn([tally], quotes).of > 0;
  const span = counts(undated) ? 'recent' : latest.findLastIndex(counts) + 1;
  const games = counts(latest[0] ?? undated) ? span : 'earlier';
  return { habit, ...countIn([...latest, undated], quotes), games };
}

/** The habit most worth breaking, or null if none is clear. */
export function costliestHabit(habits: Habits): Evidence | null {
  const habit = HABITS.find((each) => hasHabit(habits, each));
  return habit ? evidenceOf(habits, habit) : null;
}
