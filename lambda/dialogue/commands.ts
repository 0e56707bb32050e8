import type { Character } from '../bots/cast';
import type { Level } from '../bots/levels';
import type { Lesson } from '../match/modes/lesson';
import type { Colour, Name } from '../match/names';
import type { Delivery } from '../player/settings';
import type { Face } from '../rules/dice';
import type { Bid, Call } from '../rules/round';
import type { Rules } from '../rules/rule-sets';
import type { Term, Topic } from './topics';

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
  /** What the same words mean after a yes-or-no question: "never", "exactly". */
  readonly asAnswer?: 'yes' | 'no';
}

export interface BidCommand extends Heard {
  readonly do: 'bid';
  readonly quantity: number;
  readonly face: Face;
  /** "No, four sixes" may correct the last bid; "I said four sixes" surely does. */
  readonly corrects?: 'maybe' | 'surely';
  readonly saidWilds?: boolean;
  /** What may have been said instead, should this bid be impossible: 4x5 for "forty fives". */
  readonly soundsLike?: Bid;
}

export interface CallCommand extends Heard {
  readonly do: 'call';
  readonly call: Call;
  /** The bid that the speaker named, which should be the standing one. */
  readonly on?: Bid;
  /** Whom the speaker accused, who should be the bidder. */
  readonly accused?: Name;
  /** "Dudo" is also a rule set: `maybe` where it is a rare call, `ifAsked` where it is the usual one. */
  readonly namesDudo?: 'maybe' | 'ifAsked';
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

/** Some real dice, counted aloud. */
export interface Share {
  readonly of: Colour | 'me' | 'us';
  readonly count: number;
  readonly face?: Face;
}

/** A count in parts: "I have two", "Red has one", "two plus one", "two fours and three aces". */
export interface SharesCommand extends Heard {
  readonly do: 'shares';
  readonly shares: readonly Share[];
  readonly corrects?: boolean;
}

export interface OddFaceCommand extends Heard {
  readonly do: 'oddFace';
  readonly quantity: number;
  /** What may have been said instead: aces, for "eights". */
  readonly soundsLike?: Bid;
}

export type MoveCommand =
  | BidCommand
  | CallCommand
  | NumberCommand
  | FaceCommand
  | RelativeCommand
  | SharesCommand
  | OddFaceCommand
  | ({ readonly do: 'raise' | 'lowestRaise' | 'pass' | 'takeBack' | 'recount' } & Heard);

export type AskCommand =
  | { readonly do: 'ask'; readonly topic: Topic; readonly face?: Face; readonly name?: Name }
  | { readonly do: 'define'; readonly term: Term }
  | { readonly do: 'legal'; readonly bid: Bid }
  | { readonly do: 'odds'; readonly bid?: Bid }
  | { readonly do: 'hint' };

/** Talk aimed at the table, which gets a few words in return. */
export type Chat = 'thanks' | 'praise' | 'taunt' | 'greeting';

export type ChatCommand = { readonly do: 'chat'; readonly chat: Chat; readonly name?: Character };

export type Command =
  | MoveCommand
  | AskCommand
  | { readonly do: 'set' | 'newGame'; readonly changes: Changes; readonly doubtful?: boolean }
  | ChatCommand
  | { readonly do: 'leave' | 'join'; readonly name?: Colour }
  | { readonly do: 'choose'; readonly what: 'rules' | 'opponents' | 'level' }
  | { readonly do: 'deliver'; readonly change: DeliveryChange; readonly doubtful?: boolean }
  | { readonly do: 'wait'; readonly seconds: number }
  | { readonly do: 'teach'; readonly lesson: Lesson }
  | {
      readonly do: 'switch';
      readonly to: 'own' | 'real' | 'tour' | 'daily';
      readonly table?: number;
    }
  | { readonly do: 'launch' | 'resume' | 'start' | 'repeat' | 'help' | 'yes' | 'no' | 'unclear' }
  | { readonly do: 'resign' | 'erase' | 'forget' | 'stop' | 'pause' | 'stepOut' };
