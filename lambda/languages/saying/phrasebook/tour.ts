import type { Character } from '../../../bots/cast';
import type { Feat } from '../../../match/modes/feats';
import type { TourLesson } from '../../../match/modes/tour-tables';
import type { Chapter } from '../../story';

export interface TourTalk {
  readonly tables: readonly Chapter[];
  readonly arrival: (table: number, place: string) => string;
  /** One sentence on a rule that is new at a table. */
  readonly teaches: Readonly<Record<TourLesson, string>>;
  /** Each completes `feat`; `achieved` in match/modes/feats.ts says what they mean. */
  readonly feats: Readonly<Record<Feat, string>>;
  readonly feat: (deed: string) => string;
  readonly featDone: string;
  readonly newTitle: (title: string) => string;
  readonly hasTip: (host: Character) => string;
  readonly progress: (
    won: number,
    tables: number,
    feats: number,
    title: string | undefined,
  ) => string;
  /** Null once every table is won. */
  readonly upNext: (
    table: { readonly number: number; readonly place: string; readonly host: Character } | null,
  ) => string;
  readonly howToGo: string;
  readonly again: string;
  readonly onTo: (table: number, place: string) => string;
}
