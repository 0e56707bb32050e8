import type { Alias } from '../../player/aliases';

/** A member's alias, or the place of someone in the household. */
export type Who = Alias | number;

/** One line of a table. Equal points share a rank. */
export interface Standing {
  readonly who: Who;
  readonly rank: number;
  readonly points: number;
}

/** A club or a household, as one of its people may see it. */
export interface Standings {
  readonly you: Who;
  /** Those who have played the day's deal. It is empty until `you` are one of them. */
  readonly day: readonly Standing[];
  readonly week: readonly Standing[];
}

export type ClubLine =
  | (
      | 'noClub'
      | 'lapsed'
      | 'about'
      | 'whatIsShared'
      | 'howToJoin'
      | 'howToPlay'
      | 'howToInvite'
      | 'oneClub'
    )
  | ('codeLength' | 'wrongCode' | 'tooManyCodes' | 'full' | 'alreadyIn' | 'noInvitation')
  | ('left' | 'notFounder' | 'nobodyElse' | 'unreachable' | 'postedLater' | 'houseUnreachable');

export type ClubNews =
  | { readonly news: 'line'; readonly line: ClubLine }
  | { readonly news: 'joined'; readonly alias: Alias; readonly members: number }
  | { readonly news: 'code'; readonly code: string; readonly days: number }
  | { readonly news: 'removed'; readonly alias: Alias }
  | { readonly news: 'removable'; readonly aliases: readonly Alias[] }
  | { readonly news: 'firstStands'; readonly points: number }
  | { readonly news: 'day' | 'week'; readonly standings: Standings; readonly code?: string }
  /** It is not `final` while someone, somewhere, could still overtake them on Sunday's deal. */
  | {
      readonly news: 'winners';
      readonly you: Who;
      readonly winners: readonly Standing[];
      readonly final: boolean;
    };

/** What a person has asked for. The answer depends on their club as it now stands. */
export type Wish =
  | { readonly to: 'compare' | 'hearCode' | 'start' | 'invite' | 'leave' }
  | { readonly to: 'join'; readonly code: string }
  | { readonly to: 'remove'; readonly alias?: Alias };

/** What a person has said yes to. */
export type Deed =
  | { readonly to: 'start' | 'invite' | 'leave' }
  | { readonly to: 'join'; readonly code: string }
  | { readonly to: 'remove'; readonly alias: Alias; readonly member: string };

export type Errand = { readonly wish: Wish } | { readonly deed: Deed };

export type ClubAct =
  | ({ readonly act: 'club' } & ClubNews)
  /** The turn runs it, and puts the result in its place. If it is ever spoken, it is an apology. */
  | { readonly act: 'errand'; readonly errand: Errand };

export type ClubQuestion =
  | { readonly ask: 'startClub' | 'whichCode' }
  | { readonly ask: 'joinClub'; readonly code: string; readonly leaves: boolean }
  | { readonly ask: 'leaveClub'; readonly last: boolean }
  | { readonly ask: 'newCode'; readonly replaces: boolean }
  | { readonly ask: 'removeMember'; readonly alias: Alias; readonly member: string };

export function clubLine(line: ClubLine): ClubAct {
  return { act: 'club', news: 'line', line };
}
