import { isOver } from '../../match/modes';
import { streakBefore } from '../../player/daily';
import { HOSTS } from '../hosts';
import { recap } from '../recap';
import { matchInPlay, unfinished } from '../state';
import { ask, note, say, type Situation, type Step } from '../step';

/** The first launch of a day mentions the daily deal, on the way back to the table. */
export function launch({ state, now, dayOf, millisecondsAway }: Situation): Step {
  const acts = recap(state, millisecondsAway);
  const match = matchInPlay(state);
  const today = match && dayOf(now);
  if (!match || !today || dayOf(state.conversation.heardAt) >= today) return say(state, ...acts);
  const begun = Math.max(state.player.daily?.day ?? 0, unfinished(state, 'daily')?.stage ?? 0);
  if (begun >= today) return say(state, ...acts);
  if (HOSTS[match.mode].recalls)
    return isOver(match) ? ask(state, 'daily', ...acts) : say(state, ...acts, note('oldDeal'));
  const welcomed = acts[0]?.act === 'note' && acts[0].note === 'welcomeBack';
  return say(state, ...acts.toSpliced(Number(welcomed), 0, note('dailyReady')));
}

export function aboutDaily({ state, dayOf, now }: Situation): Step {
  const [{ daily }, today] = [state.player, dayOf(now)];
  return daily && daily.day >= today
    ? say(state, { act: 'dailyResult', again: true })
    : say(state, { act: 'dailyWaiting', streak: streakBefore(daily, today) });
}
