import type { Match } from '../match/match';
import { isOver, modeOf } from '../match/modes';
import type { ModeName } from '../match/names';
import { shortened } from '../match/take-backs';
import { NEWCOMER, type Experience, type Player } from '../player/player';
import type { Settings } from '../player/settings';
import type { Reply } from './acts';
import { ALONE, type Household } from './house/household';
import type { SetUp } from './settings/plan';

/**
 * What became of the last move that was said, or may have been. It was played `earlier` if anything
 * has come between, which might have been a move that was lost.
 */
export const FATES = ['played', 'earlier', 'refused', 'missed'] as const;

/** What has lately been said. It can be dropped at any time, at the cost of a recap. */
export interface Conversation {
  /** The last reply. Its question is the one that is pending. */
  readonly reply: Reply;
  /** The real-dice set-up question still to be answered. */
  readonly setUp: SetUp | null;
  /** When the player last heard the table, in milliseconds since 1970. */
  readonly heardAt: number;
  /** Digests of the devices that have heard the game in play since it came into play. */
  readonly heardBy: readonly string[];
  /** How many requests in a row were not understood. */
  readonly misses: number;
  /** A correction is taken without asking only straight after what was `played`. */
  readonly lastSaid: (typeof FATES)[number];
  readonly playedAt: number;
  /** That move was like "one more", which would mean another bid if it were said again. */
  readonly wasRelative: boolean;
}

export interface State {
  /** All the rest belongs to the person whom this has in play. */
  readonly household: Household;
  readonly player: Player;
  /** At most one of each mode. The first is in play. */
  readonly matches: readonly Match[];
  /** Goes up whenever the table in play changes, so that a stale move can be refused. */
  readonly tableNumber: number;
  readonly conversation: Conversation;
}

export const NO_CONVERSATION: Conversation = {
  reply: { acts: [], question: { ask: 'nothing' } },
  setUp: null,
  heardAt: 0,
  heardBy: [],
  misses: 0,
  lastSaid: 'missed',
  playedAt: 0,
  wasRelative: false,
};

export const NEW_PLAYER: State = {
  household: ALONE,
  player: NEWCOMER,
  matches: [],
  tableNumber: 0,
  conversation: NO_CONVERSATION,
};

export function withPlayer(state: State, changes: Partial<Player>): State {
  return { ...state, player: { ...state.player, ...changes } };
}

/** The settings that further changes build on, which during a set-up are not yet the player's. */
export function settingsInHand({ conversation, player }: State): Settings {
  return (conversation.setUp ?? player).settings;
}

export function withExperience(state: State, changes: Partial<Experience>): State {
  return withPlayer(state, { experience: { ...state.player.experience, ...changes } });
}

export function withConversation(state: State, changes: Partial<Conversation>): State {
  return { ...state, conversation: { ...state.conversation, ...changes } };
}

export function matchInPlay({ matches }: State): Match | null {
  return matches[0] ?? null;
}

export function matchOf({ matches }: State, mode: ModeName): Match | null {
  return matches.find((match) => match.mode === mode) ?? null;
}

export function inLesson({ matches: [match] }: State): boolean {
  return Boolean(match && modeOf(match).tutor);
}

/** The mode that is being played, or that a lesson has interrupted. */
export function activeMode(state: State): ModeName {
  return withoutLesson(state).matches[0]?.mode ?? 'own';
}

export function unfinished(state: State, mode = activeMode(state)): Match | null {
  const match = matchOf(state, mode);
  return match && !isOver(match) ? match : null;
}

/** A lesson is not kept once it has been left. */
export function withoutLesson(state: State): State {
  return { ...state, matches: state.matches.slice(Number(inLesson(state))) };
}

/** A finished match that is set aside is not undone, but a count of real dice may yet be wrong. */
function setAside(match: Match): Match {
  if (!isOver(match) || !match.beforeShowdown) return match;
  return { ...shortened(match), ...(!modeOf(match).realCups && { beforeShowdown: null }) };
}

export function withMatch(state: State, match: Match): State {
  const others = withoutLesson(state).matches.filter(({ mode }) => mode !== match.mode);
  return { ...state, matches: [match, ...others.map(setAside)] };
}
