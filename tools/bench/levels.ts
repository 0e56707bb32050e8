import { CHARACTERS, STYLES, type Character } from '../../lambda/bots/cast';
import { decide } from '../../lambda/bots/decide';
import type { Strength } from '../../lambda/bots/levels';
import { isBluff, showsTell } from '../../lambda/bots/tells';
import { DEFAULT_RULES, RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import { sit, strangers } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { thresholdBot } from '../arena/threshold-bot';
import { printTable } from './figures';
import { benchStream, company, percent, PLAIN_PLAYER, winRate } from './sitting';

const GAMES = 1000;
const CASUAL_LEVELS = ['easy', 'normal'] as const;

/** How often a player wins at four seats, against any three of these characters. */
export function fourSeatRate(
  player: Player,
  level: Strength,
  games: number,
  opponents: readonly Character[] = CHARACTERS,
): number {
  const random = benchStream('four seats', level, ...opponents);
  return winRate(games, () => {
    const bots = company(3, random, opponents).map((character) => botAt(level, character));
    return sit(DEFAULT_RULES, [player, ...bots], random);
  });
}

/** How often Owl, whom `liars-dice bot` plays, beats Owl on another level. */
export function duelRate(level: Strength, other: Strength, set: RuleSet, games: number): number {
  const random = benchStream('duel', level, other, set);
  const players = [botAt(level, 'owl'), botAt(other, 'owl')];
  const reads = level === 'hard' ? strangers(2) : [];
  return winRate(games, () => sit({ ...DEFAULT_RULES, set }, players, random, reads));
}

/** The tells that a player hears in a game at four seats, and the share that are bluffs. */
export function tellsHeard(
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
    sit(DEFAULT_RULES, [PLAIN_PLAYER, ...company(3, random).map(overheard)], random);
  }
  return { perGame: tells / games, bluffs: bluffs / tells };
}

/** Characters of one style play alike, so one company stands for each mix of styles. */
function mixesOfStyles(): Character[][] {
  const companies = CHARACTERS.flatMap((first, one) =>
    CHARACTERS.slice(0, one).flatMap((second, two) =>
      CHARACTERS.slice(0, two).map((third) => [third, second, first]),
    ),
  );
  const mixes = companies.map((three) =>
    three
      .map((one) => STYLES[one])
      .sort()
      .join(),
  );
  return companies.filter((_, index) => mixes.indexOf(mixes[index]!) === index);
}

export function benchLevels(): void {
  const row = (name: string, player: Player, opponents?: readonly Character[]): string[] => [
    name,
    ...CASUAL_LEVELS.map((level) => percent(fourSeatRate(player, level, GAMES, opponents))),
  ];
  printTable(
    `Games won by the threshold bot at four seats, of ${GAMES}`,
    ['Against', 'Easy', 'Normal'],
    [
      row('Any three', PLAIN_PLAYER),
      ...mixesOfStyles().map((three) => row(three.join(', '), PLAIN_PLAYER, three)),
      row('Any three, T = 0.3', thresholdBot(0.3)),
      row('Any three, T = 0.5', thresholdBot(0.5)),
      row('Any three, no whims, blind openings', thresholdBot(0.4, { whim: 0, opensBlind: true })),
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
    ['Level', 'Heard in a game', 'Bluffs'],
    CASUAL_LEVELS.map((level) => {
      const { perGame, bluffs } = tellsHeard(level, GAMES);
      return [level, perGame.toFixed(1), percent(bluffs)];
    }),
  );
}
