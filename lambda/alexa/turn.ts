import type { Act, Note, PlainQuestion, Trouble } from '../dialogue/acts';
import { catchUp, isLeaving, respond } from '../dialogue/respond';
import { NEW_PLAYER, type State } from '../dialogue/state';
import { StoreError, type Loaded, type Saved, type Store } from '../storage/store';
import type { SpokenRequest } from './request';

/** Milliseconds from the start of a turn by which each call must end, to reply within 4 s. */
const DEADLINES = { read: 2200, write: 2700, check: 3300 };
const REQUESTS_REMEMBERED = 8;
/** In place of a table number: this session has been asked whether to start afresh. */
const HEARD_UNREADABLE = -1;

export interface Services {
  readonly store: Store;
  readonly newSeed: () => string;
  readonly now: () => number;
}

/** How a turn ended. */
export interface Outcome {
  /** Its reply is the one to speak. */
  readonly state: State;
  /** The table that the session has now heard. */
  readonly heard: number | null;
  readonly duplicate?: boolean;
  readonly error?: unknown;
}

export function deadlines(): (call: keyof typeof DEADLINES) => AbortSignal {
  const started = performance.now();
  return (call) =>
    AbortSignal.timeout(Math.max(0, Math.ceil(started + DEADLINES[call] - performance.now())));
}

function spoken(state: State): Outcome {
  return { state, heard: state.tableNumber };
}

function tableless(state: State, act: Act, ask: PlainQuestion): State {
  return { ...NEW_PLAYER, delivery: state.delivery, reply: { acts: [act], question: { ask } } };
}

function farewell(note: Note): Outcome {
  return { state: tableless(NEW_PLAYER, { act: 'note', note }, 'nothing'), heard: null };
}

/** The session keeps its old table number, so a move that did land is not made twice. */
export function troubled(
  request: SpokenRequest,
  trouble: Trouble,
  error: unknown,
  known?: State,
): Outcome {
  if (isLeaving(request.command)) return { ...farewell('goodbye'), error };
  const state = tableless(known ?? NEW_PLAYER, { act: 'trouble', trouble }, 'whatNow');
  return { state, heard: request.heard ?? known?.tableNumber ?? null, error };
}

/** The answer to a request that has been obeyed before, if this one has. */
function repeated(request: SpokenRequest, { state, requests }: Saved): Outcome | null {
  if (!requests.includes(request.id)) return null;
  return spoken(requests[0] === request.id ? state : catchUp(state, 'alreadyHeard'));
}

/** Nothing is written over a record that cannot be read, until the player says so. */
function unreadable(request: SpokenRequest, { found, saved }: Loaded): Outcome | State {
  const { command, heard } = request;
  const answer = heard === HEARD_UNREADABLE ? command.do : null;
  if (answer === 'yes') return catchUp({ ...saved.state, reply: NEW_PLAYER.reply }, 'recovered');
  const leaving = answer === 'no' || isLeaving(command);
  const trouble = leaving ? 'leftAlone' : found === 'newer' ? 'newer' : 'damaged';
  const state = tableless(
    saved.state,
    { act: 'trouble', trouble },
    leaving ? 'nothing' : 'startAfresh',
  );
  return { state, heard: HEARD_UNREADABLE };
}

function hasNote({ reply }: State, note: Note): boolean {
  return reply.acts.some((act) => act.act === 'note' && act.note === note);
}

/** One read, the game, and at most one write. Only a failed write costs a second read. */
export async function takeTurn(request: SpokenRequest, services: Services): Promise<Outcome> {
  const { store, newSeed, now } = services;
  const { player, command, heard } = request;
  const deadline = deadlines();
  const loaded = await store.load(player, deadline('read'));
  const { found, saved } = loaded;
  const again = repeated(request, saved);
  if (again) return { ...again, duplicate: true };
  // A table was heard but there is no record, so this "yes" has already erased it.
  if (found === 'nothing' && heard && command.do === 'yes') return farewell('erased');

  const sameSession = !request.newSession && saved.session === request.session;
  const state =
    found === 'damaged' || found === 'newer'
      ? unreadable(request, loaded)
      : respond(saved.state, command, { now: now(), seed: newSeed(), heard, sameSession });
  if ('heard' in state) return state;

  const erasing = hasNote(state, 'erased');
  const requests = [request.id, ...saved.requests].slice(0, REQUESTS_REMEMBERED);
  try {
    await (erasing
      ? store.erase(player, deadline('write'))
      : loaded.replace({ state, requests, session: request.session }, deadline('write')));
    return spoken(state);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    const check = await store.load(player, deadline('check')).catch(() => null);
    return { ...afterFailedWrite(request, saved.state, error, check, erasing), error };
  }
}

function afterFailedWrite(
  request: SpokenRequest,
  before: State,
  error: StoreError,
  check: Loaded | null,
  erasing: boolean,
): Outcome {
  if (erasing && check?.found === 'nothing') return farewell('erased');
  const landed = check && repeated(request, check.saved);
  if (landed) return landed;
  if (check?.found === 'whole' && error.fault === 'conflict' && !isLeaving(request.command)) {
    return spoken(catchUp(check.saved.state, 'beatenToIt'));
  }
  const surelyLost = check !== null && error.fault !== 'unanswered';
  return troubled(request, surelyLost ? 'notSaved' : 'unsure', error, before);
}
