import { hasPlayed, streakBefore, type DailyResult } from '../../player/daily';
import { say, type Situation, type Step } from '../step';
import type { DailyAct } from './acts';

/** What became of a day's deal, if it has been played. */
export function resultOn(last: DailyResult | null, day: number): DailyAct | null {
  if (last?.day === day) return { act: 'dailyResult', again: true };
  return hasPlayed(last, day) ? { act: 'dailyPlayed', score: last?.scores[day] ?? null } : null;
}

/** The news that a streak has not lasted until `day`. One day alone is no streak. */
export function streakEnded(last: DailyResult | null, day: number): DailyAct[] {
  const ended = last && last.streak > 1 && streakBefore(last, day).streak === 0;
  return ended ? [{ act: 'streakEnded', days: last.streak }] : [];
}

function waiting(last: DailyResult | null, today: number): DailyAct[] {
  if (hasPlayed(last, today)) return [];
  const { streak } = streakBefore(last, today);
  return [...streakEnded(last, today), { act: 'dailyWaiting', streak }];
}

export function aboutDaily({ state, dayOf, now }: Situation): Step {
  const [{ daily }, today] = [state.player, dayOf(now)];
  const result = resultOn(daily, today);
  return result ? say(state, result) : say(state, ...waiting(daily, today));
}

export function aboutWeek({ state, dayOf, now }: Situation): Step {
  const today = dayOf(now);
  return say(state, { act: 'dailyWeek', today }, ...waiting(state.player.daily, today));
}
