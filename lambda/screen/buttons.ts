import type { TableView } from '../dialogue/scene';
import { lowestRaises } from '../rules/bids';
import { CALLS, type Bid, type Call } from '../rules/round';
import { refuseCall } from '../rules/showdown';
import { bidWords, CALL_WORDS, capital } from '../languages/en/say/words';

/** No button means "yes", which would answer whatever question happened to be pending. */
export type Button = { readonly label: string } & (
  ({ readonly action: 'bid' } & Bid) | { readonly action: Call | 'start' | 'teach' }
);

function moves(table: TableView): Button[] {
  const calls = table.mustBid ? [] : CALLS.filter((call) => !refuseCall(table, call));
  return [
    ...calls.map((action) => ({ action, label: capital(CALL_WORDS[action]) })),
    ...lowestRaises(table).map((bid): Button => ({
      action: 'bid',
      ...bid,
      label: bidWords(bid, table.rules.set),
    })),
  ];
}

/** The calls that are allowed, then the lowest raise on each face, lowest first. */
export function buttonsAt(table: TableView | null): Button[] {
  if (!table) {
    return [
      { action: 'start', label: 'Deal' },
      { action: 'teach', label: 'Teach me' },
    ];
  }
  if (table.call) return [];
  if (table.turn !== null) return moves(table);
  return [{ action: 'start', label: table.winner === null ? 'Play a game' : 'Play again' }];
}
