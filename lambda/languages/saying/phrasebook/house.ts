import type { HouseLine } from '../../../dialogue/house/acts';
import type { Saying } from '../../labels';

/** `who` is a person's name, or else what `unnamed` calls them. */
export interface HouseTalk {
  /** The browser's menu of people. */
  readonly menu: {
    readonly heading: string;
    readonly switchTo: (who: string) => string;
  } & Readonly<Record<'add' | 'rename' | 'eraseEveryone', Saying>>;
  readonly unnamed: (place: number) => string;
  /** Each is given the person in play. */
  readonly lines: Readonly<Record<HouseLine, (who: string) => string>>;
  readonly nameTaken: (who: string) => string;
  readonly aloneHere: (name: string | null) => string;
  readonly livingHere: (everyone: readonly string[]) => string;
  readonly yourName: string;
  readonly newName: string;
  readonly whoPlays: (others: readonly string[]) => string;
  readonly switchTo: (who: string) => string;
  /** `current` is the name that would be replaced. */
  readonly callYou: (name: string, current: string | null) => string;
  readonly addPerson: (name: string) => string;
  readonly isUnnamed: (name: string, who: string) => string;
  readonly erase: (who: string) => string;
  readonly eraseEveryone: (everyone: readonly string[]) => string;
}
