import type { DailyAct } from '../../dialogue/daily/acts';
import { weekOf } from '../../match/week';
import type { DailyResult } from '../../player/daily';
import { FULL_MARKS, weekIn } from '../../player/scores';
import { tellMoment } from './moments';
import { when, type ActWords, type Narrator } from './narrator';
import type { DailyTalk } from './phrasebook/daily';
import type { Speech } from './speech';

function scored(say: DailyTalk, score: number | null): Speech {
  return score === null ? [] : [say.scored(score)];
}

function streakWords(say: DailyTalk, { day, streak, rested }: DailyResult): Speech {
  return when(streak > 1, rested === day - 1 ? say.streakHeld(streak) : say.streak(streak));
}

function againstPar(say: DailyTalk, { score, dice, par, tookBack }: DailyResult): Speech {
  return [...scored(say, score), say.againstPar(dice, par), ...when(tookBack, say.tookBack)];
}

function turningPoint(narrator: Narrator, { score, dice, moment }: DailyResult): Speech {
  const { daily: say } = narrator.say;
  if (moment) return [say.parDiffered, ...tellMoment(narrator, moment)];
  return when(score === FULL_MARKS, say.flawless(dice > 0));
}

function justEnded(narrator: Narrator, result: DailyResult): Speech {
  const { daily: say } = narrator.say;
  const week = weekIn(result.scores, weekOf(result.day));
  const isFirst = Object.keys(result.scores).length === 1;
  return [
    ...againstPar(say, result),
    ...turningPoint(narrator, result),
    ...when(week.deals > 1, say.weekSoFar(week.total)),
    ...streakWords(say, result),
    ...when(isFirst, say.share[narrator.surface === 'browser' ? 'onScreen' : 'inApp']),
  ];
}

function recalled(say: DailyTalk, result: DailyResult): Speech {
  const opening = [say.played, say.outcome(result.dice)];
  return [...opening, ...againstPar(say, result), ...streakWords(say, result), say.tomorrow];
}

export const DAILY_ACTS: ActWords<DailyAct> = {
  dailyResult(narrator, { again }) {
    const { daily } = narrator.scene;
    if (!daily) return [];
    return again ? recalled(narrator.say.daily, daily) : justEnded(narrator, daily);
  },
  dailyPlayed: ({ say: { daily } }, { score }) => [daily.played, ...scored(daily, score)],
  dailyWaiting: ({ say }, { streak }) => say.daily.waiting(streak),
  dailyUnderWay: ({ say }) => say.daily.underWay,
  dailyLapsed: ({ say }) => say.daily.lapsed,
  dailyWeek({ say, scene }, { today }) {
    const scores = scene.daily?.scores ?? {};
    const last = weekIn(scores, weekOf(today) - 1);
    const before = when(last.deals > 0, say.daily.lastWeek(last));
    return [say.daily.week(weekIn(scores, weekOf(today))), ...before];
  },
  dailyStreak: ({ say }, { days }) => say.daily.streak(days),
  streakEnded: ({ say }, { days }) => say.daily.streakEnded(days),
};
