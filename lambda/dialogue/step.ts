import type { Event, Played } from '../match/events';
import type { Act, Note, PlainQuestion, Question, Refusal } from './acts';
import { withConversation, withMatch, type State } from './state';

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

/** Something to say, or something that happened at the table and has yet to be told. */
export type Beat = Act | Event;

/** What a command comes to. With no question of its own, it ends on what the table needs next. */
export interface Step {
  readonly state: State;
  readonly beats: readonly Beat[];
  readonly question?: Question;
  /** The words were not understood. */
  readonly missed?: boolean;
  /** The player's record is to be deleted. */
  readonly erases?: boolean;
}

export function note(note: Note): Act {
  return { act: 'note', note };
}

export function say(state: State, ...beats: readonly Beat[]): Step {
  return { state, beats };
}

export function refuse(state: State, refusal: Refusal): Step {
  return say(state, { act: 'refusal', refusal });
}

export function ask(state: State, question: Question | PlainQuestion, ...beats: Beat[]): Step {
  return { state, beats, question: typeof question === 'string' ? { ask: question } : question };
}

export function prefaced(beats: readonly Beat[], step: Step): Step {
  return { ...step, beats: [...beats, ...step.beats] };
}

/** Puts a match in play as it now stands, with what happened to it. */
export function tell(state: State, { match, events }: Played): Step {
  return say(withConversation(withMatch(state, match), { tried: false }), ...events);
}

export function notUnderstood(state: State): Step {
  const times = Math.min(state.conversation.misses + 1, 3);
  return { ...say(state, { act: 'unclear', times }), missed: true };
}
