import type { Read } from '../../lambda/bots/reads';
import { achieved } from '../../lambda/match/modes/feats';
import { TOUR, type TourTable } from '../../lambda/match/modes/tour-tables';
import { sit, strangers, type Sitting } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { mean, printTable } from './figures';
import { benchStream, HARD_PLAYER, percent, shareWon, THRESHOLD_PLAYER } from './sitting';

const GAMES = 1000;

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

function tourRow(name: string, table: TourTable, carried = false): string[] {
  const { rules, opponents, feat } = table;
  const plain = playTable(table, THRESHOLD_PLAYER, GAMES, carried);
  const hard = playTable(table, HARD_PLAYER, GAMES, carried);
  const wins = hard.filter(({ won }) => won);
  const feats = mean(wins.map(({ showdowns }) => Number(achieved(feat, rules, showdowns))));
  return [
    name,
    `${opponents.length + 1} x ${rules.dice}, ${rules.set}`,
    percent(shareWon(plain)),
    percent(shareWon(hard)),
    `${feat} ${percent(feats)}`,
  ];
}

export function benchTour(): void {
  printTable(
    `The tour, ${GAMES} games each for the threshold bot and the hard bot`,
    ['Table', 'Seats x dice', 'Threshold wins', 'Hard wins', "Feat, in hard's wins"],
    TOUR.flatMap((table, index) => [
      tourRow(`${index + 1}`, table),
      ...(table.strength === 'hard' ? [tourRow(`${index + 1}, reads carried`, table, true)] : []),
    ]),
  );
}
