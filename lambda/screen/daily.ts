import type { Labels } from '../languages/labels';
import type { DailyResult } from '../player/daily';

const DAY_MILLISECONDS = 86_400_000;

/** The result of a daily deal. It tells no die and no bid, so it spoils nothing. */
export interface DailyCard {
  readonly title: string;
  readonly outcome: string;
  /** Whether the player kept their dice, round by round. */
  readonly rounds: readonly boolean[];
  readonly details: string;
  /** All of it in one line, to send to a friend. */
  readonly share: string;
}

export function dailyCard(result: DailyResult, { title: game, daily: words }: Labels): DailyCard {
  const { day, rounds, dice, par, tookBack, streak } = result;
  // Swedish writes a date as ISO 8601 does, which friends in any country read alike.
  const date = new Intl.DateTimeFormat('sv', { timeZone: 'UTC' }).format(day * DAY_MILLISECONDS);
  const title = `${words.title} ${date}`;
  const outcome = dice > 0 ? words.won(dice) : words.lost;
  const details = [
    words.par(par),
    ...(tookBack ? [words.tookBack] : []),
    ...(streak > 1 ? [words.streak(streak)] : []),
  ].join(' · ');
  // Shapes as well as colours, for those who cannot tell red from green.
  const marks = rounds.map((kept) => (kept ? '🟩' : '🔴')).join('');
  const share = `${game} · ${title} ${marks} ${outcome} · ${details}`;
  return { title, outcome, rounds, details, share };
}
