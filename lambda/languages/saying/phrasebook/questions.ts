import type { LevelChoice } from '../../../match/match';
import type { OutOfRange } from '../../../dialogue/acts';
import type { Dropped } from '../../../dialogue/settings/plan';
import type { ModeName, Name } from '../../../match/names';
import type { Delivery } from '../../../player/settings';

/** Those whose words never vary. */
export type FixedQuestion =
  | ('raise' | 'rules' | 'opponents' | 'level' | 'whatNow' | 'startAfresh' | 'fullVoice')
  | ('playedBefore' | 'deal' | 'playAgain' | 'daily' | 'lesson')
  | ('erase' | 'forget' | 'clearTally');

/** What the player may do: `open` the round, `raise` only, `call` only, or `either`. */
export type Choice = 'open' | 'raise' | 'call' | 'either' | 'short';

export interface Questions {
  readonly plain: Readonly<Record<FixedQuestion, string>>;
  /** `mover` is `you` unless there are real dice. */
  readonly move: (mover: Name, choice: Choice, calza: boolean) => string;
  readonly people: string;
  readonly bots: (people: number, least: number, most: number) => string;
  /** "your own game", as the object of the next three. Null is the only game: "this game". */
  readonly game: (game: Pick<Dropped, 'mode' | 'stage'> | null) => string;
  readonly resign: (game: string) => string;
  /** `table` is the table of the tour that would be dealt, if that is another. */
  readonly newGame: (game: string, table: number | null) => string;
  readonly restart: (game: string) => string;
  readonly endParty: string;
  readonly ownGame: (isKept: boolean) => string;
  /** Comes before any of those. */
  readonly countsAsLoss: string;
  readonly dudo: string;
  readonly switchLevel: (level: LevelChoice) => string;
  readonly switchTable: (rules: string, names: readonly Name[]) => string;
  readonly delivery: (changed: keyof Delivery, proposed: Delivery, now: Delivery) => string;
  readonly tryLevel: (level: LevelChoice) => string;
}

export interface SettingsTalk {
  /** Says which game is in play. The tour names its table instead. */
  readonly inPlay: Readonly<Record<Exclude<ModeName, 'tour'>, string>>;
  readonly outOfRange: (range: OutOfRange) => string;
  readonly nextGame: (rules: string, names: readonly Name[]) => string;
  readonly delivery: (changed: keyof Delivery, delivery: Delivery) => string;
}
