import type { Doubt } from '../../../dialogue/moves/acts';
import type { Colour, Name } from '../../../match/names';
import type { Tally } from './table';

/** Each names exactly what a yes would do. `late` is about the round that has had its verdict. */
interface ReadingTalk {
  readonly bid: (name: Name, bid: string) => string;
  readonly replace: (name: Name, bid: string) => string;
  readonly replaceCall: (name: Name, bid: string) => string;
  /** With no `bid`, it is their call. */
  readonly takeBack: (name: Name, bid: string | null) => string;
  readonly void: (name: Name, bid: string) => string;
  readonly total: (count: number, late: boolean) => string;
  /** Given the clause that `cups` makes. */
  readonly cups: (cups: string, late: boolean) => string;
  readonly changeCup: (name: Name, count: number, late: boolean) => string;
  readonly otherCup: (name: Name, not: Name) => string;
  readonly strike: (name: Name, late: boolean) => string;
  readonly recount: (late: boolean) => string;
}

/** Making sure of a move, correcting one, and counting real dice. */
export interface FamilyTalk {
  readonly tookBack: (bid: string) => string;
  readonly replacementRefused: (bid: string, kept: string) => string;
  readonly outOfTurn: (name: Name) => string;
  /** `wilds` is the name of the wild face, if it counts too. */
  readonly count: (faces: string, wilds: string | null, several: boolean) => string;
  readonly cup: (name: Name, faces: string, wilds: string | null) => string;
  readonly whichFace: (quantity: number) => string;
  readonly howMany: (faces: string) => string;
  readonly offers: (bids: readonly string[]) => string;
  readonly split: (quantity: number, bid: string) => string;
  readonly confirmMove: (move: string, isCall: boolean, doubt: Doubt) => string;
  readonly readings: ReadingTalk;
  readonly whoLeaves: string;
  readonly leave: (name: Colour) => string;
  /** The cups in the order given, which a tally would lose. It is a clause, with no full stop. */
  readonly cups: (cups: Tally) => string;
  readonly cupStruck: (name: Name) => string;
  readonly nothingToCount: string;
  /** `seated` and `absent` refuse someone who is, or is not, at the table. */
  readonly party: Readonly<Record<'left' | 'joins' | 'seated' | 'absent', (name: Name) => string>>;
  /** It may be empty. */
  readonly evening: (wins: Tally) => string;
}
