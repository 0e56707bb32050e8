import type { Colour, Name } from '../../match/names';
import type { Face } from '../../rules/dice';
import type { Bid, Move } from '../../rules/round';

export interface NamedCup {
  readonly name: Name;
  readonly count: number;
}

/** Corrections, counts, and people coming and going. */
export type MoveAct =
  | { readonly act: 'replacementRefused'; readonly bid: Bid; readonly kept: Bid }
  | { readonly act: 'tookBack'; readonly bid: Bid }
  | { readonly act: 'cupsCounted'; readonly cups: readonly NamedCup[] }
  | { readonly act: 'outOfTurn' | 'cupStruck'; readonly name: Name }
  | { readonly act: 'nothingToCount' }
  | {
      readonly act: 'party';
      readonly change: 'left' | 'joins' | 'seated' | 'absent';
      readonly name: Name;
    };

export const DOUBTS = ['misheard', 'leap', 'oldTable'] as const;
export type Doubt = (typeof DOUBTS)[number];

export type MoveReading =
  /** A `bid` is a new one, by the seat whose turn it is. */
  | { readonly means: 'bid' | 'replace'; readonly name: Name; readonly bid: Bid }
  | { readonly means: 'takeBack'; readonly name: Name }
  /** The round was lost on `bid`, which was misheard. */
  | { readonly means: 'void'; readonly name: Name; readonly bid: Bid; readonly meant?: Bid };

/** `late` is about the count that has had its verdict, and not one that is awaited. */
export type CountReading = { readonly late: boolean } & (
  | { readonly means: 'total'; readonly count: number }
  /** `not` is the colour that the number was wrongly put down to. */
  | { readonly means: 'cups'; readonly cups: readonly NamedCup[]; readonly not?: Name }
  | { readonly means: 'strike'; readonly name: Name }
  | { readonly means: 'recount' }
);

/** One thing that a correction or a count may mean. */
export type Reading = MoveReading | CountReading;

export interface Candidate {
  readonly reading: Reading;
  /** Whether it adds to what the host was told, or changes the latest thing or an older one. */
  readonly about: 'new' | 'latest' | 'older';
  /** It is asked about even if it is the only one. */
  readonly shaky?: boolean;
}

/** Whether some words correct what came before. */
export type Corrects = 'maybe' | 'surely' | undefined;

/** What is asked during a round. */
export type MoveQuestion =
  | { readonly ask: 'move' | 'count' | 'raise' | 'whoLeaves' }
  | { readonly ask: 'face'; readonly quantity: number; readonly offers: readonly Bid[] }
  | { readonly ask: 'quantity'; readonly face: Face }
  | { readonly ask: 'lowestOnFace'; readonly bid: Bid }
  | { readonly ask: 'split'; readonly quantity: number; readonly bid: Bid }
  | { readonly ask: 'confirmMove'; readonly move: Move; readonly doubt: Doubt }
  /** A no moves on to the `others`. */
  | { readonly ask: 'reading'; readonly reading: Reading; readonly others: readonly Reading[] }
  | { readonly ask: 'leave'; readonly name: Colour };
