import type { OpenMatch } from '../match/match';
import { dealOfDay } from '../match/modes/daily';
import { parOf } from '../match/play';

/** The latest daily deal that was played to its end. */
export interface DailyResult {
  readonly day: number;
  /** Whether the player kept their dice, round by round. */
  readonly rounds: readonly boolean[];
  /** The dice that the player won with, or 0; and the same for the hard bot. */
  readonly dice: number;
  readonly par: number;
  readonly tookBack: boolean;
  /** Days played in a row. */
  readonly streak: number;
}

/** The days in a row that a game on `day` would add to. */
export function streakBefore(last: DailyResult | null, day: number): number {
  return last?.day === day - 1 ? last.streak : 0;
}

export function dailyAfter(
  last: DailyResult | null,
  table: OpenMatch,
  tookBack: boolean,
): DailyResult {
  const day = table.stage;
  return {
    day,
    rounds: table.rounds.map(({ loser }) => loser !== 0),
    dice: table.game.dice[0] ?? 0,
    par: parOf(dealOfDay(day)),
    tookBack,
    streak: streakBefore(last, day) + 1,
  };
}
