import type { Level } from '../bots/levels';
import { viewOf } from '../rules/cups';
import { winnerOf } from '../rules/game';
import type { Call, Seat, View } from '../rules/round';
import type { Showdown } from '../rules/showdown';
import { careerOf } from './career';
import { tableInPlay, type State, type Table } from './state';
import { isOver, lastPersonsBid } from './table';
import type { Career, Delivery, Name, Settings, TableKind } from './vocabulary';

/** A table as seat 0 may know it. */
export interface TableView extends View {
  readonly kind: TableKind;
  readonly names: readonly Name[];
  readonly level: Level;
  /** Null when the game is over, or is waiting for a count. */
  readonly turn: Seat | null;
  /** A call that is waiting for people to count their real dice. */
  readonly call: { readonly call: Call; readonly caller: Seat } | null;
  readonly showdowns: readonly Showdown[];
  readonly lastShowdown: Showdown | null;
  readonly winner: Seat | null;
  readonly mustBid: boolean;
  /** Where in `bids` the bid that a take-back would remove is, or -1. */
  readonly lastPersonsBid: number;
}

/** Everything that speech and screens are made from, besides the acts. */
export interface Scene {
  readonly table: TableView | null;
  readonly tableNumber: number;
  readonly settings: Settings;
  readonly delivery: Delivery;
  readonly career: Career;
  readonly newcomer: boolean;
}

function tableView(table: Table): TableView {
  const { game, call } = table;
  return {
    ...viewOf(game, table.cups, 0),
    kind: table.kind,
    names: table.names,
    level: table.level,
    turn: call || isOver(table) ? null : game.turn,
    call: call && { call, caller: game.turn },
    showdowns: table.showdowns,
    lastShowdown: table.lastRound?.showdown ?? null,
    winner: winnerOf(game),
    mustBid: table.mustBid,
    lastPersonsBid: lastPersonsBid(table),
  };
}

export function sceneOf(state: State): Scene {
  const table = tableInPlay(state);
  return {
    table: table && tableView(table),
    tableNumber: state.tableNumber,
    settings: state.settings,
    delivery: state.delivery,
    career: careerOf(state),
    newcomer: state.experience.games <= 1,
  };
}
