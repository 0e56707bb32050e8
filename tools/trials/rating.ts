import type { Strength } from '../../lambda/bots/levels';
import { strengthToSuit, type Setting } from '../../lambda/bots/strengths';
import { ratingAfter, type Rating } from '../../lambda/player/rating';
import type { Random } from '../../lambda/rules/random';
import type { RuleSet } from '../../lambda/rules/rule-sets';
import type { Player } from '../arena/player';
import { playFor } from '../strengths/placing';
import { mean } from './figures';
import { benchStream, BLIND_PLAYER, HARD_PLAYER, PLAIN_PLAYER } from './sitting';

export const GAMES_TO_ORDER = 25;
export const AT_OWN_LEVEL = { players: 10, games: 50 };

interface RatedGame {
  readonly level: Strength;
  readonly won: boolean;
  readonly rating: Rating;
}

export function tableOf(set: RuleSet, seats: number, dice = 5): Setting {
  return { rules: { set, dice }, seats };
}

export function nameOf({ rules, seats }: Setting): string {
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
