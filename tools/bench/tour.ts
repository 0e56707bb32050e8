import { achieved } from '../../lambda/match/modes/feats';
import { TOUR, type TourTable } from '../../lambda/match/modes/tour-tables';
import { mean, printTable } from '../trials/figures';
import { HARD_PLAYER, percent, shareWon, THRESHOLD_PLAYER } from '../trials/sitting';
import { playTable } from '../trials/tour';

const GAMES = 1000;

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
