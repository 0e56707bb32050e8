import type { Bid, Call, Seat } from '../rules/round';
import type { Showdown } from '../rules/showdown';
import type { Match, OpenMatch } from './match';
import type { Name } from './names';

type Happening =
  | { readonly event: 'seated' | 'dealt' | 'tookBack' | 'ended' }
  /** The match was given up for a new one, and counts as lost. */
  | { readonly event: 'dropped' }
  | { readonly event: 'bid'; readonly seat: Seat; readonly bid: Bid; readonly tell: boolean }
  | { readonly event: 'called'; readonly seat: Seat; readonly call: Call }
  | { readonly event: 'showdown'; readonly showdown: Showdown }
  /** The latest showdown no longer stands, nor any result that it brought. */
  | { readonly event: 'undone'; readonly winner: Name | null };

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
  const { mode, stage, names, level, game, rounds } = match;
  const seed = happening.event === 'ended' ? match.seed : '';
  const table = { mode, stage, names, level, seed, game, rounds };
  return { match, events: [...events, { ...happening, table }] };
}
