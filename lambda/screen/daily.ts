import type { Act } from '../dialogue/acts';
import type { DailyLabels, Labels } from '../languages/labels';
import { DAY, mondayOf, weekOf } from '../match/week';
import type { DailyResult } from '../player/daily';
import { weekIn } from '../player/scores';

interface Weekday {
  readonly name: string;
  /** A dash for a day that has none. */
  readonly score: string;
  /** It is the day of this result. */
  readonly current: boolean;
}

/** The result of a daily deal. It tells no die and no bid, so it spoils nothing. */
export interface DailyCard {
  readonly title: string;
  readonly headline: string;
  /** Whether the player kept their dice, round by round. */
  readonly rounds: readonly boolean[];
  readonly details: string;
  readonly week: readonly Weekday[];
  readonly weekTotal: string;
  /** The day's result in one line, to send to a friend. */
  readonly share: string;
}

/** The card goes with its result, and with talk of the week that it shows. */
export function showsDailyCard(act: Act, latest: DailyResult | null): boolean {
  if (act.act === 'dailyWeek') return latest !== null && weekOf(latest.day) === weekOf(act.today);
  return act.act === 'dailyResult';
}

function weekdays({ day: played, scores }: DailyResult, words: DailyLabels): Weekday[] {
  return words.weekdays.map((name, weekday) => {
    const day = mondayOf(weekOf(played)) + weekday;
    return { name, score: String(scores[day] ?? '–'), current: day === played };
  });
}

export function dailyCard(result: DailyResult, { title: game, daily: words }: Labels): DailyCard {
  const { day, rounds, dice, par, tookBack, streak, score, scores } = result;
  // Swedish writes a date as ISO 8601 does, which friends in any country read alike.
  const date = new Intl.DateTimeFormat('sv', { timeZone: 'UTC' }).format(day * DAY);
  const title = `${words.title} ${date}`;
  const [headline = '', ...rest] = [
    ...(score === null ? [] : [words.score(score)]),
    dice > 0 ? words.won(dice) : words.lost,
    words.par(par),
    ...(tookBack ? [words.tookBack] : []),
    ...(streak > 1 ? [words.streak(streak)] : []),
  ];
  const details = rest.join(' · ');
  // Shapes as well as colours, for those who cannot tell red from green.
  const marks = rounds.map((kept) => (kept ? '🟩' : '🔴')).join('');
  return {
    ...{ title, headline, rounds, details },
    week: weekdays(result, words),
    weekTotal: words.week(weekIn(scores, weekOf(day)).total),
    share: `${game} · ${title} · ${headline} ${marks} ${details}`,
  };
}
