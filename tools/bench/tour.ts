import type { Read } from '../../lambda/bots/reads';
import { achieved } from '../../lambda/match/modes/feats';
import { DAILY_TABLE, TOUR, type TourTable } from '../../lambda/match/modes/tour-tables';
import { DEFAULT_RULES, RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import type { Player } from '../arena/player';
import { mean, median, printTable } from './figures';
import {
  benchStream,
  botAt,
  company,
  HARD_PLAYER,
  percent,
  PLAIN_PLAYER,
  sit,
  strangers,
  type Sitting,
} from './sitting';

const GAMES = 1000;
const WORDS = { bidding: 20, showdown: 58, story: 70, perMinute: 150 };
const SECONDS_TO_MOVE = 4;

/** Reckoned from the usual length of a reply. Each showdown counts in full, even two in a reply. */
export function spokenMinutes({ showdowns }: Sitting, story = 0): number {
  const events = showdowns.map(({ bids, caller }) =>
    [...bids.map(({ seat }) => seat), caller].map((seat) => (seat === 0 ? '|' : '')).join(''),
  );
  const replies = `${events.join('S')}S`.split('|');
  const words =
    story +
    showdowns.length * WORDS.showdown +
    replies.filter((reply) => !reply).length * WORDS.bidding;
  return words / WORDS.perMinute + ((replies.length - 1) * SECONDS_TO_MOVE) / 60;
}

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

export function playDaily(set: RuleSet, player: Player, games: number): Sitting[] {
  const { opponents, dice, strength } = DAILY_TABLE;
  const random = benchStream('daily', set);
  return Array.from({ length: games }, () => {
    const bots = company(opponents, random).map((one) => botAt(strength, one));
    return sit(
      { ...DEFAULT_RULES, set, dice },
      [player, ...bots],
      random,
      strangers(opponents + 1),
    );
  });
}

export function shareWon(sittings: readonly Sitting[]): number {
  return mean(sittings.map(({ won }) => Number(won)));
}

export function medianMinutes(sittings: readonly Sitting[], story = WORDS.story): number {
  return median(sittings.map((sitting) => spokenMinutes(sitting, story)));
}

function tourRow(name: string, table: TourTable, carried = false): string[] {
  const { rules, opponents, feat } = table;
  const plain = playTable(table, PLAIN_PLAYER, GAMES, carried);
  const hard = playTable(table, HARD_PLAYER, GAMES, carried);
  const wins = hard.filter(({ won }) => won);
  const feats = mean(wins.map(({ showdowns }) => Number(achieved(feat, rules, showdowns))));
  return [
    name,
    `${opponents.length + 1} x ${rules.dice}, ${rules.set}`,
    percent(shareWon(plain)),
    percent(shareWon(hard)),
    [plain, hard].map((games) => medianMinutes(games).toFixed(1)).join(', '),
    `${feat} ${percent(feats)}`,
  ];
}

export function benchTour(): void {
  printTable(
    `The tour, ${GAMES} games each for the threshold bot and the hard bot`,
    [
      'Table',
      'Seats x dice',
      'Threshold wins',
      'Hard wins',
      'Median minutes',
      "Feat, in hard's wins",
    ],
    TOUR.flatMap((table, index) => [
      tourRow(`${index + 1}`, table),
      ...(table.strength === 'hard' ? [tourRow(`${index + 1}, reads carried`, table, true)] : []),
    ]),
  );
  printTable(
    `The daily deal, ${GAMES} games each`,
    ['Rules', 'Threshold wins', 'Hard wins', 'Median minutes'],
    RULE_SETS.map((set) => {
      const both = [PLAIN_PLAYER, HARD_PLAYER].map((player) => playDaily(set, player, GAMES));
      const minutes = both.map((games) => medianMinutes(games, 0).toFixed(1));
      return [set, ...both.map((games) => percent(shareWon(games))), minutes.join(', ')];
    }),
  );
}
