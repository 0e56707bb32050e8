import type { Point } from '../../player/coach';
import type { Moment } from '../../player/moments';
import type { Course } from '../../player/review';
import type { Bid, Move } from '../../rules/round';

export const COACH_LINES = [
  'noGameYet',
  'nothingNew',
  'howToHearMore',
  'noMistakeYet',
  'noBestMove',
  'unlucky',
  'noMoveYet',
  'onlyPractice',
  'afterTheDeal',
] as const;
export type CoachLine = (typeof COACH_LINES)[number];

export const VERDICTS = ['hinted', 'onTell', 'sound', 'close', 'mistake'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface DiceLost {
  readonly calling: number;
  readonly bidding: number;
  readonly hinted: number;
}

export type CoachAct =
  | { readonly act: 'odds'; readonly bid: Bid; readonly chance: number }
  | { readonly act: 'hint'; readonly move: Move }
  | { readonly act: 'coachSays'; readonly line: CoachLine }
  /** `lastGame` when the point is about a game that another has since replaced. */
  | { readonly act: 'point'; readonly point: Point; readonly lastGame: boolean }
  /** `inPlay` while the hand that the move was made on is still under the cup. */
  | {
      readonly act: 'verdict';
      readonly verdict: Verdict;
      readonly moment: Moment;
      readonly inPlay: boolean;
    }
  | { readonly act: 'outcome'; readonly outcome: Exclude<Course['outcome'], 'lost'> | 'playing' }
  | { readonly act: 'diceLost'; readonly lost: DiceLost }
  | { readonly act: 'fatalMove'; readonly moment: Moment }
  | { readonly act: 'ratingNews'; readonly news: 'settled' | 'newHigh'; readonly points: number };

/** Here a `table` is a stage, from 1 to 24. */
export type TableOfTourAct =
  | { readonly act: 'tourArrival' | 'tourRule'; readonly table: number; readonly first: boolean }
  | {
      readonly act: 'tourWin';
      readonly table: number;
      readonly first: boolean;
      readonly feat: boolean;
    }
  | { readonly act: 'tourLoss'; readonly table: number; readonly withTip: boolean };

export type TourAct =
  | TableOfTourAct
  | { readonly act: 'lapLocked' }
  | {
      readonly act: 'missingFeats';
      readonly tables: readonly number[];
      readonly more: boolean;
      readonly goesOn: boolean;
    };
