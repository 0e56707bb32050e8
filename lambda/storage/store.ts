import type { Household } from '../dialogue/house/household';
import type { State } from '../dialogue/state';
import type { ClubStore } from './club-store';

/** What the latest device said of its time zone. */
export interface KeptZone {
  readonly device: string;
  /** Null if it has never said. */
  readonly name: string | null;
  readonly askedAt: number;
}

/** Everything kept for one person. */
export interface Saved {
  readonly state: State;
  /** Digests of the latest requests, newest first, so that none is obeyed twice. */
  readonly requests: readonly string[];
  /** Digest of the session that heard the saved reply. */
  readonly session: string;
  /** Digest of the request that began this record; empty until there is one. */
  readonly origin: string;
  readonly zone?: KeptZone;
  /** The id of the person whose record this is. Without one, the account has no roll. */
  readonly owner?: string;
}

/** Who lives on an account. It is an item of its own, which a house of one need not have. */
export interface Roll {
  readonly household: Household;
  /** Digest of the request that last changed it. */
  readonly request: string;
}

/** An item as it was read. */
interface Held<Contents> {
  readonly found: 'nothing' | 'whole' | 'damaged' | 'newer';
  /** Replaces exactly what was read, and fails if it has changed since. */
  readonly replace: (next: Contents, signal: AbortSignal) => Promise<void>;
  /** Deletes exactly what was read, so that a late arrival spares a newer game. */
  readonly erase: (signal: AbortSignal) => Promise<void>;
}

export interface Loaded extends Held<Saved> {
  /** For a damaged or newer record, the parts that could still be read. */
  readonly saved: Saved;
}

export interface LoadedRoll extends Held<Roll> {
  readonly kept: Roll | null;
}

/** Every call ends when its signal does, and fails only with a StoreError. */
export interface Store {
  readonly load: (key: string, signal: AbortSignal) => Promise<Loaded>;
  readonly loadRoll: (account: string, signal: AbortSignal) => Promise<LoadedRoll>;
  /** Loaded on demand, as no move needs it. */
  readonly clubs: () => ClubStore;
}

/** Keys follow from the account alone, so all of its items can be found whatever has failed. */
export function keyOf(account: string, place: number): string {
  return place === 1 ? account : `person/${place}/${account}`;
}

export function rollKeyOf(account: string): string {
  return `household/${account}`;
}

/** Only a `refused` write is sure never to have landed; an `unanswered` one may yet. */
export type StoreFault = 'conflict' | 'refused' | 'unanswered';

export class StoreError extends Error {
  constructor(
    readonly fault: StoreFault,
    cause: unknown,
  ) {
    super(`The store failed: ${fault}`, { cause });
  }
}
