import { networkFor } from '../../lambda/bots/hard/network';
import { observe, type Read } from '../../lambda/bots/reads';
import { liftCups, newGame, winnerOf, type Game } from '../../lambda/rules/game';
import type { Cups } from '../../lambda/rules/cups';
import type { Random } from '../../lambda/rules/random';
import type { Call } from '../../lambda/rules/round';
import type { Showdown } from '../../lambda/rules/showdown';
import { strangers } from '../arena/match';
import { drawLineUp, type Fixture, type LineUp } from './line-ups';

/** A table that plays game after game. */
export interface Table {
  readonly fixture: Fixture;
  lineUp: LineUp;
  game: Game;
  reads: readonly Read[];
}

/** How often the same seats play again, so that long-held reads are met too. */
const REMATCH = 0.35;

function firstGame({ rules, entrants }: LineUp, random: Random): Game {
  return newGame(rules, entrants.length, Math.floor(random() * entrants.length));
}

export function openTable(fixture: Fixture, random: Random): Table {
  const lineUp = drawLineUp(fixture, random);
  const reads = strangers(lineUp.entrants.length);
  return { fixture, lineUp, game: firstGame(lineUp, random), reads };
}

/** A game is given up once its learners are out, or a crowd is down to two. */
function hasMoreToTeach({ game, lineUp: { entrants } }: Table): boolean {
  const hasLearner = entrants.some(({ kind }, seat) => kind === 'learner' && game.dice[seat]);
  const isForAnother = entrants.length > 2 && networkFor(game) === 'duel';
  return hasLearner && !isForAnother && winnerOf(game) === null;
}

/** Starts a new game if this one has no more to teach. */
export function readyTable(table: Table, random: Random): void {
  if (hasMoreToTeach(table)) return;
  if (random() < REMATCH) table.game = firstGame(table.lineUp, random);
  else Object.assign(table, openTable(table.fixture, random));
}

export function endRound(table: Table, call: Call, cups: Cups): Showdown {
  const { game, showdown } = liftCups(table.game, call, cups);
  table.game = game;
  if (!table.fixture.amongStrangers) {
    table.reads = table.reads.map((read, seat) => observe(read, game.rules, showdown, seat));
  }
  return showdown;
}
