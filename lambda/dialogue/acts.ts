import type { LessonStep, Steer } from '../match/modes/mode';
import type { Name } from '../match/names';
import type { TakeBackFault } from '../match/take-backs';
import type { Delivery } from '../player/settings';
import type { BidRefusal } from '../rules/bids';
import type { Face } from '../rules/dice';
import type { Bid, Call, Seat } from '../rules/round';
import type { CallFault } from '../rules/showdown';
import type { LineId, TalkAct } from './banter/acts';
import type { ClubAct } from './club/acts';
import type { DailyAct } from './daily/acts';
import type { CoachAct, TourAct } from './coach/acts';
import type { HouseAct } from './house/acts';
import type { MoveAct } from './moves/acts';
import type { Question } from './questions/question';
import type { Plan } from './settings/plan';
import type { PlainTopic, Term } from './topics';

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
  | 'noSuchTable'
  | 'seatsTaken'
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
  | 'comeBack'
  | 'erased';

/** What went wrong with the saved game. */
export type Trouble =
  'unreachable' | 'notSaved' | 'unsure' | 'damaged' | 'newer' | 'leftAlone' | 'bug';

export const TIPS = [
  'howToMove',
  'speakUp',
  'hangOn',
  'takeBack',
  'hint',
  'askBidder',
  'beBrief',
] as const;
export type Tip = (typeof TIPS)[number];

/** What happens at the table. Seats and rounds are those of the match in play after the reply. */
export type TableAct =
  | { readonly act: 'seating'; readonly withRules: boolean; readonly withColours?: boolean }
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
  | { readonly act: 'legal'; readonly bid: Bid }
  | { readonly act: 'tip'; readonly tip: Tip }
  | { readonly act: 'coaching'; readonly step: LessonStep; readonly again: boolean };

export interface Answer {
  readonly act: 'answer';
  readonly topic: PlainTopic;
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
  | MoveAct
  | TalkAct
  | TourAct
  | DailyAct
  | CoachAct
  | HouseAct
  | ClubAct
  | Answer
  | OutOfRange
  | { readonly act: 'note'; readonly note: Note }
  | { readonly act: 'refusal'; readonly refusal: Refusal }
  | { readonly act: 'trouble'; readonly trouble: Trouble }
  | { readonly act: 'delivery'; readonly changed: keyof Delivery }
  | { readonly act: 'definition'; readonly term: Term }
  | { readonly act: 'wait'; readonly seconds: number }
  | { readonly act: 'unclear'; readonly times: number }
  | { readonly act: 'nextGame'; readonly plan: Plan }
  | { readonly act: 'help' };

export interface Reply {
  readonly acts: readonly Act[];
  readonly question: Question;
}
