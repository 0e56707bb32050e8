import { seatsInPlay, type Seat } from '../rules/round';
import { isPerson, type CupCount, type Match } from './match';

/** The people whose cups have not been counted by name. */
export function uncounted(match: Match): Seat[] {
  return seatsInPlay(match.game).filter(
    (seat) => isPerson(match, seat) && !match.counts.some((cup) => cup.seat === seat),
  );
}

export function cupsLeft(match: Match): number {
  return uncounted(match).length - match.counts.filter(({ seat }) => seat === null).length;
}

/** Whom to ask next. Once a cup has been counted without a name, nobody can tell. */
export function nextToCount(match: Match): Seat | null {
  const allNamed = match.counts.length > 0 && match.counts.every(({ seat }) => seat !== null);
  return allNamed ? (uncounted(match)[0] ?? null) : null;
}

export function countSoFar({ counts }: Pick<Match, 'counts'>): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

/** The most dice that a cup could show. */
export function mostUnder(match: Match, seat: Seat | null): number {
  const seats = seat === null ? uncounted(match) : [seat];
  return Math.max(0, ...seats.map((each) => match.game.dice[each] ?? 0));
}

/** A cup that is counted again keeps only its later count. */
export function withCup(match: Match, cup: CupCount): Match {
  const others = match.counts.filter(({ seat }) => seat === null || seat !== cup.seat);
  return { ...match, counts: [...others, cup] };
}
