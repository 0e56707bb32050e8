import type { Act, Note, Trouble } from '../dialogue/acts';
import type { Command } from '../dialogue/commands';
import { isYesOrNo, type PlainQuestion, type Question } from '../dialogue/questions';
import { catchUp, isLeaving, lossWith } from '../dialogue/respond';
import { NEW_PLAYER, withConversation, withPlayer, type State } from '../dialogue/state';
import type { Saved } from '../storage/store';
import type { Bookmark } from './bookmark';
import type { Request } from './request';

/** How a turn ended. */
export interface Outcome {
  /** Its reply is the one to speak. */
  readonly state: State;
  /** Null when the session ends. */
  readonly bookmark: Bookmark | null;
  readonly duplicate?: boolean;
  /** The saved conversation could not be read. */
  readonly dropped?: boolean;
  readonly error?: unknown;
}

export function spoken({ state, origin, owner, requests: [reply] }: Saved): Outcome {
  const asked = state.conversation.reply.question.ask;
  const household = owner ? state.household : undefined;
  return { state, bookmark: { table: state.tableNumber, origin, asked, reply, household } };
}

/** The table as it is saved, in place of what was asked for. */
export function caughtUp(saved: Saved, why: Note): Outcome {
  return spoken({ ...saved, state: catchUp(saved.state, why) });
}

/** A reply that tells no table, so the session has heard no more of it than before. */
export function tableless(
  { bookmark }: Request,
  { household, player: { delivery } }: State,
  acts: readonly Act[],
  ask: PlainQuestion,
): Outcome {
  return {
    state: withConversation(withPlayer({ ...NEW_PLAYER, household }, { delivery }), {
      reply: { acts, question: { ask } as Question },
    }),
    bookmark: ask === 'nothing' ? null : { ...bookmark, asked: ask },
  };
}

export function farewell(request: Request, note: Note, known = NEW_PLAYER): Outcome {
  return tableless(request, known, [{ act: 'note', note }], 'nothing');
}

/** Claims nothing about the saved game, which may be out of reach. */
function partingNote(command: Command): Note {
  if (command.do === 'stepOut') return 'stepOut';
  return command.do === 'pause' ? 'paused' : 'goodbye';
}

/** The session keeps its place, so the same words can be tried again. */
export function troubled(request: Request, trouble: Trouble, known = NEW_PLAYER): Outcome {
  const { command, bookmark } = request;
  if (isLeaving(command)) return farewell(request, partingNote(command), known);
  const outcome = tableless(request, known, [{ act: 'trouble', trouble }], 'whatNow');
  // Any answer but yes withdraws an offer, though the record still holds it.
  const withdrawn = !bookmark.asked || (isYesOrNo({ ask: bookmark.asked }) && command.do !== 'yes');
  const lost = lossWith(command, bookmark.lost);
  return {
    ...outcome,
    bookmark: { ...bookmark, asked: withdrawn ? 'whatNow' : bookmark.asked, lost },
  };
}
