import type { Level } from '../bots/levels';
import { freshShowdowns, type Match } from '../match/match';
import { isOver, modeOf, type ModeName } from '../match/modes';
import type { Name } from '../match/names';
import { lastPersonsBid } from '../match/take-backs';
import type { Player } from '../player/player';
import { viewOf } from '../rules/cups';
import { winnerOf } from '../rules/game';
import type { Call, Move, Seat, View } from '../rules/round';
import type { Showdown } from '../rules/showdown';
import { matchInPlay, type State } from './state';

/** A match as seat 0 may know it. */
export interface TableView extends View {
  readonly mode: ModeName;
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
  /** The rounds that have ended since a person last moved. */
  readonly showdowns: readonly Showdown[];
  readonly lastShowdown: Showdown | null;
  readonly winner: Seat | null;
  readonly mustBid: boolean;
  /** Where in `bids` the bid that a take-back would remove is, or -1. */
  readonly lastPersonsBid: number;
}

/** Everything that speech and screens are made from, besides the acts. */
export interface Scene extends Pick<Player, 'settings' | 'delivery' | 'career' | 'review'> {
  readonly table: TableView | null;
  readonly tableNumber: number;
  readonly newcomer: boolean;
}

function tableView(match: Match): TableView {
  const { game, call } = match;
  const { realCups, countsFor, tutor } = modeOf(match);
  return {
    ...viewOf(game, match.cups, 0),
    mode: match.mode,
    realCups,
    scored: countsFor === 'career',
    coached: tutor && !isOver(match) ? tutor.suggests(match) : null,
    names: match.names,
    level: match.level,
    turn: call || isOver(match) ? null : game.turn,
    call: call && { call, caller: game.turn },
    showdowns: freshShowdowns(match),
    lastShowdown: match.rounds.at(-1) ?? null,
    winner: winnerOf(game),
    mustBid: match.mustBid,
    lastPersonsBid: lastPersonsBid(match),
  };
}

export function sceneOf(state: State): Scene {
  const match = matchInPlay(state);
  const { settings, delivery, career, review, experience } = state.player;
  return {
    table: match && tableView(match),
    tableNumber: state.tableNumber,
    newcomer: experience.games <= 1,
    ...{ settings, delivery, career, review },
  };
}
