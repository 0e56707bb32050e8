import type { Table } from '../dialogue/state';
import { isLesson } from '../dialogue/vocabulary';
import { isCharacter } from '../match/names';
import { biddingFault } from '../rules/bids';
import { seatsInPlay } from '../rules/round';

/** Whether the parts of a saved table agree, so that play can go on from it. */
export function isConsistent(table: Table): boolean {
  const { kind, names, game, cups, call, lastRound } = table;
  const showdowns = [...table.showdowns, ...(lastRound ? [lastRound.showdown] : [])];
  const perSeat = [
    game.dice,
    cups,
    lastRound?.dice ?? names,
    ...Object.values(table.linesSpoken),
    ...showdowns.map(({ hands }) => hands),
  ];
  const live = seatsInPlay(game);
  const over = live.length === 1 || (isLesson(table) && lastRound !== null);
  const hidden = (seat: number): number | undefined =>
    over || (kind === 'real' && !isCharacter(names[seat])) ? 0 : game.dice[seat];
  return (
    perSeat.every(({ length }) => length === names.length) &&
    (names[0] === 'you') === (kind !== 'real') &&
    game.dice.every((dice) => dice <= game.rules.dice) &&
    cups.every((hand, seat) => hand.length === hidden(seat)) &&
    showdowns.every(({ bids }) => bids.length > 0) &&
    live.includes(game.turn) &&
    biddingFault(game, game.turn) === null &&
    (call ? kind === 'real' && game.bids.length > 0 : over || !isCharacter(names[game.turn]))
  );
}
