import type { Strength } from '../../lambda/bots/levels';
import { type Setting } from '../../lambda/bots/strengths';
import { thresholdBot } from '../arena/threshold-bot';
import { median, printTable } from '../trials/figures';
import { BLIND_PLAYER, percent, PLAIN_PLAYER } from '../trials/sitting';
import {
  GAMES_TO_ORDER,
  AT_OWN_LEVEL,
  tableOf,
  nameOf,
  trios,
  isInOrder,
  atOwnLevel,
} from '../trials/rating';

const TRIOS = 40;

/** A looser player, who had no part in measuring the tables. */
const UNMEASURED = thresholdBot(0.25, { whim: 0.3 });

function orderRow([setting, level]: readonly [Setting, Strength | 'mine']): string[] {
  const rated = trios(setting, level, TRIOS);
  const middles = [0, 1, 2].map((place) => `${median(rated.map((trio) => trio[place]!))}`);
  return [nameOf(setting), `${level}`, ...middles, percent(rated.filter(isInOrder).length / TRIOS)];
}

function ownLevelRow(setting: Setting): string[] {
  const shares = [BLIND_PLAYER, PLAIN_PLAYER, UNMEASURED].map((player) => {
    const { won, atFoot } = atOwnLevel(player, setting, AT_OWN_LEVEL.players);
    return `${percent(won)} (${percent(atFoot)})`;
  });
  return [nameOf(setting), percent(1 / setting.seats), ...shares];
}

export function benchRating(): void {
  const usual = tableOf('classic', 3);
  printTable(
    `Median ratings after ${GAMES_TO_ORDER} games, of ${TRIOS} trios`,
    ['Seats x dice', 'Level', 'Blind', 'Plain', 'Hard', 'In order'],
    (
      [
        [usual, 'easy'],
        [usual, 'normal'],
        [usual, 'mine'],
        [tableOf('dudo', 4, 3), 'easy'],
        [tableOf('classic', 2), 'easy'],
      ] as const
    ).map(orderRow),
  );
  printTable(
    `Won at their own level (and played at the foot of the dial), in the first ${AT_OWN_LEVEL.games} games of ${AT_OWN_LEVEL.players} players`,
    ['Seats x dice', 'Fair share', 'Blind', 'Plain', 'Loose'],
    [
      usual,
      tableOf('dudo', 4),
      tableOf('classic', 2),
      tableOf('wild', 3, 3),
      tableOf('dudo', 6, 3),
    ].map(ownLevelRow),
  );
}
