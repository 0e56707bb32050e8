import type { Strength } from '../bots/levels';
import {
  PER_POINT,
  PLAIN_RATING,
  ratingOfBots,
  ratingOfMoves,
  skillShown,
} from '../bots/strengths';
import type { Setting } from '../bots/strengths';
import type { Showdown } from '../rules/showdown';
import type { Course } from './review';

/**
 * Mark Glickman's Glicko system, in which each bot at the table is one opponent. Luck swamps a few
 * dozen results, so what the player's moves cost is weighed in beside them.
 */
export interface Rating {
  readonly points: number;
  /** How far off the points may be. The less is known, the more a game moves them. */
  readonly deviation: number;
  readonly games: number;
  /** The most since it settled, and 0 until then. */
  readonly peak: number;
  /** The points before each of the latest games since the rating settled, oldest first. */
  readonly past: readonly number[];
}

/** How a game went for the player. */
export interface Placing extends Setting, Pick<Course, 'chosen' | 'meanCost'> {
  readonly level: Strength;
  /** The bots that went out before the player did. */
  readonly outlasted: number;
}

/** Earlier games leave too much to luck to say much about. */
export const GAMES_TO_SETTLE = 5;

const UNRATED: Rating = { points: PLAIN_RATING, deviation: 250, games: 0, peak: 0, past: [] };
/** People improve, so each game adds this much doubt. */
const DRIFT = 8;
/** How far off a rating from one move may be. So a game's moves count about as much as its result. */
const MOVE_DEVIATION = 800;
const LOWEST = 100;
const GAMES_KEPT = 10;

export function chanceToOutlast(lead: number): number {
  return 1 / (1 + Math.exp(-PER_POINT * lead));
}

/** The last round that the player saw shows who had gone by then, even if they resigned. */
export function outlastedIn(rounds: readonly Showdown[]): number {
  const { hands = [], loser } = rounds.at(-1) ?? {};
  return hands.filter(({ length }, seat) => seat > 0 && length === Number(seat === loser)).length;
}

/** Something that a game showed: how sure it is, as one over a variance, and which way it pulls. */
interface Sign {
  readonly weight: number;
  readonly pull: number;
}

function signInResult(points: number, placing: Placing): Sign {
  const [bots, shown] = [placing.seats - 1, skillShown(placing)];
  const expected = chanceToOutlast(shown * (points - ratingOfBots(placing, placing.level)));
  return {
    weight: bots * (PER_POINT * shown) ** 2 * expected * (1 - expected),
    pull: PER_POINT * shown * (placing.outlasted - bots * expected),
  };
}

function signInMoves(points: number, placing: Placing): Sign {
  const weight = placing.chosen / MOVE_DEVIATION ** 2;
  return { weight, pull: weight * (ratingOfMoves(placing, placing.meanCost) - points) };
}

export function ratingAfter(before: Rating | null, placing: Placing): Rating {
  const { points, deviation, games, peak, past } = before ?? UNRATED;
  const { outlasted, seats } = placing;
  const [result, moves] = [signInResult(points, placing), signInMoves(points, placing)];
  const variance = 1 / (1 / (deviation ** 2 + DRIFT ** 2) + result.weight + moves.weight);
  const moved = Math.round(points + variance * (result.pull + moves.pull));
  // However they came about, a win gains and last place loses.
  const least = outlasted === seats - 1 ? points + 1 : LOWEST;
  const most = outlasted === 0 ? points - 1 : Infinity;
  const now = Math.max(Math.min(moved, most), least);
  return {
    points: now,
    deviation: Math.round(10 * Math.sqrt(variance)) / 10,
    games: games + 1,
    peak: games + 1 < GAMES_TO_SETTLE ? 0 : Math.max(peak, now),
    past: games < GAMES_TO_SETTLE ? [] : [...past, points].slice(-GAMES_KEPT),
  };
}
