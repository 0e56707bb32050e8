import { decide, type Bot } from '../bots/decide';
import type { Level } from '../bots/levels';
import { NO_READ, observe, type Read } from '../bots/reads';
import { showsTell } from '../bots/tells';
import { isCharacter } from '../match/names';
import type { SpeechStyle } from '../player/settings';
import { liftCups, placeBid, winnerOf } from '../rules/game';
import { stream, type Random } from '../rules/random';
import type { Call, Move } from '../rules/round';
import { calledBid, type Showdown } from '../rules/showdown';
import type { Act } from './acts';
import { pickLine } from './pick-line';
import { withTable, type Reads, type State, type Table } from './state';
import type { Step } from './step';
import { isOver, isPerson, moversView, peoplesDice, roll } from './table';
import { isLesson, type Line } from './vocabulary';

/** A table in motion, and what has happened at it during this reply. */
export interface Play {
  readonly table: Table;
  readonly reads: Reads;
  readonly style: SpeechStyle;
  readonly acts: readonly Act[];
}

export function beginPlay(state: State, table: Table): Play {
  return { table, reads: state.reads, style: state.delivery.style, acts: [] };
}

export function endPlay(state: State, { table, reads, acts }: Play): Step {
  return { state: withTable({ ...state, reads }, table), acts };
}

function then(play: Play, table: Table, act: Act): Play {
  return { ...play, table, acts: [...play.acts, act] };
}

export function deal(play: Play): Play {
  return then(play, roll(play.table), { act: 'deal' });
}

/** Makes a legal move for whichever seat has the turn. */
export function makeMove(play: Play, move: Move, line?: Line): Play {
  const { table } = play;
  const seat = table.game.turn;
  if (move.move === 'bid') {
    const bid = { quantity: move.quantity, face: move.face };
    return then(
      play,
      { ...table, game: placeBid(table.game, bid) },
      { act: 'bid', seat, bid, line },
    );
  }
  const call = move.move;
  const called = then(play, { ...table, call }, { act: 'call', seat, call, line });
  return table.kind === 'real' ? called : showDown(called, call, 0);
}

function learn(reads: Reads, table: Table, showdown: Showdown): Reads {
  if (table.kind !== 'own') return reads;
  const learnt = table.names.map((name, seat) => [
    name,
    observe(reads[name] ?? NO_READ, table.game.rules, showdown, seat),
  ]);
  return { ...reads, ...Object.fromEntries(learnt) };
}

/** Lifts the cups, then deals the next round or ends the game. */
export function showDown(play: Play, call: Call, peoplesCount: number): Play {
  const before = play.table;
  const { game, showdown } = liftCups(before.game, call, before.cups, peoplesCount);
  const { dice, hadPalifico } = before.game;
  const table: Table = {
    ...before,
    game,
    cups: before.names.map(() => []),
    call: null,
    showdowns: [...before.showdowns, showdown],
    lastRound: { showdown: { ...showdown, bids: [calledBid(showdown)] }, dice, hadPalifico },
  };
  const told = tellShowdown(
    { ...play, table, reads: learn(play.reads, before, showdown) },
    showdown,
  );
  if (isLesson(table)) return told;
  return isOver(table) || peoplesDice(table) === 0 ? finish(told) : deal(told);
}

function tellShowdown(play: Play, showdown: Showdown): Play {
  const index = play.table.showdowns.length - 1;
  // A round dealt in this same reply ended before the player's turn, so it gets one sentence.
  const dealtAt = play.acts.findIndex(({ act }) => act === 'deal');
  if (dealtAt >= 0) {
    return { ...play, acts: [...play.acts.slice(0, dealtAt), { act: 'roundInBrief', index }] };
  }
  const seat = showdown.loser ?? showdown.caller;
  const left = play.table.game.dice[seat] ?? 0;
  const caught = showdown.loser === calledBid(showdown).seat;
  const { table, line } =
    left === 0 || caught
      ? pickLine(play, seat, left === 0 ? 'out' : 'caught')
      : { table: play.table };
  return then(play, table, { act: 'showdown', index, left, line });
}

export function readsBySeat({ table, reads }: Pick<Play, 'table' | 'reads'>): Read[] {
  return table.names.map((name) => reads[name] ?? NO_READ);
}

export function streamForTurn(table: Table, purpose: string): Random {
  return stream(table.seed, purpose, table.deals, table.game.bids.length);
}

function botToMove(table: Table, level: Level): Bot {
  const character = table.names[table.game.turn];
  if (!isCharacter(character)) throw new Error("It is not a bot's turn");
  return { level, character };
}

function playBot(play: Play): Play {
  const bot = botToMove(play.table, play.table.level);
  const view = moversView(play.table);
  const move = decide(bot, view, readsBySeat(play), streamForTurn(play.table, 'bots'));
  if (move.move === 'bid' && showsTell(bot, view, move, streamForTurn(play.table, 'tells'))) {
    return makeMove(play, move, 'tell');
  }
  if (move.move === 'calza') return makeMove(play, move);
  const { table, line } = pickLine(play, view.seat, move.move === 'bid' ? 'bid' : 'call');
  return makeMove({ ...play, table }, move, line);
}

/** Lets the bots move until a person is needed or the game ends. */
export function playBots(start: Play): Play {
  let play = start;
  while (!isOver(play.table) && !play.table.call && !isPerson(play.table, play.table.game.turn)) {
    play = playBot(play);
  }
  return play;
}

/** Plays the bots on, unheard, to find the winner. */
export function finish(play: Play): Play {
  let table = play.table;
  while (!isOver(table)) {
    if (table.game.bids.length === 0) table = roll(table);
    // Nobody hears these rounds, so they are not worth the hard bot's thinking time.
    const bot = botToMove(table, 'normal');
    const move = decide(bot, moversView(table), readsBySeat(play), streamForTurn(table, 'bots'));
    const game =
      move.move === 'bid'
        ? placeBid(table.game, move)
        : liftCups(table.game, move.move, table.cups).game;
    table = { ...table, game };
  }
  table = { ...table, cups: table.names.map(() => []), mustBid: false };
  const { table: ended, line } = pickLine({ ...play, table }, winnerOf(table.game) ?? 0, 'win');
  return then(play, ended, { act: 'gameOver', line });
}
