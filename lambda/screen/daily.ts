import type { Labels } from '../languages/labels';

interface DailyResult {
  readonly day: string;
  readonly won: boolean;
  readonly rounds: readonly boolean[];
  readonly dice: number;
  readonly par: number;
  readonly tookBack: boolean;
  readonly streak: number;
}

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
  const { day, won, rounds, dice, par, tookBack, streak } = result;
  const title = `${words.title} ${day}`;
  const outcome = won ? words.won(dice) : words.lost;
  const details = [
    words.par(par),
    ...(tookBack ? [words.tookBack] : []),
    ...(streak > 1 ? [words.streak(streak)] : []),
  ].join(' · ');
  const squares = rounds.map((kept) => (kept ? '🟩' : '🟥')).join('');
  const share = `${game} · ${title} ${squares} ${outcome} · ${details}`;
  return { title, outcome, rounds, details, share };
}
