import { isOver } from '../../match/modes';
import { hasPlayed, streakBefore, type DailyResult } from '../../player/daily';
import { matchInPlay, matchOf } from '../state';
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

/** "What's my score?" and "what's my streak?" may be about the player's own games, or the deal. */
export function aboutRecord(situation: Situation): Step {
  const { state, dayOf, now } = situation;
  const { career, daily } = state.player;
  const record = { act: 'answer', topic: 'record' } as const;
  if (!daily) return say(state, record);
  const { beats } = aboutDaily(situation);
  if (career.played === 0) return say(state, ...beats);
  const deal = matchOf(state, 'daily');
  if (deal && deal === matchInPlay(state) && isOver(deal)) return say(state, ...beats, record);
  const { streak: days } = streakBefore(daily, dayOf(now));
  return days > 1 ? say(state, record, { act: 'dailyStreak', days }) : say(state, record);
}

export function aboutWeek({ state, dayOf, now }: Situation): Step {
  const today = dayOf(now);
  return say(state, { act: 'dailyWeek', today }, ...waiting(state.player.daily, today));
}
