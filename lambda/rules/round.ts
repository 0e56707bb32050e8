import type { Face, Hand } from './dice';
import type { Rules } from './rule-sets';

export type Seat = number;

export interface Bid {
  readonly quantity: number;
  readonly face: Face;
}

export interface PlacedBid extends Bid {
  readonly seat: Seat;
}

export const CALLS = ['liar', 'calza'] as const;
export type Call = (typeof CALLS)[number];

export type Move = ({ readonly move: 'bid' } & Bid) | { readonly move: Call };

/** What everyone at the table knows about the round in play. */
export interface Round {
  readonly rules: Rules;
  readonly round: number;
  readonly palificoRound: boolean;
  /** How many dice each seat has; 0 once it is out. */
  readonly dice: readonly number[];
  readonly bids: readonly PlacedBid[];
}

/** All that one seat may know. It has no place for another hand or for the seed. */
export interface View extends Round {
  readonly seat: Seat;
  readonly hand: Hand;
}

export function diceInPlay({ dice }: Pick<Round, 'dice'>): number {
  return dice.reduce((total, count) => total + count, 0);
}

export function seatsInPlay({ dice }: Pick<Round, 'dice'>): Seat[] {
  return dice.map((_, seat) => seat).filter((seat) => dice[seat]);
}

export function nextSeat(round: Pick<Round, 'dice'>, after: Seat): Seat {
  const seats = seatsInPlay(round);
  return seats.find((seat) => seat > after) ?? seats[0] ?? after;
}

export function standingBid({ bids }: Pick<Round, 'bids'>): PlacedBid | null {
  return bids.at(-1) ?? null;
}

export function onesAreWild(round: Pick<Round, 'rules' | 'palificoRound'>): boolean {
  return round.rules.set !== 'classic' && !round.palificoRound;
}

export function sameBid(one: Bid, other: Bid): boolean {
  return one.quantity === other.quantity && one.face === other.face;
}
