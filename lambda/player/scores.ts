import type { OpenMatch } from '../match/match';
import { weekOf } from '../match/week';
import type { Moment } from './moments';

/** The daily deals lately finished, by day. One from before deals were scored has null. */
export type Scores = Readonly<Record<number, number | null>>;

export interface Week {
  readonly deals: number;
  readonly total: number;
  /** Of the deals played, or 0 for none. */
  readonly average: number;
}

export const FULL_MARKS = 100;
/** A score halves for each tenth of a die that the average move throws away. */
const HALVING_COST = 0.1;
/** This week, last week, and one to spare for a clock that goes back. */
export const DAYS_KEPT = 21;

/** The dice that the player still had when they resigned, if they did. */
function diceGivenUp({ game, rounds }: OpenMatch): number {
  const lost = rounds.filter(({ loser }) => loser === 0).length;
  return game.rules.dice - lost - (game.dice[0] ?? 0);
}

/** Each die that is given up counts as a move that threw it away, so resigning never pays. */
export function scoreOf(table: OpenMatch, moments: readonly Moment[]): number {
  const givenUp = diceGivenUp(table);
  const cost = moments.reduce((sum, moment) => sum + moment.cost, givenUp);
  return Math.round(FULL_MARKS / 2 ** (cost / (moments.length + givenUp || 1) / HALVING_COST));
}

/** Keeps the days nearest to the new one, so that a wrong clock cannot crowd out the true days. */
export function withScore(scores: Scores, day: number, score: number): Scores {
  const distance = ([other]: [string, unknown]): number => Math.abs(Number(other) - day);
  const nearestFirst = Object.entries({ ...scores, [day]: score }).sort(
    (one, other) => distance(one) - distance(other),
  );
  return Object.fromEntries(nearestFirst.slice(0, DAYS_KEPT));
}

export function weekIn(scores: Scores, week: number): Week {
  const scored = Object.entries(scores).flatMap(([day, score]) =>
    score !== null && weekOf(Number(day)) === week ? [score] : [],
  );
  const total = scored.reduce((sum, score) => sum + score, 0);
  return { deals: scored.length, total, average: Math.round(total / (scored.length || 1)) };
}
