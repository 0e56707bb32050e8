import type { Character } from '../../bots/cast';
import type { Level } from '../../bots/levels';
import type { Note, OutOfRange, Refusal, Tip, Trouble } from '../../dialogue/acts';
import type { Doubt, PlainQuestion } from '../../dialogue/questions';
import type { Term } from '../../dialogue/topics';
import type { Feat } from '../../match/modes/feats';
import type { LessonStep } from '../../match/modes/mode';
import type { TourLesson } from '../../match/modes/tour-tables';
import type { Colour, Name } from '../../match/names';
import type { TellSeen } from '../../player/acquaintance';
import type { Career, Score } from '../../player/career';
import type { Evidence } from '../../player/habits';
import type { Review } from '../../player/review';
import type { Delivery } from '../../player/settings';
import type { Face } from '../../rules/dice';
import type { Bid, Call, View } from '../../rules/round';
import type { Rules, RuleSet } from '../../rules/rule-sets';
import type { Chapter } from '../story';
import type { Voice } from './speech';

// Unless a comment says otherwise, each entry is one or more whole sentences. A `string` argument
// is already in words. Capitals are added afterwards, so a sentence may begin with any word.

/** Seats, each with a number: of dice, of matching dice or of wins. */
export type Tally = readonly (readonly [Name, number])[];

/** Parts of sentences. */
export interface Words {
  readonly name: (name: Name) => string;
  /** "four fives". It also tells a count, so the quantity may be 0. */
  readonly bid: (bid: Bid, set: RuleSet) => string;
  readonly faces: (face: Face, set: RuleSet) => string;
  /** "a two, two fours and a six" */
  readonly hand: (view: Pick<View, 'hand' | 'rules' | 'palificoRound'>) => string;
  readonly calls: Readonly<Record<Call, string>>;
  /** "Dudo, plus spot on, three dice each, on hard" */
  readonly rules: (rules: Rules, level: Level | null) => string;
}

/** Said on nearly every turn, so every word counts. */
export interface TableTalk {
  /** The first is `you`, unless people are playing with real dice. */
  readonly seats: (names: readonly Name[]) => string;
  readonly cupColours: string;
  readonly everyoneRoll: string;
  readonly realGame: string;
  readonly diceInPlay: (count: number) => string;
  readonly diceBySeat: (seats: Tally) => string;
  readonly everyoneHas: (count: number) => string;
  readonly palifico: string;
  readonly hand: (hand: string) => string;
  /** How many of the player's dice count for the standing bid. */
  readonly reminder: (count: number) => string;
  /** The host hands over to a bot, whose voice ends the sentence. Never the bare name. */
  readonly handOver: Readonly<Record<'opens' | 'says' | 'then', (name: Character) => string>>;
  /** A move, with its full stop or exclamation mark: said by a bot, or read back to the player. */
  readonly move: (words: string, isCall: boolean) => string;
  /** Reads back a person's `move` at a table with real dice. */
  readonly personSays: (name: Name, move: string) => string;
  readonly bidWas: (name: Name, bid: string) => string;
  readonly callWas: (name: Name, call: string) => string;
  readonly cupsUp: string;
  readonly tookBack: (bid: string) => string;
  readonly replacementRefused: (bid: string, kept: string) => string;
  readonly outOfTurn: (name: Name) => string;
}

/** How the count compares with the bid: well under, just under, equal, or over. */
export type Margin = 'none' | 'farShort' | 'short' | 'exact' | 'over';

/** With the next deal, a showdown may hold five numbers: the bid's two, the count and two of dice. */
export interface ShowdownTalk {
  readonly doubted: (bidder: Name, bid: string) => string;
  /** Ends in "...". A pause and `count` follow. */
  readonly thereAre: (count: number, withWilds: boolean) => string;
  readonly count: (count: number, margin: Margin) => string;
  readonly wasRight: (name: Name) => string;
  readonly notExact: (caller: Name) => string;
  /** With 1, a last die; with 0, out. */
  readonly downTo: (name: Name, dice: number) => string;
  readonly backUpTo: (name: Name, dice: number) => string;
  readonly comeback: string;
  /** All of it in very few words, for "be brief". */
  readonly inShort: (count: number, loser: Name, dice: number) => string;
  /** Who had how many of the face. Seats with none are left out. */
  readonly holdings: (seats: Tally, face: Face, set: RuleSet) => string;
  readonly peopleCounted: (dice: string) => string;
  /** A whole round with no numbers in it: a game's `first`, the `next` and `then` another, or the `last` in a recap. `loser` is null after a right spot on. */
  readonly inBrief: (round: {
    readonly when: 'first' | 'next' | 'then' | 'last';
    readonly bidder: Name;
    readonly caller: Name;
    readonly call: Call;
    readonly loser: Name | null;
    readonly wentOut: boolean;
  }) => string;
  /** The count of a round that is asked about later. */
  readonly counted: (count: number) => string;
  readonly lostADie: (name: Name) => string;
  /** The bot said `tell`, and its cup has shown none of the face. */
  readonly tellShown: (name: Character, tell: string) => string;
  readonly wins: (name: Name) => string;
  readonly playedOn: (winner: Name) => string;
  readonly streak: (wins: number) => string;
}

