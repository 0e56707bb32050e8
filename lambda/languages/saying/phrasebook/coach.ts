import type { Level } from '../../../bots/levels';
import type { Grounds, Reason } from '../../../bots/reasons';
import type { CoachLine, DiceLost, Verdict } from '../../../dialogue/coach/acts';
import type { Maxim } from '../../../player/coach';
import type { Evidence } from '../../../player/habits';

/** The standing bid and who made it, in words. Both are empty before the opening bid. */
export interface Standing {
  readonly bidder: string;
  readonly bid: string;
}

export interface CoachTalk extends Readonly<Record<CoachLine, string>> {
  readonly hint: (move: string, isCall: boolean, grounds: Grounds, standing: Standing) => string;
  /** The habit, its evidence, and one thing to try. It is named `again` if it has not mended. */
  readonly habit: (evidence: Evidence, again: boolean) => string;
  readonly mended: (evidence: Evidence) => string;
  readonly allHints: string;
  readonly noMistake: string;
  readonly maxims: Readonly<Record<Maxim, string>>;
  readonly outcomes: Readonly<Record<'won' | 'unfinished' | 'playing', string>>;
  /** At least one of the numbers is above 0. */
  readonly diceLost: (lost: DiceLost) => string;
  /** No yes or no, as the question may have been "was that good?" or "was that bad?". */
  readonly verdicts: Readonly<Record<Verdict, (story: string) => string>>;
}

export interface MomentTalk {
  /**
   * A clause: "you held two fours, with nine dice in play, and said liar to three fours". With
   * nothing to go `over`, the move opened the round.
   */
  readonly story: (
    deed: { readonly move: string; readonly isCall: boolean; readonly over: string | null },
    held: { readonly hand: string; readonly dice: number } | null,
  ) => string;
  /** It follows "round": "two", or "two of your last game". */
  readonly round: (round: number, lastGame: boolean) => string;
  readonly frames: Readonly<
    Record<'plain' | 'worst' | 'best' | 'fatal', (round: string, story: string) => string>
  >;
  /** What the player's dice made of a bid: their own, or one that they called. */
  readonly odds: (bid: string, chance: number) => string;
  readonly better: (move: string, reason: Reason | null) => string;
}

export interface RatingTalk {
  readonly none: string;
  readonly is: (points: number) => string;
  readonly early: string;
  readonly peak: (points: number) => string;
  /** By the strongest bots that the rating reaches. */
  readonly beside: Readonly<Record<Level | 'belowEasy', string>>;
  readonly howToMatch: string;
  readonly tooSoon: string;
  /** Over at least three games. */
  readonly trend: (
    trend: 'up' | 'down' | 'level',
    from: number,
    to: number,
    games: number,
  ) => string;
  readonly settled: (points: number) => string;
  readonly newHigh: (points: number) => string;
}
