import { isOver } from '../match/modes';
import type { Note } from './acts';
import type { Script } from './banter/script';
import type { Command } from './commands';
import { whoseGame } from './house/people';
import { obey } from './obey';
import { rowOf } from './questions';
import { recap, restingQuestion } from './recap';
import { matchInPlay, withConversation, type Conversation, type State } from './state';
import { note, type Situation, type Step } from './step';
import { tellBeats } from './telling';
import { withCoaching } from './tips';

const HOUR = 3_600_000;
const DEVICES_REMEMBERED = 4;

/** What unsaved words may have been. The later, the more doubt is cast on the next correction. */
export const LOSSES = ['correction', 'words', 'move'] as const;
export type Loss = (typeof LOSSES)[number];

/** What the edge knows about a request. */
export interface Occasion extends Pick<Situation, 'now' | 'dayOf' | 'seed'> {
  readonly script: Script;
  /** The number of the table that this session last heard, if it has heard one. */
  readonly heard: number | null;
  /** The saved question was the last one spoken in this session. */
  readonly heardTheQuestion: boolean;
  /** The name of the question that this session last heard, which may not have been saved. */
  readonly asked?: string;
  readonly surface?: Situation['surface'];
  /** A digest of the device's id. */
  readonly device?: string;
  readonly voice?: Situation['voice'];
  /** The speaker may not be the person in play. */
  readonly mayBeAnother?: boolean;
  /** The command came from a screen, which shows the table. */
  readonly tapped?: boolean;
  /** What this session said last could not be saved. */
  readonly lost?: Loss;
}

export function isLeaving(command: Command): boolean {
  return command.do === 'stop' || command.do === 'pause' || command.do === 'stepOut';
}

function isCorrection(command: Command): boolean {
  if (command.do === 'number') return ['correction', 'recount'].includes(command.phrasing);
  if (command.do === 'takeBack' || command.do === 'recount') return true;
  return 'corrects' in command && command.corrects === 'surely';
}

/** Whether the words could be a new move, so that "I said ..." would be about them. */
export function mayBeNewMove(command: Command): boolean {
  const moves = ['bid', 'call', 'number', 'face', 'relative', 'shares', 'oddFace', 'yes'];
  return [...moves, 'unclear', 'word', 'iAm'].includes(command.do) && !isCorrection(command);
}

/** What a session has lost, once these words too could not be saved. */
export function lossWith(command: Command, before: Loss = 'correction'): Loss {
  if (before === 'move' || mayBeNewMove(command)) return 'move';
  return isCorrection(command) ? before : 'words';
}

/** Tells a device that has fallen behind how the table now stands. Its command is not obeyed. */
export function catchUp(state: State, why: Note): State {
  const { acts } = withCoaching(
    { state, acts: [note(why), ...whoseGame(state), ...recap(state, 0)] },
    false,
  );
  return withConversation(state, { reply: { acts, question: restingQuestion(state) } });
}

function situationOf(state: State, occasion: Occasion): Situation {
  const { now, dayOf, heard, heardTheQuestion, tapped, device = '' } = occasion;
  const { reply, heardAt, heardBy } = state.conversation;
  const begunElsewhere = heard === null && heardBy.length > 0 && !heardBy.includes(device);
  const millisecondsAway = now - heardAt;
  const stands = heardTheQuestion && reply.question.ask !== 'nothing';
  const pending = stands ? reply.question : restingQuestion(state);
  const lastAsked = heard === null ? reply.question.ask : occasion.asked || pending.ask;
  return {
    ...{ state, now, dayOf, millisecondsAway, pending },
    surface: occasion.surface ?? 'speaker',
    pendingKind: rowOf(pending).kind,
    wasAsked: stands || lastAsked === pending.ask,
    seed: `${occasion.seed}-${state.tableNumber}`,
    voice: occasion.voice ?? null,
    oldTable: occasion.mayBeAnother || ((millisecondsAway > HOUR || begunElsewhere) && !tapped),
    oneShot: heard === null,
  };
}

