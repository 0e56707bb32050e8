import { dealOfDay } from '../../lambda/match/modes/daily';
import { DAYS_IN_A_WEEK, mondayOf } from '../../lambda/match/week';
import { momentsOf } from '../../lambda/player/moments';
import { scoreOf } from '../../lambda/player/scores';
import type { Player } from '../arena/player';
import { decisionsMade, isWon, playedBy } from '../deals/trials';
import { mean } from './figures';
import { benchStream } from './sitting';

/** The first week of 2027. */
const FIRST_WEEK = 2975;

export interface Day {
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
