import type { Doubt } from '../../../dialogue/moves/acts';
import type { Colour, Name } from '../../../match/names';
import type { Tally } from './table';

/** Making sure of a move, correcting one, and counting real dice. */
export interface FamilyTalk {
  readonly tookBack: (bid: string) => string;
  readonly replacementRefused: (bid: string, kept: string) => string;
  readonly outOfTurn: (name: Name) => string;
  /** `wilds` is the name of the wild face, if it counts too. */
  readonly count: (faces: string, wilds: string | null, several: boolean) => string;
  /** With no `name`, any of the cups that are `left` may answer. */
  readonly cup: (name: Name | null, faces: string, left: number) => string;
  readonly whichFace: (quantity: number) => string;
  readonly howMany: (faces: string) => string;
  readonly offers: (bids: readonly string[]) => string;
  readonly split: (quantity: number, bid: string) => string;
  readonly confirmMove: (move: string, isCall: boolean, doubt: Doubt) => string;
  /** `name` is whose move would be replaced: their bid, or the call that they were heard to make. */
  readonly replace: (name: Name, bid: string, wasCall: boolean) => string;
  readonly confirmCount: (count: number, corrects: boolean) => string;
  readonly leave: (name: Colour) => string;
  readonly cupCounted: (name: Name | null, count: number) => string;
  /** `seated` and `absent` refuse someone who is, or is not, at the table. */
  readonly party: Readonly<
    Record<'left' | 'joins' | 'seated' | 'absent', (name: Colour) => string>
  >;
  /** It may be empty. */
  readonly evening: (wins: Tally) => string;
}
