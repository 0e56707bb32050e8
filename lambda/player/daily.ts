import type { OpenMatch } from '../match/match';
import { parOf } from '../match/par';
import { DAYS_IN_A_WEEK } from '../match/week';
import { costliest, decisionsAt, type Moment } from './moments';
import { judgedWith, type Notes } from './review';
import { scoreOf, withScore, type Scores } from './scores';

export interface Streak {
  /** The days played in it. */
  readonly streak: number;
  /** The latest missed day that it has survived. */
  readonly rested: number | null;
}

/** The latest daily deal that was played to its end, and the days that led up to it. */
export interface DailyResult extends Streak {
  readonly day: number;
  /** Whether the player kept their dice, round by round. */
  readonly rounds: readonly boolean[];
  /** The dice that the player won with, or 0; and the same for the hard bot. */
  readonly dice: number;
  readonly par: number;
  readonly tookBack: boolean;
  /** From 0 to 100, or null for a deal that was finished in format 2. */
  readonly score: number | null;
  /** The move that cost most, if any cost anything. */
  readonly moment: Moment | null;
  /** This day's among them. */
  readonly scores: Scores;
}

const NO_STREAK: Streak = { streak: 0, rested: null };

export function hasPlayed(last: DailyResult | null, day: number): boolean {
  return last !== null && day in last.scores;
}

/** The streak that a deal on `day` would add to. It survives one missed day in any seven. */
export function streakBefore(last: DailyResult | null, day: number): Streak {
  if (!last) return NO_STREAK;
  let { rested } = last;
  for (let between = last.day + 1; between < day; between++) {
    if (hasPlayed(last, between)) continue;
    if (rested !== null && Math.abs(between - rested) < DAYS_IN_A_WEEK) return NO_STREAK;
    rested = between;
  }
  return { streak: last.streak, rested };
}

export function dailyAfter(last: DailyResult | null, match: OpenMatch, notes: Notes): DailyResult {
  const day = match.stage;
  const moments = decisionsAt(match).map((decision) => judgedWith(notes, decision));
  const score = scoreOf(match, moments);
  const { streak, rested } = streakBefore(last, day);
  return {
    day,
    rounds: match.rounds.map(({ loser }) => loser !== 0),
    dice: match.game.dice[0] ?? 0,
    par: parOf(match),
    tookBack: notes.tookBack,
    score,
    moment: costliest(moments),
    scores: withScore(last?.scores ?? {}, day, score),
    streak: streak + 1,
    rested,
  };
}
