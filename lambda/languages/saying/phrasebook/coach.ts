import type { Evidence } from '../../../player/habits';
import type { Review } from '../../../player/review';

export interface Coach {
  readonly noGameYet: string;
  /** The habit, its evidence, and one thing to try. */
  readonly habit: (evidence: Evidence) => string;
  /** A part of a sentence: "bidding four fives over three sixes in round two". */
  readonly move: (move: string, isCall: boolean, over: string | null, round: number) => string;
  readonly mistake: (made: string, better: string) => string;
  readonly best: (made: string) => string;
  /** With no habit and no mistake to name: where the dice went, and one thing to try. */
  readonly losses: (lost: Review['lost']) => string;
}