/** What became of the last move, once something else has come between. */
function interrupted({ conversation: { lastSaid } }: State): Conversation['lastSaid'] {
  return lastSaid === 'played' ? 'earlier' : lastSaid;
}

/** A session knows which of its own words were not saved, but not which of another's. */
function lastSaidIn(saved: State, { lost, heardTheQuestion }: Occasion): Conversation['lastSaid'] {
  if (lost === 'move') return 'refused';
  return heardTheQuestion && lost !== 'words' ? saved.conversation.lastSaid : interrupted(saved);
}

/** What a later correction will be about. Back at another table, the last move is an old one. */
function lastWords(
  { state, now }: Situation,
  command: Command,
  { fate, beats, state: next }: Step,
): Partial<Conversation> {
  const dealt = beats.some((beat) => 'event' in beat && beat.event === 'seated');
  if (dealt) return { lastSaid: 'missed', heardBy: [] };
  if (matchInPlay(state)?.mode !== matchInPlay(next)?.mode)
    return { lastSaid: 'earlier', playedAt: 0, wasRelative: false, heardBy: [] };
  if (!fate) return command.do === 'repeat' ? {} : { lastSaid: interrupted(state) };
  const wasPlayed = (fate === 'played' || fate === 'earlier') && next !== state;
  const wasRelative = wasPlayed && command.do === 'relative';
  return { lastSaid: fate, wasRelative, ...(wasPlayed && { playedAt: now }) };
}

function heardOn(state: State, { device = '' }: Occasion): State {
  const heardBy = [...new Set([device, ...state.conversation.heardBy])];
  return withConversation(state, { heardBy: heardBy.slice(0, DEVICES_REMEMBERED) });
}

/** One turn of the conversation: the new state, which carries the reply, or a record to delete. */
export function respond(saved: State, command: Command, occasion: Occasion): State | 'erase' {
  const { now, heard, lost, script } = occasion;
  // A recap is all that a stale session would be told anyway.
  const needsTable = !isLeaving(command) && !['resume', 'iAm', 'switchPerson'].includes(command.do);
  const repeatsLost = lost && command.do === 'repeat';
  if (heard !== null && heard !== saved.tableNumber && needsTable) {
    const why = repeatsLost ? 'wordsLost' : 'movedOn';
    const lastSaid = mayBeNewMove(command) ? 'missed' : interrupted(saved);
    return withConversation(catchUp(heardOn(saved, occasion), why), { heardAt: now, lastSaid });
  }
  const before = withConversation(saved, { lastSaid: lastSaidIn(saved, occasion) });
  if (repeatsLost) return catchUp(before, 'wordsLost');
  const situation = situationOf(before, occasion);
  const step = obey(situation, command);
  if (step.erases) return 'erase';
  const [was, is] = [matchInPlay(before), matchInPlay(step.state)];
  const tableChanged = (['game', 'call', 'counts'] as const).some(
    (part) => was?.[part] !== is?.[part],
  );
  const { heardAt, misses } = before.conversation;
  // A record whose conversation was dropped does not know how long the player has been away.
  const millisecondsAway = heardAt ? situation.millisecondsAway : 0;
  const told = tellBeats(step.state, step.beats, { script, now, millisecondsAway });
  const { state, acts } = step.question ? told : withCoaching(told, tableChanged);
  const says = (kind: string): boolean => acts.some(({ act }) => act === kind);
  const question =
    step.question ?? restingQuestion(state, says('gameOver') ? situation : undefined);
  // An answer to some question does not make an old table fresh in the mind.
  const stillOld = situation.oldTable && is && !isOver(is) && !tableChanged && !says('standing');
  const unheard = question.ask === 'nothing' || (stillOld && !state.conversation.setUp);
  const after = withConversation(state, lastWords(situation, command, step));
  return {
    ...withConversation(unheard ? after : heardOn(after, occasion), {
      reply: { acts, question },
      heardAt: unheard ? heardAt : now,
      misses: step.fate === 'missed' ? misses + 1 : 0,
    }),
    tableNumber: before.tableNumber + Number(tableChanged),
  };
}
