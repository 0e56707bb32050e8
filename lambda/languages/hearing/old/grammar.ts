import type { Topic } from '../../../dialogue/topics';

/**
 * Words to match, with one alternative a line. Patterns are matched as they stand, never expanded.
 *
 *     (a|b)  either           <name>        one of the grammar's lists
 *     [a|b]  either, or none  #name         a number, kept as the tag `name`
 *     *      any word         {name=value}  a tag, which takes no word; `{name}` is a flag
 *     *ing   that ending      ^ and $       the start and end of the utterance
 *     ...    up to six words  !(a|b)        neither comes next; it takes no word
 *                             &(a|b)        either is somewhere in the utterance; it takes no word
 *
 * Of two alternatives that fit the same words, one that starts with a plain word wins, and then the
 * earlier. `commands.ts` reads the tags that give a phrase its meaning, and `weighing.ts` those
 * that say how much talk it can stand.
 */
export type Pattern = string;

export type Meaning =
  | `ask:${Topic}`
  | ('bid' | 'call' | 'relative' | 'number' | 'face' | 'oddFace' | 'shares')
  | ('raise' | 'lowestRaise' | 'pass' | 'takeBack' | 'recount')
  | ('define' | 'legal' | 'odds' | 'hint' | 'chat')
  | ('set' | 'newGame' | 'choose' | 'deliver' | 'switch' | 'teach' | 'leave' | 'join')
  | ('wait' | 'resume' | 'start' | 'repeat' | 'help' | 'yes' | 'no' | 'unclear')
  | ('resign' | 'erase' | 'forget' | 'stop' | 'pause' | 'stepOut');

export type Rule = readonly [Meaning, Pattern];

/** Talk that is known to be harmless. Any other word beside a command is a stray. */
export interface Chatter {
  /** Ends one thought for another: "but", "so", "no wait". */
  readonly pivot: Pattern;
  /** Belongs to whatever sentence it is in: "please", "like", a name. */
  readonly filler: Pattern;
  /** Stands by itself: "okay", "beat that". It may hold a move's words: "Crow said three fours". */
  readonly aside: Pattern;
}

/** What stray words say about the command beside them. */
export interface Cues {
  /** Before it, since the last pivot: it is negated, supposed, past, reported or asked about. */
  readonly hedges: Pattern;
  /** The same after it, or it is withdrawn. */
  readonly retracts: Pattern;
  /** Anywhere: the talk is of cricket, cards or money, which have fours and fives of their own. */
  readonly elsewhere: Pattern;
  /** Just before: even a whole clause is part of this one, as after "should" or "not". */
  readonly embeds: Pattern;
  /** Just before: a verb or preposition takes it as its object. */
  readonly governs: Pattern;
  /** Just before: a sentence can end so. */
  readonly closes: Pattern;
  /** Just after: a verb takes it as its subject, or it is one of several. */
  readonly predicates: Pattern;
  /** Just after: the sentence runs on, as with a preposition. */
  readonly continues: Pattern;
  /** Just after: a new sentence can start so. */
  readonly opens: Pattern;
  /** Just before a keyword: it is not wanted. */
  readonly denies: Pattern;
  /** Words that show the talk to be about the game. */
  readonly gameWords: Pattern;
  /** Words that bring in no other subject. */
  readonly smallWords: Pattern;
}

/** All that the parser knows of a language. */
export interface Grammar {
  /**
   * The one spelling of a word, in utterances and patterns alike: any number of words, given one in
   * lower case without accents. Numbers become digits, and plural faces `1s` to `6s`.
   */
  readonly spell: (word: string) => string;
  /** Makes one number of several words, in a spelt utterance: "40 5" is "45". */
  readonly joinNumbers: (words: string) => string;
  /** Words that may come in the middle of any phrase: "really", "just". */
  readonly skippable: readonly string[];
  readonly lists: Readonly<Record<string, Pattern>>;
  /** Bids and calls, which are looked for inside any sentence. */
  readonly moves: readonly Rule[];
  /** Whatever else changes something. Of several in one breath, the earliest rule wins. */
  readonly requests: readonly Rule[];
  /** Questions, and whatever else costs nothing if misheard. The first rule found anywhere wins. */
  readonly keywords: readonly Rule[];
  readonly chatter: Chatter;
  readonly cues: Cues;
}

/** One pattern of several, each giving the tag its own value. */
export function tagged<Value extends string | number>(
  tag: string,
  patterns: Readonly<Record<Value, Pattern>>,
): Pattern {
  const entries = Object.entries<Pattern>(patterns);
  return `(${entries.map(([value, pattern]) => `(${pattern}) {${tag}=${value}}`).join('|')})`;
}

/** Any one of some words that are set out with spaces between. */
export function anyWord(words: string): Pattern {
  return `(${words.trim().replace(/\s+/g, '|')})`;
}
