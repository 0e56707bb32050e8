import { decide } from '../../lambda/bots/decide';
import { NO_READ, observe } from '../../lambda/bots/reads';
import { rollCups, viewOf } from '../../lambda/rules/cups';
import { liftCups, newGame, placeBid, winnerOf } from '../../lambda/rules/game';
import type { Random } from '../../lambda/rules/random';
import { MAX_SEATS, type Rules } from '../../lambda/rules/rule-sets';

/**
 * Milliseconds that five hard bots spend deciding and learning between each two moves of a
 * normal player in seat 0, over one game or until that player is out.
 */
export function thinkingTimes(rules: Rules, random: Random): number[] {
  let game = newGame(rules, MAX_SEATS, Math.floor(random() * MAX_SEATS));
  let reads = game.dice.map(() => NO_READ);
  let cups = rollCups(game.dice, random);
  const times: number[] = [];
  let spent = 0;
  const timed = <T>(work: () => T): T => {
    const start = performance.now();
    const result = work();
    spent += performance.now() - start;
    return result;
  };
  while (game.dice[0] && winnerOf(game) === null) {
    const view = viewOf(game, cups, game.turn);
    if (view.seat === 0 && spent > 0) {
      times.push(spent);
      spent = 0;
    }
    const move =
      view.seat === 0
        ? decide({ level: 'normal', character: 'owl' }, view, reads, random)
        : timed(() => decide({ level: 'hard', character: 'owl' }, view, reads, random));
    if (move.move === 'bid') {
      game = placeBid(game, move);
      continue;
    }
    const lifted = liftCups(game, move.move, cups);
    reads = timed(() => reads.map((read, seat) => observe(read, rules, lifted.showdown, seat)));
    game = lifted.game;
    cups = rollCups(game.dice, random);
  }
  return [...times, spent];
}
