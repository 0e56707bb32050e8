import type { Bid, Call, Seat } from '../rules/round';
import type { Showdown } from '../rules/showdown';
import type { Match, OpenMatch } from './match';

type Happening =
  | { readonly event: 'seated' | 'dealt' | 'ended' }
  | { readonly event: 'bid'; readonly seat: Seat; readonly bid: Bid; readonly tell: boolean }
  | { readonly event: 'called'; readonly seat: Seat; readonly call: Call }
  | { readonly event: 'showdown'; readonly showdown: Showdown }
  /** The latest showdown no longer stands, nor any result that it brought. */
  | { readonly event: 'undone' };

/** Something that happened, and how it left the table. It holds nothing that is hidden. */
export type Event = Happening & { readonly table: OpenMatch };

/** A match in motion, and what has happened at it so far. */
export interface Played {
  readonly match: Match;
  readonly events: readonly Event[];
}

export function atRest(match: Match): Played {
  return { match, events: [] };
}

export function happen({ events }: Played, match: Match, happening: Happening): Played {
  const { mode, names, game, rounds, deals } = match;
  const table = { mode, names, game, rounds, deals };
  return { match, events: [...events, { ...happening, table }] };
}
