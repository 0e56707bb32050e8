import type { Scene, TableView } from '../dialogue/scene';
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
  /** Its latest bid, or the real dice that have been counted under it. */
  readonly bid: Mark | null;
  /** Shown in place of a bid: that the seat is out, or what it has won this evening. */
  readonly note: string;
  /** The seat to watch: the bidder, the winner, or with real dice whoever has the turn. */
  readonly lit: boolean;
}

export function idleCup(who: Name, dice: number, labels: Labels): Cup {
  return { who, name: labels.name(who), dice, bid: null, note: '', lit: false };
}

function litSeat(table: TableView): Seat | null | undefined {
  const { winner, call, turn } = table;
  if (winner !== null) return winner;
  if (call) return call.next ?? call.caller;
  return table.realCups ? turn : standingBid(table)?.seat;
}

/** Once cups are being counted one by one, a bid would be taken for a count, so none is shown. */
function markAt(table: TableView, seat: Seat, labels: Labels): Mark | null {
  const { bids, call } = table;
  const called = standingBid(table);
  if (called && call && call.next !== null) {
    const count = call.counts.find((cup) => cup.seat === seat)?.count;
    if (count === undefined) return null;
    return { quantity: count, face: called.face, label: labels.showdown.counted(count) };
  }
  const bid = bids.findLast((made) => made.seat === seat);
  return bid ? markOf(bid, table, labels) : null;
}

/** Given the evening's `wins`, the cups show those. */
export function cupsAt(table: TableView, wins: Scene['evening'] | null, labels: Labels): Cup[] {
  return table.names.flatMap((who, seat) => {
    if (who === 'you') return [];
    const dice = table.dice[seat] ?? 0;
    const note = wins ? labels.table.evening(wins[who] ?? 0) : dice ? '' : labels.table.out;
    return {
      ...idleCup(who, dice, labels),
      bid: note ? null : markAt(table, seat, labels),
      note,
      lit: seat === litSeat(table),
    };
  });
}
