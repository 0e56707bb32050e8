import { CHARACTERS, type Character } from '../../lambda/bots/cast';
import { decide } from '../../lambda/bots/decide';
import type { Strength } from '../../lambda/bots/levels';
import { NO_READ, observe, type Read } from '../../lambda/bots/reads';
import { rollCups, viewOf } from '../../lambda/rules/cups';
import { liftCups, newGame, placeBid, winnerOf } from '../../lambda/rules/game';
import { pick, stream, type Random } from '../../lambda/rules/random';
import type { Rules } from '../../lambda/rules/rule-sets';
import type { Showdown } from '../../lambda/rules/showdown';
import type { Player } from '../arena/player';
import { thresholdBot } from '../arena/threshold-bot';

/** Stands in for a newcomer who bids by the odds. */
export const PLAIN_PLAYER = thresholdBot(0.4);

export const HARD_PLAYER = botAt('hard', 'owl');

/** Set BENCH_SEED to any word for games that nothing was tuned on. */
export function benchStream(...names: readonly (string | number)[]): Random {
  return stream(process.env['BENCH_SEED'] ?? '', ...names);
}

export function botAt(level: Strength, character: Character): Player {
  return (view, reads, random) => decide({ level, character }, view, reads, random);
}

/** Different characters, in any order. */
export function company(
  size: number,
  random: Random,
  from: readonly Character[] = CHARACTERS,
): Character[] {
  const chosen = new Set<Character>();
  while (chosen.size < size) chosen.add(pick(from, random));
  return [...chosen];
}

/** One game as seat 0 lives it: until it has won or is out. */
export interface Sitting {
  readonly won: boolean;
  readonly showdowns: readonly Showdown[];
  /** By seat, to carry into the next game. */
  readonly reads: readonly Read[];
}

/** `known` are the reads to start from; with none, as among casual bots, nothing is learnt. */
export function sit(
  rules: Rules,
  players: readonly Player[],
  random: Random,
  known: readonly Read[] = [],
): Sitting {
  const showdowns: Showdown[] = [];
  let reads = known;
  let game = newGame(rules, players.length, Math.floor(random() * players.length));
  let cups = rollCups(game.dice, random);
  while (game.dice[0] && winnerOf(game) === null) {
    const move = players[game.turn]!(viewOf(game, cups, game.turn), reads, random);
    if (move.move === 'bid') {
      game = placeBid(game, move);
      continue;
    }
    const { game: next, showdown } = liftCups(game, move.move, cups);
    showdowns.push(showdown);
    reads = reads.map((read, seat) => observe(read, rules, showdown, seat));
    game = next;
    cups = rollCups(game.dice, random);
  }
  return { won: winnerOf(game) === 0, showdowns, reads };
}

export function strangers(seats: number): Read[] {
  return Array<Read>(seats).fill(NO_READ);
}

export function winRate(games: number, play: () => Sitting): number {
  return Array.from({ length: games }, play).filter(({ won }) => won).length / games;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
