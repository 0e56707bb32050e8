import { CHARACTERS, STYLES, type Character } from '../../lambda/bots/cast';
import { decide } from '../../lambda/bots/decide';
import type { Strength } from '../../lambda/bots/levels';
import { isBluff, showsTell } from '../../lambda/bots/tells';
import { DEFAULT_RULES, RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import { sit, strangers, type Sitting } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { printTable } from './figures';
import {
  benchStream,
  BLIND_PLAYER,
  company,
  percent,
  PLAIN_PLAYER,
  shareWon,
  THRESHOLD_PLAYER,
} from './sitting';

const GAMES = 1000;
const DIAL = [0, 0.2, 0.4, 0.6, 0.8, 1];
const CASUAL_LEVELS = ['easy', 'normal'] as const;

/** A player's games against some of these characters, drawn afresh for each. */
export function sittings(
  player: Player,
  level: Strength,
  seats: number,
  games: number,
  from: readonly Character[] = CHARACTERS,
): Sitting[] {
  const random = benchStream('seats', seats, level, ...from);
  return Array.from({ length: games }, () => {
    const bots = company(seats - 1, random, from).map((character) => botAt(level, character));
    return sit(DEFAULT_RULES, [player, ...bots], random);
  });
}

/** How often Owl, whom `liars-dice bot` plays, beats Owl on another level. */
export function duelRate(level: Strength, other: Strength, set: RuleSet, games: number): number {
  const random = benchStream('duel', level, other, set);
  const players = [botAt(level, 'owl'), botAt(other, 'owl')];
  const reads = level === 'hard' ? strangers(2) : [];
  const rules = { ...DEFAULT_RULES, set };
  return shareWon(Array.from({ length: games }, () => sit(rules, players, random, reads)));
}

/** The bids in a game at four seats that could bring a tell, and the share that are bluffs. */
export function tellsOffered(
  level: Strength,
  games: number,
): { readonly perGame: number; readonly bluffs: number } {
  const random = benchStream('tells', level);
  let [tells, bluffs] = [0, 0];
  const overheard =
    (character: Character): Player =>
    (view, reads) => {
      const move = decide({ level, character }, view, reads, random);
      if (move.move === 'bid' && showsTell({ level, character }, view, move, random)) {
        tells++;
        bluffs += Number(isBluff(view, move));
      }
      return move;
    };
  for (let game = 0; game < games; game++) {
    sit(DEFAULT_RULES, [THRESHOLD_PLAYER, ...company(3, random).map(overheard)], random);
  }
  return { perGame: tells / games, bluffs: bluffs / tells };
}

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
