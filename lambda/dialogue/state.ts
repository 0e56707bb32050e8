import { CHARACTERS } from '../bots/cast';
import type { Level } from '../bots/levels';
import type { Read } from '../bots/reads';
import type { Name } from '../match/names';
import type { Career, JudgedMove, Review } from '../player/career';
import type { Delivery, Settings } from '../player/settings';
import type { Cups } from '../rules/cups';
import type { Game } from '../rules/game';
import type { Call, Seat } from '../rules/round';
import { DEFAULT_RULES } from '../rules/rule-sets';
import type { Showdown } from '../rules/showdown';
import type { Reply } from './acts';
import type { Moment, TableKind } from './vocabulary';

/** One game with its secrets. Only a view of it may leave the dialogue. */
export interface Table {
  readonly kind: TableKind;
  readonly names: readonly Name[];
  readonly level: Level;
  readonly game: Game;
  readonly cups: Cups;
  readonly seed: string;
  /** Names the dice stream, so that a redealt round rolls afresh. */
  readonly deals: number;
  /** A call that is waiting for people to count their real dice. */
  readonly call: Call | null;
  /** The rounds that have ended since a person last moved. */
  readonly showdowns: readonly Showdown[];
  /** The latest showdown, with its last bid only, and what it changed. */
  readonly lastRound: (Pick<Game, 'dice' | 'hadPalifico'> & { readonly showdown: Showdown }) | null;
  /** A person has moved, so replacing this game needs their word. */
  readonly begun: boolean;
  /** Since the last move, a bid was heard but not played. */
  readonly tried: boolean;
  /** Seats that have used this round's take-back. */
  readonly tookBack: readonly Seat[];
  /** A bid was taken back, and only another bid may replace it. */
  readonly mustBid: boolean;
  readonly voided: boolean;
  /** How many lines each seat has spoken at each moment, so that none repeats. */
  readonly linesSpoken: Readonly<Record<Moment, readonly number[]>>;
  /** The latest move is kept apart, as it may yet be taken back. */
  readonly review: Review & { readonly latest: JudgedMove | null };
  /** The result has left this table for the career, or has been forgotten. */
  readonly scored: boolean;
}

export type Reads = Readonly<Partial<Record<Name, Read>>>;

/** What the host has already taught or offered. */
export interface Experience {
  readonly welcomed: boolean;
  readonly games: number;
  readonly tips: number;
  readonly handRequests: number;
  readonly knowsAces: boolean;
}

export interface State {
  readonly settings: Settings;
  readonly delivery: Delivery;
  readonly experience: Experience;
  readonly career: Career;
  readonly reads: Reads;
  readonly own: Table | null;
  readonly real: Table | null;
  /** While there is a lesson it is the table in play. */
  readonly lesson: Table | null;
  readonly active: 'own' | 'real';
  /** The real-dice set-up question still to be answered. */
  readonly setUp: 'people' | 'bots' | null;
  /** Goes up whenever the table in play changes, so that a stale move can be refused. */
  readonly tableNumber: number;
  /** When the player last heard the table, in milliseconds since 1970. */
  readonly heardAt: number;
  /** How many requests in a row were not understood. */
  readonly misses: number;
  /** The last reply. Its question is the one that is pending. */
  readonly reply: Reply;
}

export const NEW_PLAYER: State = {
  settings: {
    rules: DEFAULT_RULES,
    level: 'normal',
    opponents: CHARACTERS.slice(0, 3),
    party: { people: 2, bots: [] },
  },
  delivery: { style: 'normal', pace: 0, sounds: true, whisper: true },
  experience: { welcomed: false, games: 0, tips: 0, handRequests: 0, knowsAces: false },
  career: {
    played: 0,
    won: 0,
    streak: 0,
    bestStreak: 0,
    against: {},
    review: { best: null, worst: null },
  },
  reads: {},
  own: null,
  real: null,
  lesson: null,
  active: 'own',
  setUp: null,
  tableNumber: 0,
  heardAt: 0,
  misses: 0,
  reply: { acts: [], question: { ask: 'playedBefore' } },
};

export function tableInPlay(state: State): Table | null {
  return state.lesson ?? state[state.active];
}

export function withTable(state: State, table: Table): State {
  const place = table.kind === 'own' || table.kind === 'real' ? table.kind : 'lesson';
  return { ...state, [place]: table };
}
