import type { Character } from '../bots/cast';
import type { Level } from '../bots/levels';
import type { Face } from '../rules/dice';
import type { Bid, Call } from '../rules/round';
import type { Rules } from '../rules/rule-sets';
import type { Colour, Delivery, Lesson, Name, Term, Topic } from './vocabulary';

/** Settings as the player said them, not yet checked. */
export interface Changes extends Partial<Rules> {
  readonly bots?: number;
  /** With real dice, the people; otherwise every seat, the player's included. */
  readonly people?: number;
  readonly level?: Level | 'up' | 'down';
  readonly cast?: readonly Character[];
  readonly add?: Character;
  readonly drop?: Character;
  readonly newFaces?: boolean;
  readonly length?: 'quick' | 'full';
  readonly real?: boolean;
}

export interface DeliveryChange extends Partial<Omit<Delivery, 'pace'>> {
  readonly pace?: 'slower' | 'faster' | 'normal';
}

interface Heard {
  /** The words leave room for doubt, so the move is offered rather than played. */
  readonly doubtful?: boolean;
  /** It came among words that are no part of a move. */
  readonly amidTalk?: boolean;
  /** Whom the speaker named as moving. */
  readonly by?: Colour;
}

export interface BidCommand extends Heard {
  readonly do: 'bid';
  readonly quantity: number;
  readonly face: Face;
  /** "No, four sixes" may correct the last bid; "I said four sixes" surely does. */
  readonly corrects?: 'maybe' | 'surely';
  readonly saidWilds?: boolean;
}

export interface CallCommand extends Heard {
  readonly do: 'call';
  readonly call: Call;
  /** The bid that the speaker named, which should be the standing one. */
  readonly on?: Bid;
  /** Whom the speaker accused, who should be the bidder. */
  readonly accused?: Name;
  /** "Dudo" is both a call and a rule set. */
  readonly saidDudo?: boolean;
}

export interface NumberCommand extends Heard {
  readonly do: 'number';
  readonly number: number;
  /** "Five", "make it five", "five of them", "we have five", "no, five" or "the count was five". */
  readonly phrasing: 'bare' | 'makeIt' | 'ofThem' | 'have' | 'correction' | 'recount';
  readonly face?: Face;
  /** It was said to be a bid, as in "I bid five of them". */
  readonly declared?: boolean;
}

export interface FaceCommand extends Heard {
  readonly do: 'face';
  readonly face: Face;
  /** A quantity was said but not made out. */
  readonly lostQuantity?: boolean;
  readonly saidWilds?: boolean;
  readonly corrects?: BidCommand['corrects'];
}

export interface RelativeCommand extends Heard {
  readonly do: 'relative';
  /** Dice to add to the standing bid; whatever is not given stays as it stands. */
  readonly more: number;
  readonly quantity?: number;
  readonly face?: Face;
}

export type MoveCommand =
  | BidCommand
  | CallCommand
  | NumberCommand
  | FaceCommand
  | RelativeCommand
  | ({ readonly do: 'oddFace'; readonly quantity: number; readonly face: number } & Heard)
  | ({ readonly do: 'raise' | 'lowestRaise' | 'pass' | 'takeBack' | 'recount' } & Heard);

export type AskCommand =
  | { readonly do: 'ask'; readonly topic: Topic; readonly face?: Face; readonly name?: Name }
  | { readonly do: 'define'; readonly term: Term }
  | { readonly do: 'legal'; readonly bid: Bid }
  | { readonly do: 'odds'; readonly bid?: Bid }
  | { readonly do: 'hint' };

export type Command =
  | MoveCommand
  | AskCommand
  | { readonly do: 'set' | 'newGame'; readonly changes: Changes }
  | { readonly do: 'choose'; readonly what: 'rules' | 'opponents' | 'level' }
  | { readonly do: 'deliver'; readonly change: DeliveryChange }
  | { readonly do: 'wait'; readonly seconds: number }
  | { readonly do: 'teach'; readonly lesson: Lesson }
  | { readonly do: 'switch'; readonly to: 'own' | 'real' }
  | { readonly do: 'launch' | 'resume' | 'start' | 'repeat' | 'help' | 'yes' | 'no' | 'unclear' }
  | { readonly do: 'resign' | 'erase' | 'forget' | 'stop' | 'pause' | 'stepOut' };
