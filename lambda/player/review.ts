import { isMistake } from '../bots/advice';
import type { OpenMatch } from '../match/match';
import type { Move, Round } from '../rules/round';
import type { Showdown } from '../rules/showdown';
import {
  costliest,
  decisionsAt,
  decisionsIn,
  momentOf,
  type Decision,
  type Moment,
} from './moments';

interface Extremes {
  readonly best: Moment | null;
  /** The costliest move, if it was a mistake. */
  readonly worst: Moment | null;
}

/** How one game has gone. */
export interface Review extends Extremes {
  /** Dice lost by a wrong call, and by a bid that was caught, unless it was a hint. */
  readonly lost: { readonly calling: number; readonly bidding: number };
  /** Missing from a review that was saved in format 1 or 2. */
  readonly course?: Course;
}

export const ENDINGS = ['won', 'lost', 'unfinished'] as const;

export interface Course {
  readonly outcome: (typeof ENDINGS)[number];
  /** The moves that the player chose unaided, and what they cost on average. */
  readonly chosen: number;
  readonly meanCost: number;
  /** With no mistake to blame, the unaided move that lost the player's last die. */
  readonly fatal: Moment | null;
  readonly hinted: number;
  readonly lostOnHints: number;
}

/** What is noted during a match. */
export interface Notes extends Extremes {
  /** The places in this round's bids that came with a tell. */
  readonly slips: readonly number[];
  readonly tookBack: boolean;
  /** The moves that the host suggested, each as its `moveKey`. */
  readonly hints: readonly string[];
  /** The calls that were made on a bidder's tell, each as its `moveKey`. */
  readonly onTells: readonly string[];
  /** The last round that `best` and `worst` already cover. */
  readonly judged: number;
}

export const NO_NOTES: Notes = {
  best: null,
  worst: null,
  hints: [],
  onTells: [],
  judged: 0,
  slips: [],
  tookBack: false,
};

export function moveKey({ round, bids }: Pick<Round, 'round' | 'bids'>, move: Move): string {
  const made = move.move === 'bid' ? `${move.quantity}x${move.face}` : move.move;
  return `${round}.${bids.length}:${made}`;
}

export function wasHinted({ view, move }: Decision, { hints }: Notes): boolean {
  return hints.includes(moveKey(view, move));
}

export function wasOnTell({ view, move }: Decision, { onTells }: Notes): boolean {
  return onTells.includes(moveKey(view, move));
}

/** A call on a tell costs nothing, whatever the odds were. */
export function judgedWith(notes: Notes, decision: Decision): Moment {
  const moment = momentOf(decision);
  return wasOnTell(decision, notes) ? { ...moment, cost: 0, better: null } : moment;
}

/** A hint is never held against the player, nor to their credit. */
export function unaidedAt(table: OpenMatch, notes: Notes): Decision[] {
  return decisionsAt(table).filter((decision) => !wasHinted(decision, notes));
}

function outcomeOf({ game: { dice }, rounds }: OpenMatch): Course['outcome'] {
  if (dice[0]) return dice.some((count, seat) => seat > 0 && count > 0) ? 'unfinished' : 'won';
  const last = rounds.at(-1);
  return last?.loser === 0 && last.hands[0]?.length === 1 ? 'lost' : 'unfinished';
}

/** Judging needs the hard bot, so it waits for the end of the match, or for a question. */
export function reviewOf(table: OpenMatch, notes: Notes): Review {
  const losses = table.rounds.filter(({ loser }) => loser === 0);
  const isOwnDoing = (showdown: Showdown): boolean => {
    const last = decisionsIn(table.game.rules, showdown).at(-1);
    return !last || !wasHinted(last, notes);
  };
  const ownLosses = losses.filter(isOwnDoing);
  const calling = ownLosses.filter(({ caller }) => caller === 0).length;
  const unaided = unaidedAt(table, notes);
  const judged = unaided
    .filter(({ view }) => view.round > notes.judged)
    .map((decision) => judgedWith(notes, decision));
  const moments = [notes.best, notes.worst, ...judged].filter((moment) => moment !== null);
  const totalCost = judged.reduce((sum, { cost }) => sum + cost, 0);
  const worst = costliest(moments.filter(isMistake));
  const outcome = outcomeOf(table);
  const endedUnaided = outcome === 'lost' && ownLosses.at(-1) === losses.at(-1);
  // However sound, a move that was followed by the loss of a die makes a poor boast.
  const good = moments.filter(
    ({ better, round }) => !better && !losses.some((lost) => lost.round === round),
  );
  return {
    best: good.toSorted((one, other) => other.merit - one.merit)[0] ?? null,
    worst,
    lost: { calling, bidding: ownLosses.length - calling },
    course: {
      outcome,
      chosen: judged.length,
      meanCost: Math.round((1000 * totalCost) / Math.max(judged.length, 1)) / 1000,
      fatal: (endedUnaided && !worst && judged.at(-1)) || null,
      hinted: decisionsAt(table).length - unaided.length,
      lostOnHints: losses.length - ownLosses.length,
    },
  };
}
