import { houseLine } from '../dialogue/house/acts';
import { isLeaving } from '../dialogue/respond';
import { NEW_PLAYER } from '../dialogue/state';
import { keyOf, StoreError, type Loaded, type Saved } from '../storage/store';
import { repeated } from './decide';
import { caughtUp, farewell, spoken, tableless, troubled, type Outcome } from './outcome';
import { eraseAccount, eraseRecord, strikeOff } from './roll';
import { beside, type Turn } from './services';
import type { Opened } from './whose';

function keyOfRecord({ request }: Turn, { saved }: Loaded): string {
  return keyOf(request.account, saved.state.household.inPlay);
}

/** Reads again, to learn what became of a write that was not acknowledged. */
async function afterFailedWrite(
  turn: Turn,
  loaded: Loaded,
  next: Saved | null,
  { fault }: StoreError,
): Promise<Outcome> {
  const { request, store, deadline } = turn;
  const { found, saved } = loaded;
  const key = keyOfRecord(turn, loaded);
  const check = await beside(deadline('check', (signal) => store.load(key, signal)));
  if (check?.found === 'whole' && (check.saved.owner ?? saved.owner) === (next ?? saved).owner) {
    const { household } = saved.state;
    const current = { ...check.saved, state: { ...check.saved.state, household } };
    const landed = repeated(turn, current);
    if (landed) return landed;
    // The write names the record that it replaces, so once that has gone it can never land.
    const overtaken = found !== 'whole' || current.requests[0] !== saved.requests[0];
    if (overtaken && !isLeaving(request.command)) {
      return caughtUp(current, current.session === request.session ? 'movedOn' : 'beatenToIt');
    }
  }
  if (fault === 'refused') return troubled(request, 'notSaved', saved.state);
  // A one-shot has heard no table. Given the one it moved on, it cannot make that move twice.
  const moved = next && next.state.tableNumber !== saved.state.tableNumber;
  const table = request.bookmark.table ?? (moved ? saved.state.tableNumber : null);
  return troubled({ ...request, bookmark: { ...request.bookmark, table } }, 'unsure', saved.state);
}

/** Null if the work was done; otherwise, what to say instead. */
export function unlessDone(
  work: Promise<unknown>,
  instead: (error: StoreError) => Outcome | Promise<Outcome>,
): Promise<Outcome | null> {
  return work.then(
    () => null,
    async (error: unknown) => {
      if (!(error instanceof StoreError)) throw error;
      return { ...(await instead(error)), error };
    },
  );
}

export async function saveRecord(turn: Turn, loaded: Loaded, next: Saved): Promise<Outcome> {
  // Before the write, so that a bug in the wording really does leave the game as it was.
  turn.rehearse(next.state);
  const write = turn.deadline('write', (signal) => loaded.replace(next, signal));
  const failure = await unlessDone(write, (error) => afterFailedWrite(turn, loaded, next, error));
  return failure ?? spoken(next);
}

/** The record goes before the name, so that no record is left that nobody can open. */
export async function erase(turn: Turn, opened: Opened, everyone: boolean): Promise<Outcome> {
  const { request } = turn;
  const { found, saved, roll } = opened;
  const unsure = (): Outcome => troubled(request, 'unsure', saved.state);
  if (everyone) {
    const failure = await unlessDone(eraseAccount(turn, request.account), unsure);
    return failure ?? tableless(request, NEW_PLAYER, [houseLine('everyoneErased')], 'nothing');
  }
  const failure =
    found === 'nothing'
      ? null
      : await unlessDone(eraseRecord(turn, keyOfRecord(turn, opened), opened), (error) =>
          afterFailedWrite(turn, opened, null, error),
        );
  if (failure) return failure;
  const listed = roll && roll.found !== 'nothing';
  const unfinished =
    listed && (await unlessDone(strikeOff(turn, roll, saved.state.household), unsure));
  return (
    unfinished || { ...farewell(request, 'erased'), duplicate: found === 'nothing' && !listed }
  );
}
