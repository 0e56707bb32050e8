import type { TableView } from '../dialogue/scene';
import type { Labels } from '../languages/labels';
import type { Name } from '../match/names';
import { matches, type Face } from '../rules/dice';
import { onesAreWild, type Bid, type Seat } from '../rules/round';
import { calledBid, reportedCount, type Showdown } from '../rules/showdown';

/** A bid as it is drawn, and in words for whoever cannot see it. */
export interface Mark extends Bid {
  readonly label: string;
}

interface LiftedCup {
  readonly name: string;
  readonly dice: readonly { readonly face: Face; readonly counts?: true }[];
  /** In place of dice that the skill never saw. */
  readonly note?: string;
}

/** A showdown as it is drawn. */
export interface Reveal {
  readonly bidder: string;
  readonly bid: Mark;
  readonly call: string;
  readonly wild: boolean;
  readonly cups: readonly LiftedCup[];
  readonly verdict: string;
}

export function nameAt({ names }: TableView, seat: Seat): Name {
  return names[seat] ?? 'you';
}

export function markOf({ quantity, face }: Bid, { rules }: TableView, labels: Labels): Mark {
  return { quantity, face, label: labels.bid({ quantity, face }, rules.set) };
}

export function revealOf(table: TableView, showdown: Showdown, labels: Labels): Reveal {
  const { hands, palificoRound, count, loser, call } = showdown;
  const words = labels.showdown;
  const bid = calledBid(showdown);
  const caller = nameAt(table, showdown.caller);
  const wild = onesAreWild({ rules: table.rules, palificoRound });
  const seen = hands
    .map((hand, seat) => ({
      name: labels.name(nameAt(table, seat)),
      dice: hand.map((face) => ({
        face,
        ...(matches(face, bid.face, wild) && { counts: true as const }),
      })),
    }))
    .filter(({ dice }) => dice.length > 0);
  const note = words.counted(reportedCount(table.rules, showdown));
  return {
    bidder: words.bid(nameAt(table, bid.seat)),
    bid: markOf(bid, table, labels),
    call: words.called(caller, call),
    wild,
    cups: table.realCups ? [{ name: words.people, dice: [], note }, ...seen] : seen,
    verdict:
      loser === null
        ? words.exact(caller, count)
        : words.lost(nameAt(table, loser), count, count < bid.quantity),
  };
}

/** Of several showdowns in one reply, the one that the host tells in full or that ended the game. */
export function mainReveal(table: TableView, labels: Labels): Reveal | null {
  const showdown = table.showdowns.at(table.realCups || table.winner !== null ? -1 : 0);
  return showdown ? revealOf(table, showdown, labels) : null;
}
