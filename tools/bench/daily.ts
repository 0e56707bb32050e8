import { languageFor, LANGUAGE_CODES } from '../../lambda/languages';
import { dealOfDay } from '../../lambda/match/modes/daily';
import { DAYS_IN_A_WEEK, mondayOf, weekdayOf } from '../../lambda/match/week';
import { momentsOf } from '../../lambda/player/moments';
import { scoreOf } from '../../lambda/player/scores';
import type { Player } from '../arena/player';
import { decisionsMade, isWon, playedBy } from '../deals/trials';
import { mean, median, printTable } from './figures';
import { benchStream, BLIND_PLAYER, HARD_PLAYER, percent, PLAIN_PLAYER } from './sitting';
import { gamesOf, medianMinutes } from './words';

/** The first week of 2027. */
const FIRST_WEEK = 2975;
const WEEKS = 52;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const PLAYERS = { Hard: HARD_PLAYER, Plain: PLAIN_PLAYER, Blind: BLIND_PLAYER };

interface Day {
  readonly day: number;
  readonly won: boolean;
  readonly score: number;
  readonly decisions: number;
}

/** Each deal is played once, by a stream of choices that had no part in choosing it. */
export function daysPlayedBy(player: Player, weeks: number): Day[] {
  return Array.from({ length: weeks * DAYS_IN_A_WEEK }, (_, index) => {
    const day = mondayOf(FIRST_WEEK) + index;
    const game = playedBy(player, dealOfDay(day), benchStream('daily', day));
    const score = scoreOf(game, momentsOf(game));
    return { day, won: isWon(game), score, decisions: decisionsMade(game) };
  });
}

export function shareWon(days: readonly Day[]): number {
  return mean(days.map(({ won }) => Number(won)));
}

/** The share of weeks in which each player's total is above the next one's. */
export function weeksInOrder(players: readonly (readonly Day[])[]): number {
  const inOrder = Array.from({ length: players[0]!.length / DAYS_IN_A_WEEK }, (_, week) => {
    const days = players.map((all) => all.slice(week * DAYS_IN_A_WEEK).slice(0, DAYS_IN_A_WEEK));
    const scores = days.map((each) => mean(each.map(({ score }) => score)));
    return scores.slice(1).every((score, above) => score < scores[above]!);
  });
  return mean(inOrder.map(Number));
}

export function benchDaily(): void {
  const years = Object.values(PLAYERS).map((player) => daysPlayedBy(player, WEEKS));
  const row = (name: string, counts: (day: Day) => boolean): string[] => [
    name,
    ...years.map((year) => {
      const days = year.filter(counts);
      const [score, decisions] = [days.map((it) => it.score), days.map((it) => it.decisions)];
      return `${percent(shareWon(days))}, ${mean(score).toFixed(0)}, ${median(decisions)}`;
    }),
  ];
  printTable(
    `${WEEKS} weeks of daily deals: share won, mean score, median decisions`,
    ['Day', ...Object.keys(PLAYERS)],
    [
      ...WEEKDAYS.map((name, weekday) => row(name, ({ day }) => weekdayOf(day) === weekday)),
      row('All', () => true),
    ],
  );
  console.log(`\nWeeks whose totals put the three in order: ${percent(weeksInOrder(years))}`);
  const minutes = LANGUAGE_CODES.map((code) => {
    const language = languageFor(code);
    const deals = gamesOf(language, 'daily', WEEKS * DAYS_IN_A_WEEK, { do: 'switch', to: 'daily' });
    return `${code} ${medianMinutes(language, deals).toFixed(1)}`;
  });
  console.log(`Median spoken minutes of the plain player's deals: ${minutes.join(', ')}`);
}
