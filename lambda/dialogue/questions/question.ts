import type { LevelChoice } from '../../match/match';
import type { Delivery } from '../../player/settings';
import type { ClubQuestion } from '../club/acts';
import type { HouseQuestion } from '../house/acts';
import type { MoveQuestion } from '../moves/acts';
import type { Dropped, Plan, SetUp } from '../settings/plan';

/** Which game to play, and what to give up. */
export type GameQuestion =
  | { readonly ask: 'nothing' | 'whatNow' | 'startAfresh' }
  | { readonly ask: 'playedBefore' | 'deal' | 'playAgain' | 'ownGame' | 'daily' | 'lesson' }
  | { readonly ask: 'tourTable'; readonly table: number }
  | { readonly ask: 'resign'; readonly drops: Dropped }
  | { readonly ask: 'erase' | 'forget' | 'clearTally' };

export type SettingQuestion =
  | { readonly ask: 'rules' | 'level' | 'opponents' | 'fullVoice' }
  | SetUp
  | { readonly ask: 'dudo' | 'settings'; readonly plan: Plan }
  /** `restart` follows a setting that was saved for the next game. */
  | { readonly ask: 'newGame' | 'restart'; readonly plan: Plan; readonly drops: Dropped }
  | { readonly ask: 'delivery'; readonly delivery: Delivery }
  | { readonly ask: 'tryLevel'; readonly level: LevelChoice };

/** How a reply ends. Asking `nothing` closes the session. */
export type Question = GameQuestion | MoveQuestion | SettingQuestion | HouseQuestion | ClubQuestion;

/** The questions that carry nothing. */
export type PlainQuestion = {
  [Ask in Question['ask']]: { ask: Ask } extends Question ? Ask : never;
}[Question['ask']];

/**
 * What a question is for, which decides what it outlives and how other words are heard meanwhile.
 * Every kind outlives chat.
 * - `open`: the table's own. It is asked again after anything, in any session.
 * - `clarification`: about a move that was heard and not played. "Undo" withdraws it.
 * - `confirmation`: a yes would change or drop something. "Undo" withdraws it.
 * - `choice`: it invites a setting, so a bare "easy" is no passing talk. It outlives a question.
 * - `offer`: something to do next. It outlives a question, help, a miss and a wait.
 */
export type Kind = 'open' | 'clarification' | 'confirmation' | 'choice' | 'offer';
