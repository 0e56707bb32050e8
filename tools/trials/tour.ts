import type { Read } from '../../lambda/bots/reads';
import { type TourTable } from '../../lambda/match/modes/tour-tables';
import { sit, strangers, type Sitting } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { benchStream, HARD_PLAYER } from './sitting';

/** With `carried`, what is learnt of the player lasts from game to game. */
export function playTable(
  table: TourTable,
  player: Player,
  games: number,
  carried = false,
): Sitting[] {
  const random = benchStream('tour', table.host, table.feat);
  const players = [player, ...table.opponents.map((one) => botAt(table.strength, one))];
  const learns = player === HARD_PLAYER || table.strength === 'hard';
  let known: readonly Read[] = learns ? strangers(players.length) : [];
  return Array.from({ length: games }, () => {
    const sitting = sit(table.rules, players, random, known);
    if (carried) known = known.with(0, sitting.reads[0]!);
    return sitting;
  });
}
