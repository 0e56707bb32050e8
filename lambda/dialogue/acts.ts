import type { Level } from '../bots/levels';
import type { LessonStep, Settings, Steer } from '../match/modes/mode';
import type { Name } from '../match/names';
import type { TakeBackFault } from '../match/take-backs';
import type { Delivery } from '../player/settings';
import type { BidRefusal } from '../rules/bids';
import type { Face } from '../rules/dice';
import type { Bid, Call, Move, Seat } from '../rules/round';
import type { CallFault } from '../rules/showdown';
import type { Term, Topic } from './topics';
import type { Line } from './vocabulary';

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
  | 'easiestLevel'
  | 'hardestLevel';

/** Other statements whose wording needs no detail. */
export type Note =
  | 'welcome'
  | 'welcomeBack'
  | 'okay'
  | 'movedOn'
  | 'beatenToIt'
  | 'alreadyHeard'
  | 'heardRight'
  | 'voided'
  | 'callTakenBack'
  | 'countCorrected'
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
  | 'recovered'
  | 'goodbye'
  | 'saved'
  | 'paused'
  | 'stepOut'
  | 'erased';

/** What went wrong with the saved game. */
export type Trouble =
  'unreachable' | 'notSaved' | 'unsure' | 'damaged' | 'newer' | 'leftAlone' | 'bug';

export const TIPS = ['howToMove', 'lowestRaise', 'hangOn', 'takeBack', 'hint'] as const;
export type Tip = (typeof TIPS)[number];

/** One thing to say. Seats and showdowns refer to the table in play once the reply is made. */
export type Act =
  | { readonly act: 'note'; readonly note: Note }
  | { readonly act: 'refusal'; readonly refusal: Refusal }
  | { readonly act: 'trouble'; readonly trouble: Trouble }
  | { readonly act: 'seating'; readonly withLevel: boolean }
  | { readonly act: 'deal'; readonly aloud?: boolean }
  | { readonly act: 'standing'; readonly detail: 'total' | 'seats' | 'everything' }
  | { readonly act: 'hand'; readonly aloud: boolean }
  | { readonly act: 'bid'; readonly seat: Seat; readonly bid: Bid; readonly line?: Line }
  | { readonly act: 'call'; readonly seat: Seat; readonly call: Call; readonly line?: Line }
  | {
      readonly act: 'showdown';
      readonly round: number;
      readonly left: number;
      readonly line?: Line;
    }
  | { readonly act: 'roundInBrief'; readonly round: number }
  | { readonly act: 'gameOver'; readonly line?: Line }
  | { readonly act: 'bidRefused'; readonly bid: Bid; readonly refusal: BidRefusal }
  | { readonly act: 'replacementRefused'; readonly bid: Bid; readonly kept: Bid }
  | { readonly act: 'tookBack'; readonly bid: Bid }
  | { readonly act: 'outOfTurn'; readonly name: Name }
  | {
      readonly act: 'outOfRange';
      readonly what: 'opponents' | 'dice' | 'people' | 'bots' | 'count';
      readonly least: number;
      readonly most: number;
    }
  | { readonly act: 'nextGame' }
  | { readonly act: 'delivery'; readonly changed: keyof Delivery }
  | { readonly act: 'answer'; readonly topic: Topic; readonly face?: Face; readonly name?: Name }
  | { readonly act: 'definition'; readonly term: Term }
  | { readonly act: 'legal'; readonly bid: Bid }
  | { readonly act: 'odds'; readonly bid: Bid; readonly chance: number }
  | { readonly act: 'hint'; readonly move: Move; readonly chance: number }
  | { readonly act: 'wait'; readonly seconds: number }
  | { readonly act: 'tip'; readonly tip: Tip }
  | { readonly act: 'coaching'; readonly step: LessonStep }
  | { readonly act: 'acesDone'; readonly bid: Bid | null }
  | { readonly act: 'unclear'; readonly times: number }
  | { readonly act: 'help' };

export const PLAIN_QUESTIONS = [
  'move',
  'count',
  'recount',
  'raise',
  'playedBefore',
  'deal',
  'playAgain',
  'people',
  'bots',
  'rules',
  'opponents',
  'level',
  'restart',
  'newParty',
  'takeBack',
  'resign',
  'erase',
  'forget',
  'dudo',
  'fullVoice',
  'lesson',
  'startAfresh',
  'whatNow',
  'nothing',
] as const;
export type PlainQuestion = (typeof PLAIN_QUESTIONS)[number];

export const DOUBTS = ['misheard', 'leap', 'oldTable'] as const;
export type Doubt = (typeof DOUBTS)[number];

/** How a reply ends. Asking `nothing` closes the session. */
export type Question =
  | { readonly ask: PlainQuestion }
  | { readonly ask: 'face'; readonly quantity: number; readonly offers: readonly Bid[] }
  | { readonly ask: 'quantity'; readonly face: Face; readonly offer: Bid | null }
  | { readonly ask: 'split'; readonly quantity: number; readonly bid: Bid }
  | { readonly ask: 'confirmMove'; readonly move: Move; readonly doubt: Doubt }
  | { readonly ask: 'replace'; readonly bid: Bid }
  | { readonly ask: 'confirmCount'; readonly count: number; readonly corrects: boolean }
  | { readonly ask: 'newGame'; readonly settings: Settings }
  | { readonly ask: 'tryLevel'; readonly level: Level };

export interface Reply {
  readonly acts: readonly Act[];
  readonly question: Question;
}

/** Whether a question is about a move that has been heard but not yet played. */
export function isClarifying({ ask }: Question): boolean {
  return ['face', 'quantity', 'split', 'confirmMove', 'replace', 'confirmCount'].includes(ask);
}
