import type { Event, Played } from '../match/events';
import { MODES } from '../match/modes';
import type { Act, Note, Refusal } from './acts';
import type { Kind, PlainQuestion, Question } from './questions/question';
import { activeMode, withConversation, withMatch, type Conversation, type State } from './state';

/** What a command is heard against. */
export interface Situation {
  readonly state: State;
  /** The question that this session was last asked. */
  readonly pending: Question;
  readonly pendingKind: Kind;
  /** It was the last question spoken, and has not merely taken the place of one that lapsed. */
  readonly wasAsked: boolean;
  /** For a new game, should one be dealt. */
  readonly seed: string;
  readonly now: number;
  /** The day of the daily deal that a time falls in. */
  readonly dayOf: (time: number) => number;
  readonly millisecondsAway: number;
  /** The speaker may not know this table: last heard long ago, on another device, or by another. */
  readonly oldTable: boolean;
  /** The words opened the session, so no reply has been heard in it. */
  readonly oneShot: boolean;
  /** A digest of the speaker's id, if Alexa recognised them. */
  readonly voice: string | null;
  readonly surface: 'speaker' | 'screen' | 'browser';
}

/** Something to say, or something that happened and has yet to be told. */
export type Beat = Act | Event;

/** What a command comes to. With no question of its own, it ends on what the table needs next. */
export interface Step {
  readonly state: State;
  readonly beats: readonly Beat[];
  readonly question?: Question;
  /** What became of the words, if they were a move or were not understood. */
  readonly fate?: Conversation['lastSaid'];
  /** The player's record is to be deleted. */
  readonly erases?: boolean;
}

const MISSES_TO_CLOSE = 3;
const STILL_FRESH = 2 * 60_000;

/** Whether the last move was played only a moment ago. */
export function isRecent({ state, now }: Situation): boolean {
  return now - state.conversation.playedAt <= STILL_FRESH;
}

/** Whether nothing has come since, such as a question that was really a bid. */
export function isStraightAfter(situation: Situation): boolean {
  return situation.state.conversation.lastSaid === 'played' && isRecent(situation);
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
  return {
    state,
    beats,
    question: typeof question === 'string' ? ({ ask: question } as Question) : question,
  };
}

export function prefaced(beats: readonly Beat[], step: Step): Step {
  return { ...step, beats: [...beats, ...step.beats] };
}

/** Puts a match in play as it now stands, with what happened to it. */
export function tell(state: State, { match, events }: Played): Step {
  return say(withMatch(state, match), ...events);
}

/** A move was heard and not played, so a correction will be about it and not an older one. */
export function unplayed(step: Step): Step {
  return { ...step, fate: 'refused' };
}

export function played(step: Step): Step {
  return { ...step, fate: 'played' };
}

/** Someone who is missed so often is talking to somebody else. People round a table always are. */
export function notUnderstood(state: State): Step {
  const { misses } = state.conversation;
  const atRealTable = MODES[activeMode(state)].realCups;
  const times = (atRealTable ? misses : misses % MISSES_TO_CLOSE) + 1;
  const givesUp = times === MISSES_TO_CLOSE && !atRealTable;
  const step = givesUp
    ? ask(state, 'nothing', note('comeBack'))
    : say(state, { act: 'unclear', times });
  return { ...step, fate: 'missed' };
}

/** Drops a game with real dice that was still being set up. */
export function cancelSetUp(state: State): Step {
  return say(withConversation(state, { setUp: null }), note('okay'));
}
