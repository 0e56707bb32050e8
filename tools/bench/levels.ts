import { CHARACTERS, STYLES, type Character } from '../../lambda/bots/cast';
import type { Strength } from '../../lambda/bots/levels';
import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { type Player } from '../arena/player';
import { printTable } from '../trials/figures';
import { BLIND_PLAYER, percent, PLAIN_PLAYER, shareWon, THRESHOLD_PLAYER } from '../trials/sitting';
import { sittings, duelRate, tellsOffered } from '../trials/levels';

const GAMES = 1000;
const DIAL = [0, 0.2, 0.4, 0.6, 0.8, 1];
const CASUAL_LEVELS = ['easy', 'normal'] as const;

export function benchLevels(): void {
  const won = (player: Player, level: Strength, seats: number, from?: Character[]): string =>
    percent(shareWon(sittings(player, level, seats, GAMES, from)));
  printTable(
    `Games won at three seats, of ${GAMES}, along the dial`,
    ['Player', ...DIAL.map(String)],
    Object.entries({ Plain: PLAIN_PLAYER, Blind: BLIND_PLAYER }).map(([name, player]) => [
      name,
      ...DIAL.map((point) => won(player, point, 3)),
    ]),
  );
  const row = (name: string, seats: number, from?: Character[]): string[] => [
    name,
    ...CASUAL_LEVELS.map((level) => won(THRESHOLD_PLAYER, level, seats, from)),
  ];
  printTable(
    `Games won by the threshold bot, of ${GAMES}`,
    ['Against', 'Easy', 'Normal'],
    [
      row('Any two', 3),
      row('Any three', 4),
      ...[...new Set(Object.values(STYLES))].map((style) =>
        row(
          `The ${style} pair`,
          3,
          CHARACTERS.filter((one) => STYLES[one] === style),
        ),
      ),
    ],
  );
  printTable(
    `Two-seat games won, of ${GAMES}`,
    ['Rules', 'Normal v easy', 'Hard v normal'],
    RULE_SETS.map((set) => [
      set,
      percent(duelRate('normal', 'easy', set, GAMES)),
      percent(duelRate('hard', 'normal', set, GAMES)),
    ]),
  );
  printTable(
    'Tells at four seats',
    ['Level', 'Chances in a game', 'Bluffs'],
    CASUAL_LEVELS.map((level) => {
      const { perGame, bluffs } = tellsOffered(level, GAMES);
      return [level, perGame.toFixed(1), percent(bluffs)];
    }),
  );
}
