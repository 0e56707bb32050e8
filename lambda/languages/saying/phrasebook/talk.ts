import type { Character } from '../../../bots/cast';
import type { ReplyKind } from '../../../dialogue/banter/acts';
import type { Name } from '../../../match/names';
import type { TellSeen } from '../../../player/acquaintance';
import type { Bid } from '../../../rules/round';
import type { RuleSet } from '../../../rules/rule-sets';

/** What a character says when the player speaks to it. */
export interface Replies extends Readonly<Record<ReplyKind, readonly string[]>> {
  /** The manner of its `slip` answers, to fit the host's `slipSeen`: "gone quiet". */
  readonly giveaway: string;
}

/** Talk between the player and the cast, and about the host's own words. */
export interface CastTalk {
  /** Loaded on demand, as no move needs them. */
  readonly replies: () => Readonly<Record<Character, Replies>>;
  /** The bot said `tell`, and its cup has shown none of the face. */
  readonly tellShown: (name: Character, tell: string) => string;
  readonly tellSeen: (name: Character, tell: string, seen: TellSeen) => string;
  readonly slipSeen: (name: Character, giveaway: string, seen: TellSeen) => string;
  /** Of one character, or of the whole table. It must not give a tell away. */
  readonly noneSeen: (name: Character | null) => string;
  readonly noneOnHard: string;
  /** The host cannot answer for a person's bid. */
  readonly onlyTheyKnow: (name: Name) => string;
  /** What a bid claims of all the `dice` in play. */
  readonly claim: (bid: Bid, set: RuleSet, dice: number, wild: boolean) => string;
  /** The player holds `held`, and the bid needs `missing` more among the `unseen` dice. */
  readonly needs: (bid: string, held: number, missing: number, unseen: number) => string;
  /** How many of them to expect among the unseen dice. */
  readonly usually: (count: number) => string;
  /** For "do that" and "why?", when the last reply left nothing to pick up. */
  readonly nothingTo: Readonly<Record<'do' | 'add', string>>;
  /** A newcomer's first question, when there is a bid to raise. */
  readonly raiseOrCall: (example: string) => string;
}
