import type { MeaningName } from './meanings';
import type { Pattern } from './patterns';
import type { Lexicon } from './slots';
import type { Spelling } from './words';

/**
 * Each template, with an example of it. One that starts with `~` leaves room for doubt, so the host
 * asks before acting on it.
 */
export type Templates = Readonly<Record<Pattern, string>>;

/** Talk that is known to be harmless. Any other word beside a template is a stray. */
export interface Chatter {
  /** Takes back what came before it: "no", "wait", "scratch that". */
  readonly retraction: Pattern;
  /** Ends one thought for another: "but", "so". */
  readonly pivot: Pattern;
  /** May stand beside anything: "okay", "please", a pet name. */
  readonly filler: Pattern;
  /** May stand beside a move, and may hold a move's words: "beat that", "Crow said three fours". */
  readonly aside: Pattern;
}

/** All that the parser knows of a language, but for what it has learnt. */
export interface Grammar extends Spelling {
  readonly lexicon: Lexicon;
  readonly lists: Readonly<Record<string, Pattern>>;
  readonly templates: Readonly<Record<MeaningName, Templates>>;
  readonly chatter: Chatter;
  /** Words that may come in the middle of any template, set out with spaces between: "just". */
  readonly particles: string;
  /** The skill's name, however it is misheard. Templates know it as the word `skillname`. */
  readonly ownName: Pattern;
  /** As the nearest stray, a negation keeps anything from being done unasked. */
  readonly negations: Pattern;
  /** So does a stray that supposes, reports or asks. */
  readonly hedges: Pattern;
  /**
   * Strays that tie a move into a longer sentence, so that it is at most offered. Just `before` it, a
   * verb may take it as its object; just `after` a call, the sentence may say what it is about.
   */
  readonly ties: { readonly before: Pattern; readonly after: Pattern };
  /**
   * For a language whose goodbyes are made of everyday words, like "here you go" and "I've got to go":
   * the learner closes the session only if one of these is said.
   */
  readonly partings?: Pattern;
  /** Words that the learner takes for one another: a group a line, with spaces between. */
  readonly synonyms: string;
  /**
   * Words that the learner should take as of one kind, set out with spaces between. Those of `game` name
   * the game's own things, and any of `joining` begin a new clause; the other kinds are the language's
   * to choose.
   */
  readonly kinds: { readonly game: string } & Readonly<Record<string, string>>;
}
