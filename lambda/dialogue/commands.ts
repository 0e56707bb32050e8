import type { Character } from '../bots/cast';
import type { Level } from '../bots/levels';
import type { Lesson } from '../match/modes/lesson';
import type { Colour, Name } from '../match/names';
import type { Alias } from '../player/aliases';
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
  /** `mine` is "play at my level". */
  readonly level?: Level | 'up' | 'down' | 'mine';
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
  /** With no comma to go by, "no, one" is also "no one". */
  readonly orNone?: boolean;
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
  /** `surely` after "no" or "I meant", and `maybe` with "sorry" or a past tense. */
  readonly corrects?: BidCommand['corrects'];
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
  /** "Count by cup", and "that's all", which with no count under way is a goodbye. */
  | ({ readonly do: 'byCup' | 'thatsAll' } & Heard)
  | ({ readonly do: 'raise' | 'lowestRaise' | 'pass' | 'takeBack' | 'recount' } & Heard);

export type AskCommand =
  | { readonly do: 'ask'; readonly topic: Topic; readonly face?: Face; readonly name?: Name }
  | { readonly do: 'define'; readonly term: Term }
  | { readonly do: 'legal'; readonly bid: Bid }
  | { readonly do: 'odds'; readonly bid?: Bid }
  | { readonly do: 'hint' };

/** Talk aimed at the table, which gets a few words in return. */
export type Chat = 'thanks' | 'praise' | 'taunt' | 'greeting' | 'luck';

export type ChatCommand = { readonly do: 'chat'; readonly chat: Chat; readonly name?: Character };

/** "Are you bluffing?", "what have you got, Crow?", "I don't trust you". */
export interface QuizCommand {
  readonly do: 'quiz';
  readonly name?: Character;
  /** The words could as well be a call: "vas de farol". */
  readonly mayCall?: boolean;
}

/** About the host's last sentence: "do that", "why?", "what does that mean?", "what else?". */
export type FollowUpCommand = { readonly do: 'doThat' | 'why' | 'explain' | 'whatElse' };

/** A `name` is one word as it was written, with its accents and capitals. */
export type HouseCommand =
  /** "Call me Alex", "my name is Alex", "change my name". */
  | { readonly do: 'callMe'; readonly name?: string }
  /** "Add a player called Sam", "add a player". */
  | { readonly do: 'addPerson'; readonly name?: string }
  /** "Switch to Sam", "Sam wants to play", "switch player", "my wife wants to play". */
  | { readonly do: 'switchPerson'; readonly name?: string }
  /** "I'm Sam", "it's Sam", but also "I'm starving": only the household knows which. */
  | { readonly do: 'iAm'; readonly name: string; readonly colour?: Colour; readonly denied?: true }
  /** A lone word that means nothing in the game, and so may answer a question about a name. */
  | { readonly do: 'word'; readonly name: string; readonly colour?: Colour }
  | { readonly do: 'eraseEveryone' };

export type ClubCommand =
  /** `friends` is "challenge a friend", and `invite` asks for a new code. */
  | { readonly do: 'startClub' | 'leaveClub' | 'invite' | 'friends' }
  | { readonly do: 'joinClub'; readonly digits?: string }
  /** Five digits or more and nothing else, however they are written. */
  | { readonly do: 'digits'; readonly digits: string }
  /** "Remove Penguin from the club", "remove a member". */
  | { readonly do: 'removeMember'; readonly alias?: Alias };

export type Command =
  | QuizCommand
  | FollowUpCommand
  | HouseCommand
  | ClubCommand
  | MoveCommand
  | AskCommand
  | { readonly do: 'set' | 'newGame'; readonly changes: Changes; readonly doubtful?: boolean }
  | ChatCommand
  /** With no name, `leave` is "I'm leaving", which away from a family table is a goodbye. */
  | { readonly do: 'leave' | 'join'; readonly name?: Colour }
  | { readonly do: 'choose'; readonly what: 'rules' | 'opponents' | 'level' }
  | { readonly do: 'deliver'; readonly change: DeliveryChange; readonly doubtful?: boolean }
  | { readonly do: 'wait'; readonly seconds: number }
  | { readonly do: 'teach'; readonly lesson: Lesson }
  | {
      readonly do: 'switch';
      readonly to: 'own' | 'real' | 'tour' | 'daily';
      readonly table?: number;
      /** "Play the second lap". */
      readonly lap?: 1 | 2;
    }
  | { readonly do: 'launch' | 'resume' | 'start' | 'repeat' | 'help' | 'yes' | 'no' | 'unclear' }
  | { readonly do: 'resign' | 'erase' | 'forget' | 'stop' | 'pause' | 'stepOut' };
