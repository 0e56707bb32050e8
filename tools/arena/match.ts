import { NO_READ, observe, type Read } from '../../lambda/bots/reads';
import { rollCups, viewOf } from '../../lambda/rules/cups';
import { liftCups, newGame, placeBid, winnerOf } from '../../lambda/rules/game';
import type { Random } from '../../lambda/rules/random';
import type { Rules } from '../../lambda/rules/rule-sets';
import type { Showdown } from '../../lambda/rules/showdown';
import type { Player } from './player';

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

/** Whether seat 0 wins when every seat starts knowing nothing of the others. */
export function firstSeatWins(rules: Rules, players: readonly Player[], random: Random): boolean {
  return sit(rules, players, random, strangers(players.length)).won;
}

/** Wilson's 95% interval for a share of games won. */
export function intervalOf(wins: number, games: number): readonly [number, number] {
  const z = 1.96;
  const centre = wins + (z * z) / 2;
  const reach = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [(centre - reach) / (games + z * z), (centre + reach) / (games + z * z)];
}
