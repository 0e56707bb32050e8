import type { Face } from '../rules/dice';

/** Intents without slots. Their words cannot be checked, so none of them is a move or a setting. */
export type PlainIntent =
  | `AMAZON.${'Yes' | 'No' | 'Help' | 'Repeat' | 'Stop' | 'Cancel' | 'NavigateHome'}Intent`
  | `AMAZON.${'Pause' | 'Resume' | 'StartOver'}Intent`
  | `${'MyDice' | 'StandingBid' | 'DiceLeft' | 'Standings' | 'Turn' | 'Hint' | 'HowToPlay'}Intent`;

/** A store's example phrase must be a sample, word for word. None of these loses or drops anything. */
export type StoreIntent = `${'Tour' | 'DailyDeal' | 'Lesson' | 'RealDice'}Intent`;

/** What the host's questions invite as a bare answer, besides a yes, a no, a number or a face. */
export type Answer =
  | ('none' | 'people' | 'bots' | 'colours' | 'characters' | 'ruleSets' | 'levels')
  | ('names' | 'codes');

/** Phrases for the interaction model, one choice a line: `(a|b)` is either, `[a]` is optional. */
export type Samples = string;

/**
 * What a language's `recognition.ts` exports, as `recognition`: all that Alexa, or the simulator in
 * its place, needs to deliver the words. The Lambda never loads it.
 */
export interface Recognition {
  /** The first is the one that benchmarks use. */
  readonly locales: readonly string[];
  readonly invocationName: string;

  /** Alexa knows the built-in intents' phrases; the simulator knows only those given here. */
  readonly plainIntents: Readonly<Record<PlainIntent, Samples>>;
  /** The words of `listing.ts`'s example phrases that follow the skill's name. */
  readonly storeIntents?: Readonly<Partial<Record<StoreIntent, Samples>>>;
  /** The plural comes first. Plurals in digits ("5s") are what the benchmarks write in its place. */
  readonly faces: Readonly<Record<Face, Samples>>;
  /** With `{quantity} {face}`. The other words never arrive, so they must add no meaning. */
  readonly bids: Samples;
  /** With `{quantity} {face}`, but no bid: a place for them, so that Alexa does not drop the "not". */
  readonly notBids: Samples;
  readonly calls: Samples;
  /** Words that no sample or value lists may go to FallbackIntent, which brings none. */
  readonly answers?: Readonly<Record<Answer, Samples>>;
  /** Of every kind and length, the kitchen's too: recognition leans toward them. */
  readonly examples: Samples;

  /** Each number in words, at its own index. */
  readonly numbers: readonly string[];
  /** Tried in lower case without accents or apostrophes: all the words between "Alexa" and the name. */
  readonly launch: RegExp;
  /** Likewise: what is cut from the start of the words after the name. */
  readonly connecting: RegExp;
  /** Likewise: words that end the session without the skill being asked. */
  readonly exit: RegExp;
}
