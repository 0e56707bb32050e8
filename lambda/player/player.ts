import { NO_READ, observe } from '../bots/reads';
import type { Event } from '../match/events';
import type { OpenMatch } from '../match/match';
import { modeOf } from '../match/modes';
import type { ModeName, Name } from '../match/names';
import type { Reads } from '../match/play';
import type { Showdown } from '../rules/showdown';
import { heardBeforeGame, metAfter, tellsAfter } from './acquaintance';
import type { BidOn, LinesHeard, Met, Tells } from './acquaintance';
import { answersAfter, NO_ANSWERS, slipsThisRound, withoutRound, type Answers } from './answers';
import { NO_CAREER, type Career } from './career';
import { NO_COACHING, type Coaching } from './coach';
import type { DailyResult } from './daily';
import { NO_EVENING, type Evening } from './evening';
import { habitsAfter, NO_HABITS, type Habits } from './habits';
import type { Membership } from './membership';
import { decisionsIn } from './moments';
import type { Rating } from './rating';
import { moveKey, NO_NOTES, reviewOf, unaidedAt, wasOnTell } from './review';
import type { Notes, Review } from './review';
import { DEFAULT_DELIVERY, DEFAULT_SETTINGS, type Delivery, type Settings } from './settings';
import { isCallOnTell } from './tell-calls';
import { NO_TOUR, type TourProgress } from './tour';

/** What the host has already taught or offered. */
export interface Experience {
  readonly welcomed: boolean;
  readonly games: number;
  readonly tips: number;
  readonly handRequests: number;
  readonly knowsAces: boolean;
  readonly knowsTour: boolean;
}

/** Everything that the end of a match can change. */
export interface Results {
  readonly career: Career;
  readonly rating: Rating | null;
  readonly tour: TourProgress;
  readonly daily: DailyResult | null;
  readonly evening: Evening;
  readonly review: Review | null;
  readonly habits: Habits;
  readonly met: Met;
}

/** What lasts between games. */
export interface Player extends Results {
  readonly settings: Settings;
  readonly delivery: Delivery;
  readonly experience: Experience;
  readonly coaching: Coaching;
  readonly reads: Reads;
  readonly tells: Tells;
  readonly answers: Answers;
  readonly linesHeard: LinesHeard;
  readonly club: Membership | null;
  readonly notes: Readonly<Partial<Record<ModeName, Notes>>>;
  /** What a mode's latest result replaced, until play goes on, as a correction may yet undo it. */
  readonly earlier: { readonly mode: ModeName; readonly results: Partial<Results> } | null;
}

export const NEWCOMER: Player = {
  settings: DEFAULT_SETTINGS,
  delivery: DEFAULT_DELIVERY,
  experience: {
    welcomed: false,
    games: 0,
    tips: 0,
    handRequests: 0,
    knowsAces: false,
    knowsTour: false,
  },
  career: NO_CAREER,
  rating: null,
  tour: NO_TOUR,
  daily: null,
  evening: NO_EVENING,
  review: null,
  habits: NO_HABITS,
  met: {},
  coaching: NO_COACHING,
  reads: {},
  tells: {},
  answers: NO_ANSWERS,
  linesHeard: [],
  club: null,
  notes: {},
  earlier: null,
};

export function notesOn({ notes }: Player, mode: ModeName): Notes {
  return notes[mode] ?? NO_NOTES;
}

export function withNotes(player: Player, mode: ModeName, changes: Partial<Notes>): Player {
  return {
    ...player,
    notes: { ...player.notes, [mode]: { ...notesOn(player, mode), ...changes } },
  };
}

export function withoutNotes(player: Player, mode: ModeName): Player {
  const others = Object.entries(player.notes).filter(([noted]) => noted !== mode);
  return {
    ...player,
    notes: Object.fromEntries(others),
    answers: withoutRound(player.answers, mode),
  };
}

function readsAfter(reads: Reads, table: OpenMatch, showdown: Showdown): Reads {
  if (!modeOf(table).reads) return reads;
  const learnt = table.names.map((name, seat) => [
    name,
    observe(reads[name] ?? NO_READ, table.game.rules, showdown, seat),
  ]);
  return { ...reads, ...Object.fromEntries(learnt) };
}