export interface Answers {
  readonly absent: (name: Name) => string;
  /** `wilds` is how many wild ones add to the `count` of the face itself. */
  readonly held: (count: number, face: Face, set: RuleSet, wilds: number) => string;
  readonly noBid: string;
  readonly bidsBy: (name: Name, bids: readonly string[]) => string;
  readonly onlyTheLast: (bids: number) => string;
  /** Null when the lead is shared. */
  readonly leader: (name: Name | null) => string;
  readonly stillOn: string;
  readonly wonLast: (name: Name) => string;
  readonly diceOf: (name: Name, dice: number) => string;
  readonly counting: string;
  readonly turn: (mover: Name, round: number, next: Name) => string;
  readonly noRound: string;
  readonly hidden: string;
  readonly unseen: string;
  readonly lastRound: string;
  readonly had: (name: Name, hand: string) => string;
  readonly wilds: Readonly<Record<'wild' | 'classic' | 'palifico', string>>;
  readonly playing: (rules: string) => string;
  readonly cast: (all: readonly Character[]) => string;
  readonly record: (career: Career) => string;
  readonly recordAgainst: (name: Character, score: Score | undefined) => string;
  /** It must not give the tell away unless it has been `seen`. */
  readonly tell: (name: Character, tell: string, seen: TellSeen | undefined) => string;
  readonly noTells: string;
}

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
  /** `chance` is that of the bid being true, or for spot on exact, by the player's own dice. */
  readonly hintCall: (call: Call, chance: number) => string;
  readonly hintBid: (
    bid: string,
    kind: 'bluff' | 'stretch' | 'sound',
    held: number,
    chance: number,
  ) => string;
  readonly tips: Readonly<Record<Exclude<Tip, 'howToMove'>, string>>;
  readonly howToOpen: string;
  readonly howToRaise: (example: string, mayCall: boolean) => string;
  readonly howToCall: string;
  readonly lesson: Readonly<Record<LessonStep, string>>;
  readonly trySaying: (move: string) => string;
}

export interface Coach {
  readonly noGameYet: string;
  /** The habit, its evidence, and one thing to try. */
  readonly habit: (evidence: Evidence) => string;
  /** A part of a sentence: "bidding four fives over three sixes in round two". */
  readonly move: (move: string, isCall: boolean, over: string | null, round: number) => string;
  readonly mistake: (made: string, better: string) => string;
  readonly best: (made: string) => string;
  /** With no habit and no mistake to name: where the dice went, and one thing to try. */
  readonly losses: (lost: Review['lost']) => string;
}

export interface Help {
  readonly purpose: string;
  readonly howToAnswer: Readonly<Record<'count' | 'setUp' | 'yesOrNo', string>>;
  readonly whatElse: Readonly<Record<'setUp' | 'betweenGames' | 'real' | 'own' | 'daily', string>>;
  readonly missed: Readonly<Record<'once' | 'again' | 'busy' | 'real', string>>;
  /** With 0 there is no music, only a short silence. */
  readonly waiting: (seconds: number) => string;
  readonly noRush: string;
}

/** What the player may do: `open` the round, `raise` only, `call` only, or `either`. */
export type Choice = 'open' | 'raise' | 'call' | 'either' | 'short';

