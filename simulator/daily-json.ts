import { dealOfDay } from '../lambda/match/modes/daily';
import { parOf } from '../lambda/match/par';
import { hasPlayed, type DailyResult } from '../lambda/player/daily';

/** The `player.daily` of a `--json` line. A deal that was finished in format 2 has no score. */
export interface DailyJson {
  readonly score: number | null;
  readonly par: number;
}

export function dailyJson(last: DailyResult | null, today: number): DailyJson | null {
  if (!last || !hasPlayed(last, today)) return null;
  // Only the latest deal's par is kept, and a change of zone can bring back an earlier day.
  const par = last.day === today ? last.par : parOf(dealOfDay(today));
  return { score: last.scores[today] ?? null, par };
}
