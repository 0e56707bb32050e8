import type { Strength } from '../../lambda/bots/levels';
import { strengthToSuit, type Setting } from '../../lambda/bots/strengths';
import { ratingAfter, type Rating } from '../../lambda/player/rating';
import type { Random } from '../../lambda/rules/random';
import type { RuleSet } from '../../lambda/rules/rule-sets';
import type { Player } from '../arena/player';
import { thresholdBot } from '../arena/threshold-bot';
import { playFor } from '../strengths/placing';
import { mean, median, printTable } from './figures';
import { benchStream, BLIND_PLAYER, HARD_PLAYER, percent, PLAIN_PLAYER } from './sitting';

const GAMES_TO_ORDER = 25;
const TRIOS = 40;
const AT_OWN_LEVEL = { players: 10, games: 50 };

/** A looser player, who had no part in measuring the tables. */
const UNMEASURED = thresholdBot(0.25, { whim: 0.3 });

interface RatedGame {
  readonly level: Strength;
  readonly won: boolean;
  readonly rating: Rating;
}

export function tableOf(set: RuleSet, seats: number, dice = 5): Setting {
  return { rules: { set, dice }, seats };
}

function nameOf({ rules, seats }: Setting): string {
  return `${seats} x ${rules.dice}, ${rules.set}`;
}

/** A newcomer's first games. */
function ratedGames(
  player: Player,
  setting: Setting,
  chosen: Strength | 'mine',
  games: number,
  random: Random,
): RatedGame[] {
  let rating: Rating | null = null;
  return Array.from({ length: games }, () => {
    const level = chosen === 'mine' ? strengthToSuit(setting, rating?.points) : chosen;
    const placing = playFor(player, setting, level, random);
    rating = ratingAfter(rating, placing);
    return { level, won: placing.outlasted === setting.seats - 1, rating };
  });
}

/** The ratings of the blind player, the plain one and the hard bot, for each of some trios. */
export function trios(setting: Setting, level: Strength | 'mine', count: number): number[][] {
  const random = benchStream('order', nameOf(setting), level);
  return Array.from({ length: count }, () =>
    [BLIND_PLAYER, PLAIN_PLAYER, HARD_PLAYER].map(
      (player) => ratedGames(player, setting, level, GAMES_TO_ORDER, random).at(-1)!.rating.points,
    ),
  );
}

export function isInOrder([blind = 0, plain = 0, hard = 0]: readonly number[]): boolean {
  return blind < plain && plain < hard;
}

/** The share of games won from the very first, and the share played at the foot of the dial. */
export function atOwnLevel(
  player: Player,
  setting: Setting,
  players: number,
): { readonly won: number; readonly atFoot: number } {
  const random = benchStream('own level', nameOf(setting));
  const games = Array.from({ length: players }).flatMap(() =>
    ratedGames(player, setting, 'mine', AT_OWN_LEVEL.games, random),
  );
  return {
    won: mean(games.map(({ won }) => Number(won))),
    atFoot: mean(games.map(({ level }) => Number(level === 0))),
  };
}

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
