// A count by cup is a ledger by colour, in the order that it was written. Its total is derived.
import { seatsInPlay, type Seat } from '../rules/round';
import { isPerson, type CupCount, type Match, type OpenMatch } from './match';

/** The people whose cups are to be counted. */
export function peopleInPlay(match: OpenMatch): Seat[] {
  return seatsInPlay(match.game).filter((seat) => isPerson(match, seat));
}

export function countOf({ counts }: Match, seat: Seat): number | undefined {
  return counts?.find((cup) => cup.seat === seat)?.count;
}

/** The cups still to be counted, in the order that they are asked for. */
export function uncounted(match: Match): Seat[] {
  return peopleInPlay(match).filter((seat) => countOf(match, seat) === undefined);
}

export function sumOf(counts: readonly { readonly count: number }[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

/** The count goes on by cup even with none left, lest that cup's next number pass for the total. */
export function withoutCup(match: Match, seat: Seat): Match {
  return { ...match, counts: match.counts?.filter((cup) => cup.seat !== seat) ?? [] };
}

/** A cup that is counted again keeps only its later count. */
export function withCup(match: Match, cup: CupCount): Match {
  return { ...match, counts: [...(withoutCup(match, cup.seat).counts ?? []), cup] };
}
