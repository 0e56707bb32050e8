import { CLUB_QUESTIONS } from '../club/questions';
import { HOUSE_QUESTIONS } from '../house/questions';
import { MOVE_QUESTIONS } from '../moves/questions';
import { restingQuestion } from '../recap';
import { SETTING_QUESTIONS } from '../settings/questions';
import { ask, note, notUnderstood, say, type Situation, type Step } from '../step';
import { GAME_QUESTIONS } from './games';
import type { Question } from './question';
import { savedForm, type Row, type Rows } from './row';

export type { PlainQuestion, Question } from './question';

export const QUESTIONS: Rows<Question> = {
  ...GAME_QUESTIONS,
  ...MOVE_QUESTIONS,
  ...SETTING_QUESTIONS,
  ...HOUSE_QUESTIONS,
  ...CLUB_QUESTIONS,
};

export const SAVED_QUESTION = savedForm<Question>(() => QUESTIONS);

export function rowOf(question: Question): Row<Question> {
  return QUESTIONS[question.ask] as Row<Question>;
}

/** Whether a yes could do anything. It takes a bare name too, which is all that a session keeps. */
export function isYesOrNo({ ask }: { readonly ask: string }): boolean {
  return Object.entries(QUESTIONS).some(([name, row]) => name === ask && row.yes);
}

/** Whether a question is about a move that has been heard but not yet played. */
export function isClarifying(question: Question): boolean {
  return rowOf(question).kind === 'clarification';
}

export function hearYes(situation: Situation): Step {
  const { state, pending } = situation;
  const { yes, kind } = rowOf(pending);
  if (yes) return yes(situation, pending);
  return kind === 'open' ? notUnderstood(state) : ask(state, pending);
}

export function hearNo(situation: Situation): Step {
  const { state, pending } = situation;
  const { no, kind } = rowOf(pending);
  if (no) return no(situation, pending);
  if (kind === 'open') return notUnderstood(state);
  // With no game in play, what is left to offer is another, and that has been declined.
  const declinesToPlay = pending.ask === restingQuestion(state).ask;
  return declinesToPlay ? ask(state, 'nothing', note('goodbye')) : say(state, note('okay'));
}
