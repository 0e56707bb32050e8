import type { InSession } from './bookmark';

/** Where the player is. Only a `browser` has no Alexa app to go with it. */
export type Surface = 'speaker' | 'screen' | 'browser';

/** Something that the player is waiting to hear an answer to, however it arrived. */
export interface Request extends InSession {
  readonly account: string;
  readonly locale: string;
  readonly surface: Surface;
  readonly device: string;
  /** A digest of the speaker's id, if they were recognised. */
  readonly voice: string | null;
  /** Missing if the device cannot be asked. Gives null on any failure. */
  readonly askTimeZone?: (signal: AbortSignal) => Promise<string | null>;
  readonly tapped: boolean;
  /** The same each time that the request is delivered. */
  readonly id: string;
}
