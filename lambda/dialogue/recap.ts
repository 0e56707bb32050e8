import { freshShowdowns } from '../match/match';
import { isOver, modeOf } from '../match/modes';
import type { Act, Question } from './acts';
import { matchInPlay, type State } from './state';
import { note } from './step';

const MINUTE = 60_000;
const A_WHILE = 10 * MINUTE;
const LONG_AGO = 6 * 60 * MINUTE;

/** Brings the player back to the table, saying more the longer they were away. */
export function recap(state: State, millisecondsAway: number): Act[] {
  const match = matchInPlay(state);
  if (state.conversation.setUp) return [note('realDice')];
  if (!match) return [note(state.player.experience.welcomed ? 'welcomeBack' : 'welcome')];
  const detail =
    millisecondsAway >= LONG_AGO ? 'everything' : millisecondsAway >= A_WHILE ? 'seats' : 'total';
  const acts: Act[] = detail === 'total' ? [] : [note('welcomeBack')];
  // The session may have dropped while these were being told.
  acts.push(
    ...freshShowdowns(match)
      .map(({ round }): Act => ({ act: 'roundInBrief', round }))
      .slice(-2),
  );
  if (isOver(match))
    return modeOf(match).tutor ? acts : [...acts, { act: 'answer', topic: 'result' }];
  acts.push({ act: 'standing', detail });
  return modeOf(match).realCups ? acts : [...acts, { act: 'hand', aloud: false }];
}

/** The recap for a player who has missed nothing. */
export function whereThingsStand(state: State): Act[] {
  return recap(state, 0).filter(({ act }) => act === 'standing' || act === 'hand');
}

/** What the host asks when nothing more particular is pending. */
export function restingQuestion(state: State): Question {
  const match = matchInPlay(state);
  if (state.conversation.setUp) return { ask: state.conversation.setUp };
  if (!match) return { ask: state.player.experience.welcomed ? 'deal' : 'playedBefore' };
  if (isOver(match)) return { ask: modeOf(match).tutor ? 'deal' : 'playAgain' };
  return { ask: match.call ? 'count' : 'move' };
}
