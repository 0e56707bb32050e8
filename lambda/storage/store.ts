import type { State } from '../dialogue/state';

/** What the latest device said of its time zone. */
export interface KeptZone {
  readonly device: string;
  /** Null if it has never said. */
  readonly name: string | null;
  readonly askedAt: number;
}

/** Everything kept for one player. */
export interface Saved {
  readonly state: State;
  /** Digests of the latest requests, newest first, so that none is obeyed twice. */
  readonly requests: readonly string[];
  /** Digest of the session that heard the saved reply. */
  readonly session: string;
  /** Digest of the request that began this record; empty until there is one. */
  readonly origin: string;
  readonly zone?: KeptZone;
}

export interface Loaded {
  /** For a damaged or newer record, `saved` holds the parts that could still be read. */
  readonly found: 'nothing' | 'whole' | 'damaged' | 'newer';
  readonly saved: Saved;
  /** Replaces exactly the record that was read, and fails if it has changed since. */
  readonly replace: (next: Saved, signal: AbortSignal) => Promise<void>;
  /** Deletes exactly the record that was read, so that a late arrival spares a newer game. */
  readonly erase: (signal: AbortSignal) => Promise<void>;
}

/** Every call ends when its signal does, and fails only with a StoreError. */
export interface Store {
  readonly load: (player: string, signal: AbortSignal) => Promise<Loaded>;
  readonly erase: (player: string, signal: AbortSignal) => Promise<void>;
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