export interface Questions {
  readonly plain: Readonly<Record<Exclude<PlainQuestion, 'move' | 'count' | 'nothing'>, string>>;
  /** `mover` is `you` unless there are real dice. */
  readonly move: (mover: Name, choice: Choice, calza: boolean) => string;
  /** `wilds` is the name of the wild face, if it counts too. */
  readonly count: (faces: string, wilds: string | null, several: boolean) => string;
  /** With no `name`, any of the cups that are `left` may answer. */
  readonly cup: (name: Name | null, faces: string, left: number) => string;
  readonly whichFace: (quantity: number) => string;
  readonly howMany: (faces: string) => string;
  readonly offers: (bids: readonly string[]) => string;
  readonly split: (quantity: number, bid: string) => string;
  readonly confirmMove: (move: string, isCall: boolean, doubt: Doubt) => string;
  /** `name` is whose move would be replaced: their bid, or the call that they were heard to make. */
  readonly replace: (name: Name, bid: string, wasCall: boolean) => string;
  readonly confirmCount: (count: number, corrects: boolean) => string;
  readonly people: string;
  readonly bots: (people: number, least: number, most: number) => string;
  readonly endParty: string;
  readonly newParty: string;
  /** `elsewhere` when the game is the player's own, and another is in play. */
  readonly newGame: (elsewhere: boolean) => string;
  readonly restart: string;
  /** Comes before either of those two. */
  readonly countsAsLoss: string;
  readonly dudo: string;
  readonly switchLevel: (level: Level) => string;
  readonly switchTable: (rules: string, names: readonly Name[]) => string;
  readonly delivery: (changed: keyof Delivery, proposed: Delivery, now: Delivery) => string;
  readonly tryLevel: (level: Level) => string;
  readonly leave: (name: Colour) => string;
}

export interface SettingsTalk {
  readonly outOfRange: (range: OutOfRange) => string;
  readonly nextGame: (rules: string, names: readonly Name[]) => string;
  readonly delivery: (changed: keyof Delivery, delivery: Delivery) => string;
}

export interface TourTalk {
  readonly tables: readonly Chapter[];
  readonly arrival: (table: number, place: string) => string;
  /** One sentence on a rule that is new at a table. */
  readonly teaches: Readonly<Record<TourLesson, string>>;
  /** Each completes `feat`; `achieved` in match/modes/feats.ts says what they mean. */
  readonly feats: Readonly<Record<Feat, string>>;
  readonly feat: (deed: string) => string;
  readonly featDone: string;
  readonly newTitle: (title: string) => string;
  readonly hasTip: (host: Character) => string;
  readonly progress: (
    won: number,
    tables: number,
    feats: number,
    title: string | undefined,
  ) => string;
  /** Null once every table is won. */
  readonly upNext: (
    table: { readonly number: number; readonly place: string; readonly host: Character } | null,
  ) => string;
  readonly howToGo: string;
  readonly again: string;
  readonly onTo: (table: number, place: string) => string;
}

export interface DailyTalk {
  /** The dice that the player and the hard bot each won with, or 0 for a loss. */
  readonly againstPar: (dice: number, par: number) => string;
  /** Comes before that, when the result is asked for later. */
  readonly played: (dice: number) => string;
  readonly tookBack: string;
  readonly streak: (days: number) => string;
  readonly share: string;
  readonly tomorrow: string;
  /** `streak` is what playing today would extend. */
  readonly waiting: (streak: number) => string;
}

export interface FamilyTalk {
  readonly cupCounted: (name: Name | null, count: number) => string;
  /** `seated` and `absent` refuse someone who is, or is not, at the table. */
  readonly party: Readonly<
    Record<'left' | 'joins' | 'seated' | 'absent', (name: Colour) => string>
  >;
  /** It may be empty. */
  readonly evening: (wins: Tally) => string;
}

/** All that the host can say in one language. The narrator decides what is said, and in what order. */
export interface Phrasebook extends Words {
  readonly voices: Readonly<Record<Character, Voice>>;
  readonly notes: Readonly<Record<Note, string>>;
  readonly refusals: Readonly<Record<Refusal, string>>;
  readonly troubles: Readonly<Record<Trouble, string>>;
  readonly definitions: Readonly<Record<Term, string>>;
  readonly table: TableTalk;
  readonly showdown: ShowdownTalk;
  readonly answers: Answers;
  readonly advice: Advice;
  readonly coach: Coach;
  readonly help: Help;
  readonly questions: Questions;
  readonly settings: SettingsTalk;
  readonly tour: TourTalk;
  readonly daily: DailyTalk;
  readonly family: FamilyTalk;
}
