import type { Question } from '../dialogue/questions';
import type { TableView } from '../dialogue/scene';
import type { Labels } from '../languages/labels';
import { lowestRaises } from '../rules/bids';
import { CALLS, type Call } from '../rules/round';
import { refuseCall } from '../rules/showdown';
import { markOf, type Mark } from './reveal';

/** No button means "yes", which would answer whatever question happened to be pending. */
export type Button =
  | ({ readonly action: 'bid' } & Mark)
  | {
      readonly action: Call | 'start' | 'teach' | 'tour' | 'daily' | 'own';
      readonly label: string;
    };

/** While a number is wanted, a tapped bid would be refused, or taken for that number. */
const WANTS_A_NUMBER: readonly Question['ask'][] = ['people', 'bots', 'confirmCount'];

export function allowedCalls(table: TableView): Call[] {
  return table.mustBid ? [] : CALLS.filter((call) => !refuseCall(table, call));
}

/** The calls that are allowed, then the lowest raise on each face. A lesson has its own move only. */
function moves(table: TableView, labels: Labels): Button[] {
  const { coached } = table;
  const calls = coached?.move === 'bid' ? [] : allowedCalls(table);
  const bids = coached ? (coached.move === 'bid' ? [coached] : []) : lowestRaises(table);
  return [
    ...calls.map((action) => ({ action, label: labels.calls[action][0] })),
    ...bids.map((bid): Button => ({ action: 'bid', ...markOf(bid, table, labels) })),
  ];
}

function waysOn(table: TableView | null, { buttons }: Labels['table']): Button[] {
  if (!table) {
    return [
      { action: 'start', label: buttons.deal },
      { action: 'teach', label: buttons.teach },
    ];
  }
  return [{ action: 'start', label: table.winner === null ? buttons.play : buttons.playAgain }];
}

export function buttonsAt(table: TableView | null, { ask }: Question, labels: Labels): Button[] {
  if (table?.call || WANTS_A_NUMBER.includes(ask)) return [];
  return table && table.turn !== null ? moves(table, labels) : waysOn(table, labels.table);
}
