import { isOver } from '../../match/modes';
import { hasPlayed } from '../../player/daily';
import { HOSTS } from '../hosts';
import { recap } from '../recap';
import { matchInPlay, unfinished } from '../state';
import { ask, note, say, type Situation, type Step } from '../step';

const LAPSED = { act: 'dailyLapsed' } as const;

/** Takes away a deal whose day has gone without a move in it. Null if no such deal is in play. */
export function lapse({ state: before, now, dayOf }: Situation): Step | null {
  const [match, ...matches] = before.matches;
  if (!match || !HOSTS[match.mode].recalls || match.begun || isOver(match)) return null;
  const today = dayOf(now);
  if (match.stage === today) return null;
  const state = { ...before, matches };
  const isWaiting = !hasPlayed(state.player.daily, today);
  if (isWaiting && !unfinished(state)) return ask(state, 'daily', LAPSED);
  const ready = isWaiting ? [note('dailyReady')] : [];
  return say(state, LAPSED, ...ready, ...recap(state, Infinity, true));
}

/** The first launch of a day mentions the daily deal, on the way back to the table. */
export function launch({ state, now, dayOf, millisecondsAway }: Situation): Step {
  const acts = recap(state, millisecondsAway);
  const match = matchInPlay(state);
  const today = match && dayOf(now);
  if (!match || !today || dayOf(state.conversation.heardAt) === today) return say(state, ...acts);
  if (hasPlayed(state.player.daily, today) || unfinished(state, 'daily')?.stage === today)
    return say(state, ...acts);
  const welcome = acts.filter((act) => act.act === 'note' && act.note === 'welcomeBack');
  if (!HOSTS[match.mode].recalls)
    return say(state, ...acts.toSpliced(welcome.length, 0, note('dailyReady')));
  return isOver(match) ? ask(state, 'daily', ...welcome) : say(state, ...acts, note('oldDeal'));
}