function withCallNoted(
  player: Player,
  { mode, game }: OpenMatch,
  showdown: Showdown,
  givenAway: readonly BidOn[],
): Player {
  const call = decisionsIn(game.rules, showdown).at(-1);
  if (!call || !isCallOnTell(call, givenAway)) return player;
  const onTells = [...notesOn(player, mode).onTells, moveKey(call.view, call.move)];
  return withNotes(player, mode, { onTells });
}

/** What any game of the player's own hands teaches the coach and the cast. */
export function lessonsFrom(
  player: Player,
  table: OpenMatch,
): Pick<Results, 'review' | 'habits' | 'met'> {
  const notes = notesOn(player, table.mode);
  const ownWay = unaidedAt(table, notes).filter((decision) => !wasOnTell(decision, notes));
  return {
    review: reviewOf(table, notes),
    habits: habitsAfter(player.habits, ownWay),
    met: metAfter(player.met, table),
  };
}

/** What one mode's games count for. */
export interface Scorer {
  /** What sitting down changes. */
  readonly seated?: (player: Player, table: OpenMatch) => Partial<Player>;
  /** What the end of a game changes. */
  readonly results: (player: Player, table: OpenMatch, now: number) => Partial<Results>;
  /** Takes a win away, where that can come long after `earlier` has been forgotten. */
  readonly unwon?: (player: Player, winner: Name) => Partial<Results>;
}

/** The player, once something has happened at one of their matches. */
export function absorb(before: Player, event: Event, scorer: Scorer, now: number): Player {
  const player = { ...before, earlier: null, answers: answersAfter(before.answers, event) };
  const { table } = event;
  const { mode, game } = table;
  const { slips } = notesOn(player, mode);
  switch (event.event) {
    case 'seated':
      return {
        ...withoutNotes(player, mode),
        ...scorer.seated?.(player, table),
        linesHeard: heardBeforeGame(player.linesHeard),
      };
    case 'dealt':
      return slips.length > 0 ? withNotes(player, mode, { slips: [] }) : player;
    case 'bid':
      return event.tell
        ? withNotes(player, mode, { slips: [...slips, game.bids.length - 1] })
        : player;
    case 'called':
      return player;
    case 'tookBack': {
      const standing = slips.filter((place) => place < game.bids.length);
      return withNotes(player, mode, { tookBack: true, slips: standing });
    }
    case 'showdown': {
      const { showdown } = event;
      const told = slips.flatMap((place) => showdown.bids[place] ?? []);
      const givenAway = [...told, ...slipsThisRound(before.answers, mode)];
      return {
        ...withCallNoted(player, table, showdown, givenAway),
        reads: readsAfter(player.reads, table, showdown),
        tells: tellsAfter(player.tells, table, showdown, told),
      };
    }
    case 'dropped':
    case 'ended': {
      const results = scorer.results(player, table, now);
      const replaced = Object.entries(player).filter(([part]) => part in results);
      const earlier = { mode, results: Object.fromEntries(replaced) };
      // The host offers the tour at the end of the player's first game of their own.
      const knowsTour =
        player.experience.knowsTour || (event.event === 'ended' && 'career' in results);
      return { ...player, ...results, earlier, experience: { ...player.experience, knowsTour } };
    }
    case 'undone': {
      const unwon = event.winner && scorer.unwon?.(player, event.winner);
      const restored = unwon ?? (before.earlier?.mode === mode && before.earlier.results);
      return withNotes({ ...player, ...restored }, mode, { slips: [] });
    }
  }
}

function forgetting(player: Player, blank: Partial<Results>): Player {
  const { earlier } = player;
  return {
    ...player,
    ...blank,
    earlier: earlier && { ...earlier, results: { ...earlier.results, ...blank } },
  };
}

/** The tour and the daily deal are kept, as forgetting them would open what has been played. */
export function withoutScores(player: Player): Player {
  return forgetting(player, { career: NO_CAREER, rating: null, review: null, evening: NO_EVENING });
}

export function withoutTally(player: Player): Player {
  return forgetting(player, { evening: NO_EVENING });
}
