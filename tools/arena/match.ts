import { NO_READ, observe } from '../../lambda/bots/reads';
import { rollCups, viewOf } from '../../lambda/rules/cups';
import { liftCups, newGame, placeBid, winnerOf } from '../../lambda/rules/game';
import type { Random } from '../../lambda/rules/random';
import type { Rules } from '../../lambda/rules/rule-sets';
import type { Player } from './player';

/**
 * Plays until seat 0 has won or is out, and says whether it won. Every seat starts knowing
 * nothing of the others and learns from showdowns alone, as `liars-dice bot` does.
 */
export function firstSeatWins(rules: Rules, players: readonly Player[], random: Random): boolean {
  let game = newGame(rules, players.length, Math.floor(random() * players.length));
  let reads = players.map(() => NO_READ);
  let cups = rollCups(game.dice, random);
  while (game.dice[0] && winnerOf(game) === null) {
    const move = players[game.turn]!(viewOf(game, cups, game.turn), reads, random);
    if (move.move === 'bid') {
      game = placeBid(game, move);
      continue;
    }
    const lifted = liftCups(game, move.move, cups);
    reads = reads.map((read, seat) => observe(read, rules, lifted.showdown, seat));
    game = lifted.game;
    cups = rollCups(game.dice, random);
  }
  return winnerOf(game) === 0;
}

/** Wilson's 95% interval for a share of games won. */
export function intervalOf(wins: number, games: number): readonly [number, number] {
  const z = 1.96;
  const centre = wins + (z * z) / 2;
  const reach = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [(centre - reach) / (games + z * z), (centre + reach) / (games + z * z)];
}
