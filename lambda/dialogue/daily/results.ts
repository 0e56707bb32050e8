import type { Match } from '../../match/match';
import { isOver } from '../../match/modes';
import { hasPlayed, streakBefore, type DailyResult } from '../../player/daily';
import { matchInPlay, matchOf, type State } from '../state';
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

function streakOn(last: DailyResult | null, day: number): DailyAct[] {
  const { streak: days } = streakBefore(last, day);
  return days > 1 ? [{ act: 'dailyStreak', days }] : [];
}

function waiting(last: DailyResult | null, today: number): DailyAct[] {
  const { streak } = streakBefore(last, today);
  return [...streakEnded(last, today), { act: 'dailyWaiting', streak }];
}

/** The daily deal, finished or not, if it is the game in front of the player. */
function dealInPlay(state: State): Match | null {
  const deal = matchOf(state, 'daily');
  return deal === matchInPlay(state) ? deal : null;
}

export function aboutDaily({ state, dayOf, now }: Situation): Step {
  const [{ daily }, today] = [state.player, dayOf(now)];
  const result = resultOn(daily, today);
  if (result) return say(state, result);
  if (dealInPlay(state)?.stage !== today) return say(state, ...waiting(daily, today));
  return say(state, { act: 'dailyUnderWay' }, ...streakOn(daily, today));
}

/** "What's my score?" and "what's my streak?" may be about the player's own games, or the deal. */
export function aboutRecord(situation: Situation): Step {
  const { state, dayOf, now } = situation;
  const { career, daily } = state.player;
  const record = { act: 'answer', topic: 'record' } as const;
  if (!daily) return say(state, record);
  const { beats } = aboutDaily(situation);
  if (career.played === 0) return say(state, ...beats);
  const deal = dealInPlay(state);
  if (deal && isOver(deal)) return say(state, ...beats, record);
  return say(state, record, ...streakOn(daily, dayOf(now)));
}

export function aboutWeek({ state, dayOf, now }: Situation): Step {
  const [{ daily }, today] = [state.player, dayOf(now)];
  const isWaiting = !hasPlayed(daily, today) && dealInPlay(state)?.stage !== today;
  return say(state, { act: 'dailyWeek', today }, ...(isWaiting ? waiting(daily, today) : []));
}
