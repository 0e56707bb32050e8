import type { TableView } from '../dialogue/scene';
import type { Labels } from '../languages/labels';
import type { Name } from '../match/names';
import { standingBid, type Seat } from '../rules/round';
import { markOf, type Mark } from './reveal';

/** A seat other than the player's own. */
export interface Cup {
  /** Whose portrait to draw. */
  readonly who: Name;
  readonly name: string;
  readonly dice: number;
  readonly bid: Mark | null;
  /** Shown in place of a bid: what the cup has counted, or has won this evening. */
  readonly note: string;
  /** The seat to watch: the bidder, the winner, or with real dice whoever has the turn. */
  readonly lit: boolean;
}

export function idleCup(who: Name, dice: number, labels: Labels): Cup {
  return { who, name: labels.name(who), dice, bid: null, note: '', lit: false };
}

function litSeat(table: TableView): Seat | null | undefined {
  if (table.winner !== null) return table.winner;
  return table.realCups ? (table.call?.caller ?? table.turn) : standingBid(table)?.seat;
}

export function cupsAt(table: TableView, labels: Labels): Cup[] {
  return table.names.flatMap((who, seat) => {
    if (who === 'you') return [];
    const dice = table.dice[seat] ?? 0;
    const note = dice === 0 ? labels.table.out : '';
    const bid = table.bids.findLast((made) => made.seat === seat);
    return {
      ...idleCup(who, dice, labels),
      bid: bid && !note ? markOf(bid, table, labels) : null,
      note,
      lit: seat === litSeat(table),
    };
  });
}
