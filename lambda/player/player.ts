import { NO_READ, observe } from '../bots/reads';
import type { Event } from '../match/events';
import type { OpenMatch } from '../match/match';
import { modeOf, type ModeName } from '../match/modes';
import type { Reads } from '../match/play';
import type { Showdown } from '../rules/showdown';
import { careerAfter, NO_CAREER, type Career } from './career';
import { NO_NOTES, NO_REVIEW, reviewOf, type Notes, type Review } from './review';
import { DEFAULT_DELIVERY, DEFAULT_SETTINGS, type Delivery, type Settings } from './settings';

/** What the host has already taught or offered. */
export interface Experience {
  readonly welcomed: boolean;
  readonly games: number;
  readonly tips: number;
  readonly handRequests: number;
  readonly knowsAces: boolean;
}

/** Everything that the end of a match can change. */
export interface Results {
  readonly career: Career;
  readonly review: Review;
}

/** What lasts between games. */
export interface Player extends Results {
  readonly settings: Settings;
  readonly delivery: Delivery;
  readonly experience: Experience;
  readonly reads: Reads;
  readonly notes: Readonly<Partial<Record<ModeName, Notes>>>;
  /** What the latest result replaced, until play goes on, as a correction may yet undo it. */
  readonly earlier: Partial<Results> | null;
}

export const NEWCOMER: Player = {
  settings: DEFAULT_SETTINGS,
  delivery: DEFAULT_DELIVERY,
  experience: { welcomed: false, games: 0, tips: 0, handRequests: 0, knowsAces: false },
  career: NO_CAREER,
  review: NO_REVIEW,
  reads: {},
  notes: {},
  earlier: null,
};

function readsAfter(reads: Reads, table: OpenMatch, showdown: Showdown): Reads {
  if (!modeOf(table).reads) return reads;
  const learnt = table.names.map((name, seat) => [
    name,
    observe(reads[name] ?? NO_READ, table.game.rules, showdown, seat),
  ]);
  return { ...reads, ...Object.fromEntries(learnt) };
}

function resultsOf(player: Player, table: OpenMatch): Partial<Results> {
  if (!modeOf(table).countsFor) return {};
  const review = reviewOf(table, player.notes[table.mode] ?? NO_NOTES);
  return { review, career: careerAfter(player.career, table) };
}

/** The player, once something has happened at one of their matches. */
export function absorb(before: Player, event: Event): Player {
  const player = { ...before, earlier: null };
  const { table } = event;
  switch (event.event) {
    case 'seated': {
      const others = Object.entries(player.notes).filter(([mode]) => mode !== table.mode);
      return { ...player, notes: Object.fromEntries(others) };
    }
    case 'showdown':
      return { ...player, reads: readsAfter(player.reads, table, event.showdown) };
    case 'ended': {
      const results = resultsOf(player, table);
      const replaced = Object.entries(player).filter(([part]) => part in results);
      return { ...player, ...results, earlier: Object.fromEntries(replaced) };
    }
    case 'undone':
      return { ...player, ...before.earlier };
    case 'dealt':
    case 'bid':
    case 'called':
      return player;
  }
}

export function withoutScores(player: Player): Player {
  const blank = { career: NO_CAREER, review: NO_REVIEW };
  return { ...player, ...blank, earlier: player.earlier && { ...player.earlier, ...blank } };
}
