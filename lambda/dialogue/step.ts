import type { Act, Note, PlainQuestion, Question, Refusal } from './acts';
import type { State } from './state';

/** What a command is heard against. */
export interface Situation {
  readonly state: State;
  /** The question that this session was last asked. */
  readonly pending: Question;
  /** For a new game, should one be dealt. */
  readonly seed: string;
  readonly millisecondsAway: number;
  /** A move out of the blue, on a table that the player has not heard for over an hour. */
  readonly oldTable: boolean;
}

/** What a command comes to. With no question of its own, it ends on what the table needs next. */
export interface Step {
  readonly state: State;
  readonly acts: readonly Act[];
  readonly question?: Question;
}

export function note(note: Note): Act {
  return { act: 'note', note };
}

export function say(state: State, ...acts: readonly Act[]): Step {
  return { state, acts };
}

export function refuse(state: State, refusal: Refusal): Step {
  return say(state, { act: 'refusal', refusal });
}

export function ask(state: State, question: Question | PlainQuestion, ...acts: Act[]): Step {
  return { state, acts, question: typeof question === 'string' ? { ask: question } : question };
}

export function prefaced(acts: readonly Act[], step: Step): Step {
  return { ...step, acts: [...acts, ...step.acts] };
}

export function notUnderstood(state: State): Step {
  const times = Math.min(state.misses + 1, 3);
  return say({ ...state, misses: times }, { act: 'unclear', times });
}
