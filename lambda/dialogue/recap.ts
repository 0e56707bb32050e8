import { freshShowdowns } from '../match/match';
import { isOver, modeOf } from '../match/modes';
import type { Act } from './acts';
import { HOSTS } from './hosts';
import type { Question } from './questions/question';
import { matchInPlay, type State } from './state';
import { note, type Situation } from './step';

const MINUTE = 60_000;
const A_WHILE = 10 * MINUTE;
export const LONG_AGO = 6 * 60 * MINUTE;

export const WHICH_GAME: Act = { act: 'answer', topic: 'game' };

/** Brings the player back to the table, saying more the longer they were away. */
export function recap(
  state: State,
  millisecondsAway: number,
  named = state.matches.length > 1,
): Act[] {
  const match = matchInPlay(state);
  if (state.conversation.setUp) return [note('realDice')];
  if (!match) return [note(state.player.experience.welcomed ? 'welcomeBack' : 'welcome')];
  const detail =
    millisecondsAway >= LONG_AGO ? 'everything' : millisecondsAway >= A_WHILE ? 'seats' : 'total';
  const welcome = [
    ...(detail === 'total' ? [] : [note('welcomeBack')]),
    ...(named || (detail === 'everything' && !HOSTS[match.mode].scored) ? [WHICH_GAME] : []),
  ];
  // The session may have dropped while these were being told.
  const missed = freshShowdowns(match)
    .slice(-2)
    .map(({ round }): Act => ({ act: 'roundInBrief', round }));
  if (isOver(match)) {
    if (modeOf(match).tutor) return [...welcome, ...missed];
    const next = restingQuestion(state).ask === 'ownGame' ? [] : [note('newGameReady')];
    const result: Act[] = detail === 'everything' ? [] : [{ act: 'answer', topic: 'result' }];
    return [...welcome, ...next, ...result];
  }
  const hand: Act[] = modeOf(match).realCups ? [] : [{ act: 'hand', aloud: false }];
  return [...welcome, ...missed, { act: 'standing', detail }, ...hand];
}

/** The recap for a player who has missed nothing. */
export function whereThingsStand(state: State): Act[] {
  return recap(state, 0).filter(({ act }) => act === 'standing' || act === 'hand');
}

/** What the host asks when nothing more particular is pending. */
export function restingQuestion(state: State, justEnded?: Situation): Question {
  const match = matchInPlay(state);
  if (state.conversation.setUp) return state.conversation.setUp;
  if (!match) return { ask: state.player.experience.welcomed ? 'deal' : 'playedBefore' };
  if (isOver(match)) return HOSTS[match.mode].offers(state.player, match, justEnded);
  return { ask: match.call ? 'count' : 'move' };
}
