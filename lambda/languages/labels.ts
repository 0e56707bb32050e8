import type { LevelChoice } from '../match/match';
import type { ModeName, Name } from '../match/names';
import type { Face, Hand } from '../rules/dice';
import type { Bid, Call } from '../rules/round';
import type { RuleSet } from '../rules/rule-sets';

/** A button: what it shows, and the words that it says, which the language must hear rightly. */
export type Saying = readonly [label: string, words: string];

/** test/web/choices.test.ts gives the command that each must be heard as. */
export type Phrase =
  | ('yes' | 'no' | 'cancel' | 'cancelSetUp' | 'resume' | 'imBack' | 'skipLesson' | 'byCup')
  | ('hint' | 'odds' | 'undo' | 'repeat' | 'help' | 'review' | 'record' | 'tally' | 'tourMap')
  | ('rating' | 'lastMove' | 'feats')
  | ('newGame' | 'tour' | 'daily' | 'ownGame' | 'newRealGame' | 'realGame')
  | ('rules' | 'level' | 'opponents' | 'calzaOn' | 'calzaOff' | 'palificoOn' | 'palificoOff')
  | ('basicsLesson' | 'acesLesson' | 'slower' | 'faster' | 'wait' | 'stop' | 'erase')
  | RuleSet
  | LevelChoice;

/** The table, on an Echo Show and in the browser. Room is short, so these use digits. */
export interface TableLabels {
  readonly tagline: string;
  readonly round: (round: number) => string;
  readonly dice: (count: number) => string;
  readonly wilds: (set: RuleSet) => string;
  readonly nothingWild: string;
  readonly palifico: string;
  readonly lesson: string;
  readonly gameOver: string;
  readonly yourDice: string;
  /** For a screen reader. */
  readonly hand: (hand: Hand, set: RuleSet) => string;
  /** Under a seat with no dice left. */
  readonly out: string;
  readonly opens: (name: Name) => string;
  /** A drawing of the bid follows. */
  readonly bids: (name: Name) => string;
  readonly calls: (name: Name, call: Call) => string;
  readonly toMove: (name: Name) => string;
  /** Asks people to count a face under their real cups, with or without the wild ones. */
  readonly howMany: (face: Face, set: RuleSet, withWilds: boolean) => string;
  /** The sum of the cups that have been counted. */
  readonly soFar: (count: number) => string;
  readonly wins: (name: Name) => string;
  readonly record: (won: number, played: number) => string;
  readonly rating: (points: number) => string;
  /** Under a person's cup: the games that they have won this evening. */
  readonly evening: (wins: number) => string;
  readonly lessonOver: string;
  readonly readyToPlay: string;
  /** The Echo Show's buttons, of about twelve letters at most. */
  readonly buttons: Readonly<
    Record<
      'deal' | 'teach' | 'play' | 'playAgain' | 'tour' | 'daily' | 'ownGame' | 'resume',
      string
    >
  >;
}

export interface ShowdownLabels {
  /** A drawing of the bid follows. */
  readonly bid: (name: Name) => string;
  readonly called: (name: Name, call: Call) => string;
  /** All the real cups together, and what was counted under them. */
  readonly people: string;
  readonly counted: (count: number) => string;
  /** `short` is whether the count fell short of the bid. */
  readonly lost: (loser: Name, count: number, short: boolean) => string;
  readonly exact: (caller: Name, count: number) => string;
}

export interface TourLabels {
  readonly title: string;
  readonly table: (table: number) => string;
  readonly secondLap: string;
  readonly progress: (won: number, tables: number, feats: number) => string;
  /** For a screen reader, after a table's name. */
  readonly states: Readonly<Record<'won' | 'feat' | 'next' | 'locked', string>>;
}

export interface DailyLabels {
  readonly title: string;
  readonly score: (score: number) => string;
  /** From Monday. */
  readonly weekdays: readonly string[];
  readonly week: (total: number) => string;
  readonly won: (diceLeft: number) => string;
  readonly lost: string;
  /** What the hard bot made of the same deal: the dice that it won with, or 0 if it lost. */
  readonly par: (diceLeft: number) => string;
  readonly streak: (days: number) => string;
  readonly tookBack: string;
}

/** Plain text for the Alexa app. `rules` and `bid` arrive in words. */
export interface CardLabels {
  readonly howToPlay: string;
  readonly thingsToSay: string;
  readonly winner: (name: Name) => string;
  readonly played: (names: readonly Name[], rounds: number, rules: string) => string;
  readonly lastShowdown: (bid: string) => string;
  readonly share: string;
}

/** The browser page's own words. They travel to it as JSON, so none is a function. */
export type PageLabels = Readonly<
  Record<
    | ('host' | 'microphone' | 'voices' | 'menu' | 'close' | 'resume' | 'tryAgain')
    | ('table' | 'seats' | 'showdowns' | 'answer' | 'talk' | 'captions')
    | (
        | 'quantity'
        | 'fewer'
        | 'more'
        | 'face'
        | 'typeHere'
        | 'say'
        | 'copy'
        | 'copied'
        | 'copyByHand'
      )
    | ('yourMove' | 'resumeToPlay' | 'listening' | 'waiting' | 'slow' | 'closed' | 'sayToOpen')
    | ('noScript' | 'audioIsSent' | 'cannotListen' | 'cannotSpeak' | 'escapeSkips')
    | ('noAnswer' | 'microphoneOff' | 'dozed' | 'notPlayed')
    | ('blocked' | 'noMicrophone' | 'noSpeechService' | 'microphoneTaken' | 'noRecognition')
    | 'buttonsStillWork',
    string
  >
>;

/** Everything that is read rather than heard. All of it is plain text. */
export interface Labels {
  readonly title: string;
  /** A seat's name standing alone, with its capital. */
  readonly name: (name: Name) => string;
  /** "four fives". Buttons also say this. */
  readonly bid: (bid: Bid, set: RuleSet) => string;
  /** On the button that makes a bid, given in words. */
  readonly makeBid: (bid: string) => string;
  readonly faces: (face: Face, set: RuleSet) => string;
  readonly calls: Readonly<Record<Call, Saying>>;
  /** Words that go to one table of the tour. */
  readonly playTable: (table: number) => string;
  readonly phrases: Readonly<Record<Phrase, Saying>>;
  /** Which game is in play, above the browser's table. */
  readonly games: Readonly<Record<ModeName, string>>;
  /** The headings of the browser's menu. */
  readonly menu: Readonly<Record<'play' | 'ask' | 'settings' | 'learn' | 'session', string>>;
  readonly table: TableLabels;
  readonly showdown: ShowdownLabels;
  readonly tour: TourLabels;
  readonly daily: DailyLabels;
  readonly cards: CardLabels;
  readonly page: PageLabels;
  /** For the command. `closed` gives the words that open the skill again. */
  readonly terminal: Readonly<Record<'whispers' | 'closed', string>> & {
    readonly tooLong: (characters: number) => string;
  };
}
