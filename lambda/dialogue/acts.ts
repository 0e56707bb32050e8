import type { Character } from '../bots/cast';
import type { LessonStep, Steer } from '../match/modes/mode';
import type { Colour, Name } from '../match/names';
import type { TakeBackFault } from '../match/take-backs';
import type { Delivery } from '../player/settings';
import type { BidRefusal } from '../rules/bids';
import type { Face } from '../rules/dice';
import type { Bid, Call, Move, Seat } from '../rules/round';
import type { CallFault } from '../rules/showdown';
import type { Question } from './questions';
import type { Term, Topic } from './topics';

/** Refusals whose wording needs no detail. */
export type Refusal =
  | CallFault
  | TakeBackFault
  | Steer
  | 'noGame'
  | 'gameIsOver'
  | 'noPassing'
  | 'noSuchFace'
  | 'nothingWild'
  | 'noBidToRaise'
  | 'noRaiseLeft'
  | 'mustBid'
  | 'countFirst'
  | 'countIsSettled'
  | 'cupsAreReal'
  | 'noRealGame'
  | 'noHints'
  | 'tableLocked'
  | 'whoLeaves'
  | 'seatsTaken'
  | 'sayWrongCount'
  | 'easiestLevel'
  | 'hardestLevel';

/** Other statements whose wording needs no detail. */
export type Note =
  | 'welcome'
  | 'welcomeBack'
  | 'okay'
  | 'youAreWelcome'
  | 'movedOn'
  | 'wordsLost'
  | 'beatenToIt'
  | 'alreadyHeard'
  | 'heardRight'
  | 'voided'
  | 'callTakenBack'
  | 'countCorrected'
  | 'countAgain'
  | 'resigned'
  | 'partyEnded'
  | 'scoresForgotten'
  | 'alreadySet'
  | 'calzaNeedsSeats'
  | 'palificoNeedsSeats'
  | 'palificoNeedsDice'
  | 'palificoNeedsDudo'
  | 'realDice'
  | 'afterSilence'
  | 'aceLesson'
  | 'basicsIntro'
  | 'basicsDone'
  | 'acesIntro'
  | 'acesDone'
  | 'acesOnlyInDudo'
  | 'tourOffer'
  | 'dailyReady'
  | 'dailyIntro'
  | 'dailyOnce'
  | 'oldDeal'
  | 'fixedTable'
  | 'newGameReady'
  | 'recovered'
  | 'goodbye'
  | 'saved'
  | 'paused'
  | 'stepOut'
  | 'erased';

/** What went wrong with the saved game. */
export type Trouble =
  'unreachable' | 'notSaved' | 'unsure' | 'damaged' | 'newer' | 'leftAlone' | 'bug';

export const TIPS = ['howToMove', 'speakUp', 'hangOn', 'takeBack', 'hint'] as const;
export type Tip = (typeof TIPS)[number];

/** One of the cast's lines, by its `lineId`. */
export type LineId = string;

/** What happens at the table. Seats and rounds are those of the match in play after the reply. */
export type TableAct =
  | { readonly act: 'seating'; readonly withRules: boolean }
  | { readonly act: 'deal'; readonly aloud?: boolean }
  | { readonly act: 'standing'; readonly detail: 'total' | 'seats' | 'everything' }
  | { readonly act: 'hand'; readonly aloud: boolean }
  | { readonly act: 'bid'; readonly seat: Seat; readonly bid: Bid; readonly line?: LineId }
  | { readonly act: 'call'; readonly seat: Seat; readonly call: Call; readonly line?: LineId }
  | {
      readonly act: 'showdown';
      readonly round: number;
      /** The dice now held by the seat that lost one, or won one back. */
      readonly left: number;
      readonly comeback: boolean;
    }
  | { readonly act: 'roundInBrief'; readonly round: number }
  | { readonly act: 'gameOver' }
  | { readonly act: 'bidRefused'; readonly bid: Bid; readonly refusal: BidRefusal }
  | { readonly act: 'replacementRefused'; readonly bid: Bid; readonly kept: Bid }
  | { readonly act: 'tookBack' | 'legal'; readonly bid: Bid }
  | { readonly act: 'cupCounted'; readonly name: Name | null; readonly count: number }
  | { readonly act: 'odds'; readonly bid: Bid; readonly chance: number }
  | { readonly act: 'hint'; readonly move: Move; readonly chance: number }
  | { readonly act: 'tip'; readonly tip: Tip }
  | { readonly act: 'coaching'; readonly step: LessonStep; readonly again: boolean };

/** What the modes have to say around a game. */
export type ModeAct =
  | { readonly act: 'tourArrival' | 'tourRule'; readonly table: number; readonly first: boolean }
  | {
      readonly act: 'tourWin';
      readonly table: number;
      readonly first: boolean;
      readonly feat: boolean;
    }
  | { readonly act: 'tourLoss'; readonly table: number; readonly withTip: boolean }
  | { readonly act: 'dailyResult'; readonly again: boolean }
  | { readonly act: 'dailyWaiting'; readonly streak: number }
  | {
      readonly act: 'party';
      readonly change: 'left' | 'joins' | 'seated' | 'absent';
      readonly name: Colour;
    };

export interface Answer {
  readonly act: 'answer';
  readonly topic: Topic;
  readonly face?: Face;
  readonly name?: Name;
}

export interface OutOfRange {
  readonly act: 'outOfRange';
  readonly what: 'opponents' | 'dice' | 'people' | 'bots' | 'count' | 'cup';
  readonly least: number;
  readonly most: number;
}

/** One thing to say. */
export type Act =
  | TableAct
  | ModeAct
  | Answer
  | OutOfRange
  | { readonly act: 'note'; readonly note: Note }
  | { readonly act: 'refusal'; readonly refusal: Refusal }
  | { readonly act: 'trouble'; readonly trouble: Trouble }
  | { readonly act: 'remark'; readonly speaker: Character; readonly line: LineId }
  | { readonly act: 'tellShown'; readonly speaker: Character }
  | { readonly act: 'outOfTurn'; readonly name: Name }
  | { readonly act: 'delivery'; readonly changed: keyof Delivery }
  | { readonly act: 'definition'; readonly term: Term }
  | { readonly act: 'wait'; readonly seconds: number }
  | { readonly act: 'unclear'; readonly times: number }
  | { readonly act: 'nextGame' | 'help' };

export interface Reply {
  readonly acts: readonly Act[];
  readonly question: Question;
}
