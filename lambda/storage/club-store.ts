import type { Club, Points } from '../dialogue/club/club';

/** An item as it was read, even if it has expired. Each write fails if it has changed since. */
export interface Shared<Contents> {
  readonly found: 'nothing' | 'whole' | 'damaged';
  readonly kept: Contents | null;
  readonly replace: (next: Contents, signal: AbortSignal) => Promise<void>;
  readonly erase: (signal: AbortSignal) => Promise<void>;
}

/** Leads from a code to a club. Only the club knows whether the code is still the right one. */
export interface Signpost {
  readonly club: string;
  readonly expires: number;
}

/** The requests in which an account has tried a code on one day, and not been proved right. */
export interface Guesses {
  readonly day: number;
  readonly requests: readonly string[];
  readonly expires: number;
}

export interface Posting {
  readonly club: string;
  readonly member: string;
  /** A day that already has a score keeps it. */
  readonly points: Points;
  readonly forget: readonly number[];
  readonly now: number;
}

/** Every call ends when its signal does, and fails only with a StoreError. */
export interface ClubStore {
  readonly club: (id: string, signal: AbortSignal) => Promise<Shared<Club>>;
  readonly signpost: (code: string, signal: AbortSignal) => Promise<Shared<Signpost>>;
  readonly guesses: (account: string, signal: AbortSignal) => Promise<Shared<Guesses>>;
  /** Touches one member's scores alone, so any number can post at once. Null for a non-member. */
  readonly post: (posting: Posting, signal: AbortSignal) => Promise<Club | null>;
}
