import type { Club } from '../../dialogue/club/club';
import type { State } from '../../dialogue/state';
import type { Shared } from '../../storage/club-store';
import { keyOf, StoreError, type Saved } from '../../storage/store';
import type { Reach, Turn } from '../services';

/** A turn whose game has been saved, and which now attends to other people's scores. */
export interface Outing extends Turn {
  readonly saved: Saved;
  readonly time: number;
  readonly today: number;
}

/** Twenty people who join at once take twenty tries at most. */
const MOST_TRIES = 30;
const LONGEST_FIRST_PAUSE_MS = 40;

/** Runs a read and its conditional write again, for as long as someone else writes between them. */
export async function untilUnopposed<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      const opposed = error instanceof StoreError && error.fault === 'conflict';
      if (!opposed || tries === MOST_TRIES) throw error;
      const pause = Math.random() * LONGEST_FIRST_PAUSE_MS * tries;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

export function readClub({ store, deadline }: Reach, id: string): Promise<Shared<Club>> {
  return deadline('club', (signal) => store.clubs().club(id, signal));
}

/** Null deletes it. */
export function write<Contents>(
  { deadline }: Reach,
  item: Shared<Contents>,
  next: Contents | null,
): Promise<void> {
  return deadline('club', (signal) => (next ? item.replace(next, signal) : item.erase(signal)));
}

/** Gives the club as it was left, or null if there is none. */
export function changeClub(
  reach: Reach,
  id: string,
  change: (club: Club) => Club,
): Promise<Club | null> {
  return untilUnopposed(async () => {
    const item = await readClub(reach, id);
    const next = item.kept && change(item.kept);
    if (next) await write(reach, item, next);
    return next;
  });
}

/** Saves the person's record once more, unless another request has reached it meanwhile. */
export function saveAgain(
  { store, deadline, request, saved }: Outing,
  state: State,
): Promise<void> {
  return deadline('check', async (signal) => {
    const loaded = await store.load(keyOf(request.account, state.household.inPlay), signal);
    if (loaded.saved.requests[0] !== request.id) throw new StoreError('refused', undefined);
    await loaded.replace({ ...saved, state }, signal);
  });
}
