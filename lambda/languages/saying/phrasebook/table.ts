import type { Character } from '../../../bots/cast';
import type { Name } from '../../../match/names';
import type { Face } from '../../../rules/dice';
import type { RuleSet } from '../../../rules/rule-sets';

/** Seats, each with a number: of dice, of matching dice or of wins. */
export type Tally = readonly (readonly [Name, number])[];

/** Said on nearly every turn, so every word counts. */
export interface TableTalk {
  /** The first is `you`, unless people are playing with real dice. */
  readonly seats: (names: readonly Name[]) => string;
  readonly cupColours: string;
  readonly everyoneRoll: string;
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
}

/** How the count compares with the bid: well under, just under, equal, or over. */
export type Margin = 'none' | 'farShort' | 'short' | 'exact' | 'over';

/** With the next deal, a showdown may hold five numbers: the bid's two, the count and two of dice. */
export interface ShowdownTalk {
  readonly doubted: (bidder: Name, bid: string) => string;
  /** Ends in "...", and is the same whatever the count. A pause and `count` follow. */
  readonly thereAre: (withWilds: boolean) => string;
  readonly count: (count: number, margin: Margin) => string;
  /** The doubted bidder held none of the face. */
  readonly hadNone: (bidder: Character) => string;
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
  /** A whole round with no numbers in it: the `next` and `then` another, or the `last` in a recap. */
  readonly inBrief: (
    when: 'next' | 'then' | 'last',
    name: Name,
    fate: 'lostADie' | 'wentOut' | 'wasSpotOn',
  ) => string;
  /** The count of a round that is asked about later. */
  readonly counted: (count: number) => string;
  readonly lostADie: (name: Name) => string;
  readonly wins: (name: Name) => string;
  readonly playedOn: (winner: Name) => string;
  readonly streak: (wins: number) => string;
}
