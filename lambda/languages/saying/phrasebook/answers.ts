import type { Character } from '../../../bots/cast';
import type { Name } from '../../../match/names';
import type { Career, Score } from '../../../player/career';
import type { Face } from '../../../rules/dice';
import type { RuleSet } from '../../../rules/rule-sets';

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
}
