import type { OpenMatch } from '../match/match';
import type { Name } from '../match/names';
import { winnerOf } from '../rules/game';

/** The games won at the table with real dice, since it last stood idle for a night. */
export interface Evening {
  readonly wins: Readonly<Partial<Record<Name, number>>>;
  readonly lastGameAt: number;
}

export const NO_EVENING: Evening = { wins: {}, lastGameAt: 0 };

const A_NIGHT = 8 * 3_600_000;

export function winsAt({ wins, lastGameAt }: Evening, now: number): Evening['wins'] {
  return now - lastGameAt < A_NIGHT ? wins : {};
}

export function eveningAfter(evening: Evening, { names, game }: OpenMatch, now: number): Evening {
  const wins = winsAt(evening, now);
  const winner = names[winnerOf(game) ?? 0] ?? 'you';
  return { wins: { ...wins, [winner]: (wins[winner] ?? 0) + 1 }, lastGameAt: now };
}

export function withoutWin(evening: Evening, winner: Name): Evening {
  const { [winner]: won = 0, ...others } = evening.wins;
  return { ...evening, wins: won > 1 ? { ...others, [winner]: won - 1 } : others };
}
