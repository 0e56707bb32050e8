import type { Character } from '../../../bots/cast';
import type { Feat } from '../../../match/modes/feats';
import type { TourLesson } from '../../../match/modes/tour-tables';
import type { Chapter } from '../../story';

export interface TourTalk {
  readonly tables: readonly Chapter[];
  readonly arrival: (table: number, place: string, lap: number) => string;
  /** One sentence on a rule that is new at a table. */
  readonly teaches: Readonly<Record<TourLesson, string>>;
  /** Each completes `feat`; `achieved` in match/modes/feats.ts says what they mean. */
  readonly feats: Readonly<Record<Feat, string>>;
  readonly feat: (deed: string) => string;
  readonly featDone: string;
  readonly featsDone: (done: number, all: number) => string;
  readonly featAt: (table: number, deed: string) => string;
  readonly moreFeats: string;
  readonly noMoreFeats: string;
  readonly howToTry: (table: number) => string;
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
  readonly lapProgress: (won: number, tables: number) => string;
  readonly lapIsOpen: string;
  readonly lapLocked: string;
  readonly anotherLap: string;
  readonly lapBegins: string;
  readonly bothLapsWon: string;
  readonly again: string;
  readonly onTo: (table: number, place: string) => string;
}
