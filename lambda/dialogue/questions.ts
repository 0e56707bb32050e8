import type { Level } from '../bots/levels';
import type { Colour, ModeName } from '../match/names';
import type { Delivery, Settings } from '../player/settings';
import type { Face } from '../rules/dice';
import type { Bid, Move, Seat } from '../rules/round';

export const PLAIN_QUESTIONS = [
  ...['move', 'count', 'raise', 'rules', 'opponents', 'level', 'whatNow', 'nothing'],
  ...['playedBefore', 'deal', 'playAgain', 'ownGame', 'daily', 'lesson', 'fullVoice'],
  ...['takeBack', 'resign', 'erase', 'forget', 'clearTally', 'startAfresh'],
] as const;
export type PlainQuestion = (typeof PLAIN_QUESTIONS)[number];

export const DOUBTS = ['misheard', 'leap', 'oldTable'] as const;
export type Doubt = (typeof DOUBTS)[number];

export const SET_UP = ['people', 'bots'] as const;

/** Settings that are only proposed live in their question, so that a no leaves nothing behind. */
interface Proposal {
  readonly settings: Settings;
}

/** The real-dice table is being laid. */
export interface SetUp extends Proposal {
  readonly ask: (typeof SET_UP)[number];
}

/** A correction could be about two things. A no moves on to the other. */
interface Reading {
  readonly otherwise?: Question;
}

/** How a reply ends. Asking `nothing` closes the session. */
export type Question =
  | { readonly ask: PlainQuestion }
  | { readonly ask: 'face'; readonly quantity: number; readonly offers: readonly Bid[] }
  | { readonly ask: 'quantity'; readonly face: Face; readonly offer: Bid | null }
  | { readonly ask: 'split'; readonly quantity: number; readonly bid: Bid }
  | { readonly ask: 'confirmMove'; readonly move: Move; readonly doubt: Doubt }
  | ({ readonly ask: 'replace'; readonly seat: Seat; readonly bid: Bid } & Reading)
  | ({ readonly ask: 'confirmCount'; readonly count: number; readonly corrects: boolean } & Reading)
  | SetUp
  | ({ readonly ask: 'dudo' | 'settings' } & Proposal)
  | ({ readonly ask: 'newParty'; readonly next: SetUp['ask'] | null } & Proposal)
  | ({
      readonly ask: 'newGame' | 'restart';
      readonly mode: ModeName;
      readonly stage?: number;
      /** The game that would be dropped counts as lost. */
      readonly loses: boolean;
    } & Proposal)
  | { readonly ask: 'delivery'; readonly delivery: Delivery }
  | { readonly ask: 'tryLevel'; readonly level: Level }
  | { readonly ask: 'tourTable'; readonly table: number }
  | { readonly ask: 'leave'; readonly name: Colour };

const OPEN: readonly string[] = [
  'move',
  'count',
  'raise',
  'face',
  'people',
  'bots',
  'rules',
  'opponents',
  'level',
  'whatNow',
  'nothing',
] satisfies Question['ask'][];

/** Whether a yes could do anything. It takes a bare name too, which is all that a session keeps. */
export function isYesOrNo(question: {
  readonly ask: string;
  readonly offer?: Bid | null;
}): boolean {
  return !OPEN.includes(question.ask) && question.offer !== null;
}

/** Whether a question is about a move that has been heard but not yet played. */
export function isClarifying({ ask }: Question): boolean {
  return ['face', 'quantity', 'split', 'confirmMove', 'replace', 'confirmCount'].includes(ask);
}
