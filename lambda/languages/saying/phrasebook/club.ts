import type { ClubLine } from '../../../dialogue/club/acts';
import type { Alias } from '../../../player/aliases';
import type { Saying } from '../../labels';

/** A line of a table. `who` is an alias or a housemate's name. */
export interface Entry {
  readonly who: string;
  readonly isYou: boolean;
  readonly rank: number;
  readonly points: number;
}

/** Where the player stands among those who have played a day's deal. */
export interface Place {
  readonly rank: number;
  readonly of: number;
  readonly shared: boolean;
  /** Whom they beat or, failing that, who leads. A long list ends in `others`. */
  readonly beaten: readonly string[];
  readonly leaders: readonly string[];
}

/** What the screens and the card show. */
export interface ClubLabels {
  readonly club: string;
  readonly house: string;
  readonly week: string;
  readonly code: string;
  readonly you: (who: string) => string;
  readonly today: (points: number) => string;
  readonly heldBack: string;
  /** What a friend must say, given the code in figures. */
  readonly invitation: (code: string) => string;
  readonly menu: Readonly<
    Record<'standings' | 'start' | 'join' | 'code' | 'newCode' | 'remove' | 'leave', Saying>
  >;
}

export interface ClubTalk {
  readonly labels: ClubLabels;
  readonly aliases: Readonly<Record<Alias, string>>;
  readonly digit: (digit: number) => string;
  readonly others: (count: number) => string;
  readonly lines: Readonly<Record<ClubLine, string>>;
  /** The only member is its founder. */
  readonly joined: (alias: string, members: number) => string;
  /** These two lead into the digits. */
  readonly codeIs: string;
  readonly heard: string;
  /** `days` is rounded, and may be none. */
  readonly codeLasts: (days: number) => string;
  readonly removed: (alias: string) => string;
  readonly removable: (aliases: readonly string[]) => string;
  readonly firstStands: (points: number) => string;
  readonly firstToPlay: string;
  readonly place: (place: Place) => string;
  readonly housematesScored: (others: readonly Entry[]) => string;
  readonly week: (where: 'club' | 'house', entries: readonly Entry[]) => string;
  /** For a player who is too far down to be among those read out. */
  readonly yourWeek: (you: Entry, of: number) => string;
  readonly heldBack: string;
  readonly won: (winners: readonly Entry[], final: boolean) => string;
  readonly questions: {
    readonly start: string;
    readonly whichCode: string;
    readonly join: (leaves: boolean) => string;
    readonly leave: (last: boolean) => string;
    readonly newCode: (replaces: boolean) => string;
    readonly remove: (alias: string) => string;
  };
}
