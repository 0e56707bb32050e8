import type { Act, Question } from './acts';
import { tableInPlay, type State } from './state';
import { note } from './step';
import { isOver } from './table';
import { isLesson } from './vocabulary';

const MINUTE = 60_000;
const A_WHILE = 10 * MINUTE;
const LONG_AGO = 6 * 60 * MINUTE;

/** Brings the player back to the table, saying more the longer they were away. */
export function recap(state: State, millisecondsAway: number): Act[] {
  const table = tableInPlay(state);
  if (state.setUp) return [note('realDice')];
  if (!table) return [note(state.experience.welcomed ? 'welcomeBack' : 'welcome')];
  const detail =
    millisecondsAway >= LONG_AGO ? 'everything' : millisecondsAway >= A_WHILE ? 'seats' : 'total';
  const acts: Act[] = detail === 'total' ? [] : [note('welcomeBack')];
  // The session may have dropped while these were being told.
  acts.push(...table.showdowns.map((_, index): Act => ({ act: 'roundInBrief', index })).slice(-2));
  if (isOver(table)) return isLesson(table) ? acts : [...acts, { act: 'answer', topic: 'result' }];
  acts.push({ act: 'standing', detail });
  return table.kind === 'real' ? acts : [...acts, { act: 'hand', aloud: false }];
}

/** The recap for a player who has missed nothing. */
export function whereThingsStand(state: State): Act[] {
  return recap(state, 0).filter(({ act }) => act === 'standing' || act === 'hand');
}

/** What the host asks when nothing more particular is pending. */
export function restingQuestion(state: State): Question {
  const table = tableInPlay(state);
  if (state.setUp) return { ask: state.setUp };
  if (!table) return { ask: state.experience.welcomed ? 'deal' : 'playedBefore' };
  if (isOver(table)) return { ask: isLesson(table) ? 'deal' : 'playAgain' };
  return { ask: table.call ? 'count' : 'move' };
}
