import type { Colour, Name } from '../../match/names';
import type { Face } from '../../rules/dice';
import type { Bid, Move, Seat } from '../../rules/round';

/** Corrections, counts, and people coming and going. */
export type MoveAct =
  | { readonly act: 'replacementRefused'; readonly bid: Bid; readonly kept: Bid }
  | { readonly act: 'tookBack'; readonly bid: Bid }
  | { readonly act: 'cupCounted'; readonly name: Name | null; readonly count: number }
  | { readonly act: 'outOfTurn'; readonly name: Name }
  | {
      readonly act: 'party';
      readonly change: 'left' | 'joins' | 'seated' | 'absent';
      readonly name: Colour;
    };

export const DOUBTS = ['misheard', 'leap', 'oldTable'] as const;
export type Doubt = (typeof DOUBTS)[number];

/** A correction could be about two things. A no moves on to the other. */
export interface Reading {
  readonly otherwise?: MoveQuestion;
}

/** What is asked during a round. */
export type MoveQuestion =
  | { readonly ask: 'move' | 'count' | 'raise' | 'takeBack' }
  | { readonly ask: 'face'; readonly quantity: number; readonly offers: readonly Bid[] }
  | { readonly ask: 'quantity'; readonly face: Face }
  | { readonly ask: 'lowestOnFace'; readonly bid: Bid }
  | { readonly ask: 'split'; readonly quantity: number; readonly bid: Bid }
  | { readonly ask: 'confirmMove'; readonly move: Move; readonly doubt: Doubt }
  | ({ readonly ask: 'replace'; readonly seat: Seat; readonly bid: Bid } & Reading)
  | ({ readonly ask: 'confirmCount'; readonly count: number; readonly corrects: boolean } & Reading)
  | { readonly ask: 'leave'; readonly name: Colour };
