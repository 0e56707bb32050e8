import type { Act } from '../dialogue/acts';
import { catchUp, isLeaving, respond } from '../dialogue/respond';
import { NO_CONVERSATION, withConversation, type State } from '../dialogue/state';
import { languageFor } from '../languages';
import { StoreError, type Loaded, type Saved, type Store } from '../storage/store';
import { heardTheQuestion, isOvertaken, saysYesTo } from './bookmark';
import { dayOf } from './day';
import type { Deadlines } from './deadlines';
import { caughtUp, farewell, spoken, tableless, troubled, type Outcome } from './outcome';
import type { Request } from './request';
import { withZone, zoneOf } from './zone';

const REQUESTS_REMEMBERED = 8;

export interface Services {
  readonly store: Store;
  readonly newSeed: () => string;
  readonly now: () => number;
}

export interface Turn extends Services {
  readonly request: Request;
  readonly deadline: Deadlines;
  /** Throws if the state's reply cannot be spoken. */
  readonly rehearse: (state: State) => void;
}

/** What a request comes to: a reply and no change, a new record, or no record at all. */
type Decision =
  | { readonly to: 'reply'; readonly outcome: Outcome }
  | { readonly to: 'save'; readonly next: Saved }
  | { readonly to: 'erase' };

function reply(outcome: Outcome): Decision {
  return { to: 'reply', outcome };
}

function save({ request }: Turn, { requests, origin, zone }: Saved, state: State): Decision {
  const next = {
    state,
    zone,
    requests: [request.id, ...requests].slice(0, REQUESTS_REMEMBERED),
    session: request.session,
    origin: origin || request.id,
  };
  return { to: 'save', next };
}

/** The schema knows only the kind of each saved act, so they are tried before being said again. */
function canBeSaidAgain({ rehearse }: Turn, state: State): boolean {
  try {
    rehearse(state);
    return true;
  } catch {
    return false;
  }
}

/** The answer to a request that has been obeyed before, if this one has. */
function repeated(turn: Turn, saved: Saved): Outcome | null {
  const age = saved.requests.indexOf(turn.request.id);
  if (age < 0) return null;
  const verbatim = age === 0 && canBeSaidAgain(turn, saved.state);
  return verbatim ? spoken(saved) : caughtUp(saved, 'alreadyHeard');
}

/** Nothing is written over a record that cannot be read, until the player says so. */
function decideUnreadable(turn: Turn, { found, saved }: Loaded): Decision {
  const { request } = turn;
  const { command, bookmark } = request;
  if (saysYesTo(request, 'erase')) return { to: 'erase' };
  if (saysYesTo(request, 'startAfresh')) {
    return save(turn, saved, catchUp(saved.state, 'recovered'));
  }
  if (command.do === 'erase') return reply(tableless(request, saved.state, [], 'erase'));
  const declined = command.do === 'no' && ['startAfresh', 'erase'].includes(bookmark.asked);
  const leaving = declined || isLeaving(command);
  const trouble = leaving ? 'leftAlone' : found === 'newer' ? 'newer' : 'damaged';
  const acts: Act[] = [{ act: 'trouble', trouble }];
  return reply(tableless(request, saved.state, acts, leaving ? 'nothing' : 'startAfresh'));
}

function decide(turn: Turn, loaded: Loaded): Decision {
  const { request, now, newSeed } = turn;
  const { command, tapped, surface, device, locale, bookmark } = request;
  const { found, saved } = loaded;
  if (found === 'damaged' || found === 'newer') return decideUnreadable(turn, loaded);
  // An erasure leaves no receipt, but it does leave nothing.
  const erasedBefore = found === 'nothing' && saysYesTo(request, 'erase');
  const again = erasedBefore ? farewell(request, 'erased') : repeated(turn, saved);
  if (again) return reply({ ...again, duplicate: true });
  if (isOvertaken(request, saved)) {
    return reply(isLeaving(command) ? troubled(request, 'notSaved') : caughtUp(saved, 'movedOn'));
  }
  const before =
    command.do === 'repeat' && !canBeSaidAgain(turn, saved.state)
      ? withConversation(saved.state, { reply: { ...saved.state.conversation.reply, acts: [] } })
      : saved.state;
  const language = languageFor(locale);
  const state = respond(before, command, {
    heard: bookmark.table,
    ...{ tapped, surface, device },
    lost: bookmark.lost,
    heardTheQuestion: heardTheQuestion(request, saved),
    now: now(),
    dayOf: (time) => dayOf(time, zoneOf(request, saved)),
    seed: newSeed(),
    script: language.cast,
  });
  return state === 'erase' ? { to: 'erase' } : save(turn, saved, state);
}

/** Reads again, to learn what became of a write that was not acknowledged. */
async function afterFailedWrite(
  turn: Turn,
  { found, saved }: Loaded,
  next: Saved | null,
  { fault }: StoreError,
): Promise<Outcome> {
  const { request, store, deadline } = turn;
  const check = await deadline('check', (signal) => store.load(request.account, signal)).catch(
    () => null,
  );
  if (!next && check?.found === 'nothing') return farewell(request, 'erased');
  const landed = check && repeated(turn, check.saved);
  if (landed) return landed;
  // The write names the record that it replaces, so once that has gone it can never land.
  const overtaken =
    check?.found === 'whole' &&
    (found !== 'whole' || check.saved.requests[0] !== saved.requests[0]);
  if (overtaken && !isLeaving(request.command)) {
    const ownLateWrite = check.saved.session === request.session;
    return caughtUp(check.saved, ownLateWrite ? 'movedOn' : 'beatenToIt');
  }
  if (fault === 'refused') return troubled(request, 'notSaved', saved.state);
  // A one-shot has heard no table. Given the one it moved on, it cannot make that move twice.
  const moved = next && next.state.tableNumber !== saved.state.tableNumber;
  const table = request.bookmark.table ?? (moved ? saved.state.tableNumber : null);
  return troubled({ ...request, bookmark: { ...request.bookmark, table } }, 'unsure', saved.state);
}

async function play(turn: Turn, loaded: Loaded): Promise<Outcome> {
  const { request, deadline, rehearse } = turn;
  const decision = decide(turn, loaded);
  if (decision.to === 'reply') return decision.outcome;
  const next = decision.to === 'save' ? decision.next : null;
  const outcome = next ? spoken(next) : farewell(request, 'erased');
  // Before the write, so that a bug in the wording really does leave the game as it was.
  rehearse(outcome.state);
  try {
    await deadline('write', next ? (signal) => loaded.replace(next, signal) : loaded.erase);
    return outcome;
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    return { ...(await afterFailedWrite(turn, loaded, next, error)), error };
  }
}

/**
 * One read, the game, and at most one write. Only a failed write costs a second read.
 * Whatever goes wrong, the outcome has a reply that can be spoken.
 */
export async function takeTurn(turn: Turn): Promise<Outcome> {
  const { request, store, deadline, rehearse, now } = turn;
  try {
    const loaded = await deadline('read', (signal) => store.load(request.account, signal));
    const dropped = loaded.found === 'whole' && loaded.saved.state.conversation === NO_CONVERSATION;
    const saved = await withZone(loaded.saved, request, now(), deadline);
    const outcome = await play(turn, { ...loaded, saved });
    rehearse(outcome.state);
    return { ...outcome, dropped };
  } catch (error) {
    return { ...troubled(request, error instanceof StoreError ? 'unreachable' : 'bug'), error };
  }
}
