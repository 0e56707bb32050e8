import type { Character } from '../bots/cast';
import type { Bid, Move } from '../rules/round';
import type { RuleSet } from '../rules/rule-sets';

export interface Score {
  readonly played: number;
  readonly won: number;
}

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

export interface Review {
  readonly best: JudgedMove | null;
  readonly worst: JudgedMove | null;
}

export interface Career extends Score {
  /** Wins in a row, or losses in a row when negative. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly against: Readonly<Partial<Record<Character, Score>>>;
  /** Of the last finished game. */
  readonly review: Review;
}
