import type { State } from '../dialogue/state';
import { StoreError, type Store } from '../storage/store';
import type { Deadlines } from './deadlines';
import type { Request } from './request';

export interface Services {
  readonly store: Store;
  readonly newSeed: () => string;
  readonly now: () => number;
}

/** The store, for as long as one request may wait on it. */
export interface Reach {
  readonly store: Store;
  readonly deadline: Deadlines;
}

export interface Turn extends Services, Reach {
  readonly request: Request;
  /** Throws if the state's reply cannot be spoken. */
  readonly rehearse: (state: State) => void;
}

/** For work beside the game, which goes on without it. Null if the store failed. */
export function beside<Result>(work: Promise<Result>): Promise<Result | null> {
  return work.catch((error: unknown) => {
    if (error instanceof StoreError) return null;
    throw error;
  });
}

/** A write that reports a failure may have landed, so it is looked for before being given up. */
export async function surely(
  { deadline }: Reach,
  write: (signal: AbortSignal) => Promise<void>,
  hasLanded: (signal: AbortSignal) => Promise<boolean>,
): Promise<void> {
  await deadline('write', write).catch(async (error: unknown) => {
    const landed = error instanceof StoreError && (await beside(deadline('check', hasLanded)));
    if (!landed) throw error;
  });
}
