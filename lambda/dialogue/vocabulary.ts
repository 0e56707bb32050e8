import { CHARACTERS, type Character } from '../bots/cast';
import type { Level } from '../bots/levels';
import type { Bid, Move } from '../rules/round';
import type { Rules, RuleSet } from '../rules/rule-sets';

/** People with real dice go by the colour of their cup, in seat order. */
export const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange'] as const;
export type Colour = (typeof COLOURS)[number];

export const NAMES = ['you', ...COLOURS, ...CHARACTERS] as const;
export type Name = (typeof NAMES)[number];

export function isCharacter(name: Name | undefined): name is Character {
  return CHARACTERS.some((character) => character === name);
}

export const LESSONS = ['basics', 'aces'] as const;
export type Lesson = (typeof LESSONS)[number];

/** The player's own game, a game with real dice, or a guided round. */
export const TABLE_KINDS = ['own', 'real', ...LESSONS] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export function isLesson({ kind }: { readonly kind: TableKind }): boolean {
  return LESSONS.some((lesson) => lesson === kind);
}

/** How many lines each character has for each moment. */
export const LINE_COUNTS = { bid: 4, call: 3, caught: 3, win: 2, out: 2 } as const;
export type Moment = keyof typeof LINE_COUNTS;
export type Line = 'tell' | readonly [Moment, number];

/** What the next game will be. */
export interface Settings {
  readonly rules: Rules;
  readonly level: Level;
  readonly opponents: readonly Character[];
  /** Who sits at the table with real dice. */
  readonly party: { readonly people: number; readonly bots: readonly Character[] };
}

export const SPEECH_STYLES = ['brief', 'normal', 'chatty'] as const;
export type SpeechStyle = (typeof SPEECH_STYLES)[number];

export const MAX_PACE = 2;

/** How the game sounds. */
export interface Delivery {
  readonly style: SpeechStyle;
  /** Steps slower (negative) or faster than normal. */
  readonly pace: number;
  readonly sounds: boolean;
  readonly whisper: boolean;
}

export interface Score {
  readonly played: number;
  readonly won: number;
}

/** One of the player's moves, as it looked from their seat. */
export interface JudgedMove {
  readonly set: RuleSet;
  readonly round: number;
  readonly over: Bid | null;
  readonly move: Move;
  readonly better: Move | null;
  readonly merit: number;
  readonly cost: number;
}

export interface Review {
  readonly best: JudgedMove | null;
  readonly worst: JudgedMove | null;
}

export interface Career extends Score {
  /** Wins in a row, or losses in a row when negative. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly against: Readonly<Partial<Record<Character, Score>>>;
  /** Of the last finished game. */
  readonly review: Review;
}

/** Questions that the table, the settings or the career answer as they stand. */
export const TOPICS = [
  'hand',
  'bid',
  'bids',
  'diceLeft',
  'standings',
  'turn',
  'lowest',
  'wilds',
  'lastRound',
  'lastHands',
  'result',
  'rules',
  'seats',
  'cast',
  'record',
  'review',
] as const;
export type Topic = (typeof TOPICS)[number];

export const TERMS = [
  'game',
  'bid',
  'raise',
  'liar',
  'calza',
  'palifico',
  'aces',
  'classic',
  'wild',
  'dudo',
  'face',
  'hand',
  'round',
  'showdown',
  'bluff',
  'tell',
  'winning',
  'levels',
  'takeBack',
  'realDice',
] as const;
export type Term = (typeof TERMS)[number];
