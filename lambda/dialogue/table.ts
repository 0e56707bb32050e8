import type { Level } from '../bots/levels';
import { isCharacter, type Name } from '../match/names';
import { rollCups, viewOf } from '../rules/cups';
import { winnerOf, type Game } from '../rules/game';
import { stream } from '../rules/random';
import type { Seat, View } from '../rules/round';
import type { Table } from './state';
import { isLesson, type TableKind } from './vocabulary';

/** A table with nothing under the cups yet. */
export function layTable(
  kind: TableKind,
  names: readonly Name[],
  level: Level,
  game: Game,
  seed: string,
): Table {
  const none = names.map(() => 0);
  return {
    kind,
    names,
    level,
    game,
    cups: names.map(() => []),
    seed,
    deals: 0,
    call: null,
    showdowns: [],
    lastRound: null,
    begun: false,
    tried: false,
    tookBack: [],
    mustBid: false,
    voided: false,
    linesSpoken: { bid: none, call: none, caught: none, win: none, out: none },
    review: { best: null, worst: null, latest: null },
    scored: false,
  };
}

export function isPerson(table: Table, seat: Seat): boolean {
  return !isCharacter(table.names[seat]);
}

export function isOver(table: Table): boolean {
  return winnerOf(table.game) !== null || (isLesson(table) && table.lastRound !== null);
}

export function peoplesDice(table: Table, dice = table.game.dice): number {
  return dice.reduce((total, count, seat) => total + (isPerson(table, seat) ? count : 0), 0);
}

/** Rolls every cup that is not a real one. */
export function roll(table: Table): Table {
  const dice = table.game.dice.map((count, seat) =>
    table.kind === 'real' && isPerson(table, seat) ? 0 : count,
  );
  const deals = table.deals + 1;
  const cups = rollCups(dice, stream(table.seed, 'dice', deals));
  return { ...table, deals, cups, tookBack: [], mustBid: false };
}

export function moversView({ game, cups }: Table): View {
  return viewOf(game, cups, game.turn);
}

export function lastPersonsBid(table: Table): number {
  return table.game.bids.findLastIndex(({ seat }) => isPerson(table, seat));
}
