import * as v from 'valibot';
import type { Command } from '../dialogue/commands';
import { HOUSEHOLD, type Household } from '../dialogue/house/household';
import { LOSSES, type Loss } from '../dialogue/respond';
import type { Saved } from '../storage/store';

/** How far one session has heard. It is all that a session keeps. */
export interface Bookmark {
  /** The number of the table last heard; for a tap, the one that is shown. */
  readonly table: number | null;
  /** Whose numbering that is, as it begins again once a record is erased or set aside. */
  readonly origin: string;
  /** The question last heard, which after a fault may not be the one that is saved. */
  readonly asked: string;
  /** The request whose reply asked it, as two questions can have one name. */
  readonly reply?: string;
  /** What has been said since then, and could not be saved. */
  readonly lost?: Loss;
  /** The household as this session last read it, with its own person in play. */
  readonly household?: Household;
  /** Someone else may have asked to play, and that could not be saved. */
  readonly handingOver?: boolean;
}

export const NO_BOOKMARK: Bookmark = { table: null, origin: '', asked: '' };

/** Words, and the session in which they were said. */
export interface InSession {
  readonly command: Command;
  readonly session: string;
  readonly newSession: boolean;
  readonly bookmark: Bookmark;
}

const LONGEST_WORD = 32;

function word(value: unknown): string {
  return typeof value === 'string' && value.length <= LONGEST_WORD ? value : '';
}

/** Reads what a session has kept, which may be anything. */
export function readBookmark(kept: Readonly<Record<string, unknown>>): Bookmark {
  return {
    table: typeof kept.table === 'number' ? kept.table : null,
    origin: word(kept.origin),
    asked: word(kept.asked),
    reply: word(kept.reply),
    lost: LOSSES.find((kind) => kind === kept.lost),
    household: v.parse(v.fallback(v.optional(HOUSEHOLD), undefined), kept.household),
    handingOver: kept.handingOver === true || undefined,
  };
}

/** Whether the session has yet to hear whose game it is in. */
export function isOpening({ origin, handingOver }: Bookmark): boolean {
  return origin === '' || Boolean(handingOver);
}

/** Whether this session heard the question that is saved, so that it may answer it. */
export function heardTheQuestion(request: InSession, { session, state, requests }: Saved): boolean {
  const { asked, reply } = request.bookmark;
  const sameQuestion = !asked || asked === state.conversation.reply.question.ask;
  const sameReply = !reply || reply === requests[0];
  return !request.newSession && session === request.session && sameQuestion && sameReply;
}

export function saysYesTo({ command, bookmark }: InSession, question: string): boolean {
  return command.do === 'yes' && bookmark.asked === question;
}

/** Whether the session speaks of a record, or a question about one, that is no longer there. */
export function isOvertaken(request: InSession, saved: Saved): boolean {
  const { origin } = request.bookmark;
  const aboutTheRecord = ['erase', 'eraseEveryone', 'startAfresh'].some((ask) =>
    saysYesTo(request, ask),
  );
  return (
    (origin !== '' && origin !== saved.origin) ||
    (aboutTheRecord && !heardTheQuestion(request, saved))
  );
}
