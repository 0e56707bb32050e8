import { setPosition, type Position } from '../lambda/dialogue/position';
import type { Store } from '../lambda/storage/store';

export async function savePosition(
  store: Store,
  userId: string,
  position: Position,
  seed: string,
  now: number,
): Promise<void> {
  const signal = AbortSignal.timeout(10_000);
  const { saved, replace } = await store.load(userId, signal);
  await replace({ ...saved, state: setPosition(saved.state, position, seed, now) }, signal);
}
