import { isMistake, judge } from '../bots/advice';
import type { OpenMatch } from '../match/match';
import type { Bid, Move, Round } from '../rules/round';
import type { RuleSet } from '../rules/rule-sets';
import type { Showdown } from '../rules/showdown';
import { noteRound, type Habits } from './habits';

/** One of the player's moves, as it looked from their seat. */
export interface JudgedMove {
  readonly set: RuleSet;
  readonly round: number;
  readonly over: Bid | null;
  readonly move: Move;
  readonly better: Move | null;
  readonly merit: number;
  readonly cost: number;
}

interface Extremes {
  readonly best: JudgedMove | null;
  readonly worst: JudgedMove | null;
}

/** The player's latest finished game. */
export interface Review extends Extremes {
  /** Dice lost by a wrong call, and by a bid that was caught, unless it was a hint. */
  readonly lost: { readonly calling: number; readonly bidding: number };
}

/** What is noted during a match. */
export interface Notes extends Extremes {
  /** The places in this round's bids that came with a tell. */
  readonly slips: readonly number[];
  readonly tookBack: boolean;
  /** The moves that the host suggested, each as its `hintKey`. */
  readonly hints: readonly string[];
  /** The last round that `best` and `worst` already cover. */
  readonly judged: number;
}

export const NO_NOTES: Notes = {
  best: null,
  worst: null,
  hints: [],
  judged: 0,
  slips: [],
  tookBack: false,
};

export function hintKey({ round, bids }: Pick<Round, 'round' | 'bids'>, move: Move): string {
  const made = move.move === 'bid' ? `${move.quantity}x${move.face}` : move.move;
  return `${round}.${bids.length}:${made}`;
}

interface Choice {
  /** How many bids came before it. */
  readonly place: number;
  readonly move: Move;
  readonly hinted: boolean;
}

/** The player's moves in a round. */
function choicesIn({ round, bids, call, caller }: Showdown, { hints }: Notes): Choice[] {
  const moves = bids.map(({ quantity, face }): Move => ({ move: 'bid', quantity, face }));
  return [...moves, { move: call }].flatMap((move, place) => {
    const hinted = hints.includes(hintKey({ round, bids: bids.slice(0, place) }, move));
    return (bids[place]?.seat ?? caller) === 0 ? { place, move, hinted } : [];
  });
}

function judgedIn({ game: { rules } }: OpenMatch, showdown: Showdown, notes: Notes): JudgedMove[] {
  const { round, palificoRound, hands } = showdown;
  const seen = { rules, round, palificoRound, dice: hands.map(({ length }) => length), seat: 0 };
  const unhinted = choicesIn(showdown, notes).filter(({ hinted }) => !hinted);
  return unhinted.map(({ place, move }) => {
    const bids = showdown.bids.slice(0, place);
    const { merit, cost, better } = judge({ ...seen, bids, hand: hands[0] ?? [] }, move);
    const standing = bids.at(-1);
    const over = standing ? { quantity: standing.quantity, face: standing.face } : null;
    const rounded = { merit: Number(merit.toFixed(2)), cost: Number(cost.toFixed(2)) };
    return { set: rules.set, round, over, move, better, ...rounded };
  });
}

/** Judging needs the hard bot, so it waits for the end of the match. A hint is never judged. */
export function reviewOf(table: OpenMatch, notes: Notes): Review {
  const losses = table.rounds.filter(({ loser }) => loser === 0);
  const unaided = losses.filter((showdown) => !choicesIn(showdown, notes).at(-1)?.hinted);
  const calling = unaided.filter(({ caller }) => caller === 0).length;
  // However sound, a move from a lost round is no answer to "why did I lose?".
  const isGood = ({ better, round }: JudgedMove): boolean =>
    !better && !losses.some((lost) => lost.round === round);
  const extremes = table.rounds
    .filter(({ round }) => round > notes.judged)
    .flatMap((showdown) => judgedIn(table, showdown, notes))
    .reduce<Extremes>(
      ({ best, worst }, move) => ({
        best: isGood(move) && (!best || move.merit > best.merit) ? move : best,
        worst: isMistake(move) && (!worst || move.cost > worst.cost) ? move : worst,
      }),
      { best: notes.best, worst: notes.worst },
    );
  return { ...extremes, lost: { calling, bidding: unaided.length - calling } };
}

export function habitsAfter(habits: Habits, { game, rounds }: OpenMatch, notes: Notes): Habits {
  return rounds.reduce((noted, showdown) => {
    const hinted = choicesIn(showdown, notes).flatMap(({ place, hinted }) => (hinted ? place : []));
    return noteRound(noted, game.rules, showdown, hinted);
  }, habits);
}
