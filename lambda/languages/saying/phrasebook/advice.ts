import type { Tip } from '../../../dialogue/acts';
import type { LessonStep } from '../../../match/modes/mode';

export interface Advice {
  /** Null when only a call is left. */
  readonly lowest: (bid: string | null) => string;
  readonly wouldTake: (faces: string, quantity: number) => string;
  readonly noBidOn: (faces: string) => string;
  readonly refused: {
    readonly noDice: string;
    readonly tooMany: (dice: number) => string;
    readonly aceOpening: string;
    readonly faceLocked: (faces: string) => string;
    readonly sameBid: (bid: string) => string;
    readonly tooLow: (bid: string, leavingAces: boolean) => string;
  };
  readonly allowed: (bid: string) => string;
  readonly odds: (bid: string, chance: number) => string;
  readonly tips: Readonly<Record<Exclude<Tip, 'howToMove'>, string>>;
  readonly howToOpen: string;
  readonly howToRaise: (example: string, mayCall: boolean) => string;
  readonly howToCall: string;
  readonly lesson: Readonly<Record<LessonStep, string>>;
  readonly trySaying: (move: string) => string;
}

export interface Help {
  readonly purpose: string;
  readonly howToAnswer: Readonly<Record<'count' | 'setUp' | 'yesOrNo', string>>;
  readonly whatElse: Readonly<
    Record<'setUp' | 'betweenGames' | 'real' | 'own' | 'unaided', string>
  >;
  readonly missed: Readonly<Record<'once' | 'again' | 'real', string>>;
  /** With 0 there is no music, only a short silence. */
  readonly waiting: (seconds: number) => string;
  readonly noRush: string;
}
