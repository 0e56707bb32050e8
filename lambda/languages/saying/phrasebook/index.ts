import type { Character } from '../../../bots/cast';
import type { LevelChoice } from '../../../match/match';
import type { Note, Refusal, Trouble } from '../../../dialogue/acts';
import type { Term } from '../../../dialogue/topics';
import type { Name } from '../../../match/names';
import type { Face } from '../../../rules/dice';
import type { Bid, Call, View } from '../../../rules/round';
import type { Rules, RuleSet } from '../../../rules/rule-sets';
import type { Voice } from '../speech';
import type { Advice, Help } from './advice';
import type { Answers } from './answers';
import type { ClubTalk } from './club';
import type { CoachTalk, MomentTalk, RatingTalk } from './coach';
import type { DailyTalk } from './daily';
import type { FamilyTalk } from './family';
import type { HouseTalk } from './house';
import type { Questions, SettingsTalk } from './questions';
import type { ShowdownTalk, TableTalk } from './table';
import type { CastTalk } from './talk';
import type { TourTalk } from './tour';

// Unless a comment says otherwise, each entry is one or more whole sentences. A `string` argument
// is already in words. Capitals are added afterwards, so a sentence may begin with any word.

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
  readonly rules: (rules: Rules, level: LevelChoice | null) => string;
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
  readonly talk: CastTalk;
  readonly answers: Answers;
  readonly advice: Advice;
  /** Loaded on demand, as no move needs it. */
  readonly coach: () => CoachTalk;
  readonly moments: MomentTalk;
  readonly rating: RatingTalk;
  readonly help: Help;
  readonly questions: Questions;
  readonly settings: SettingsTalk;
  readonly tour: TourTalk;
  readonly daily: DailyTalk;
  readonly family: FamilyTalk;
  readonly house: HouseTalk;
  /** Loaded on demand too. */
  readonly club: () => ClubTalk;
}
