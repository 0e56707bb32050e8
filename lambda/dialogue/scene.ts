import type { Level } from '../bots/levels';
import type { Name } from '../match/names';
import type { Career } from '../player/career';
import type { Delivery, Settings } from '../player/settings';
import { viewOf } from '../rules/cups';
import { winnerOf } from '../rules/game';
import type { Call, Move, Seat, View } from '../rules/round';
import type { Showdown } from '../rules/showdown';
import { careerOf } from './career';
import { coachedMove } from './lessons';
import { tableInPlay, type State, type Table } from './state';
import { isOver, lastPersonsBid } from './table';
import { isLesson, type TableKind } from './vocabulary';

/** A table as seat 0 may know it. */
export interface TableView extends View {
  readonly kind: TableKind;
  readonly mode: 'own' | 'real' | 'lesson';
  /** People hold real dice, which the skill never sees. */
  readonly realCups: boolean;
  /** The result counts toward the career. */
  readonly scored: boolean;
  /** The move that a lesson asks for. */
  readonly coached: Move | null;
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
    mode: table.kind === 'own' || table.kind === 'real' ? table.kind : 'lesson',
    realCups: table.kind === 'real',
    scored: table.kind === 'own',
    coached: isLesson(table) && !isOver(table) ? coachedMove(table) : null,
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
