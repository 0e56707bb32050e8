import { DAY, mondayOf, weekOf } from '../../match/week';
import { ALIASES, type Alias } from '../../player/aliases';
import { daysIn } from '../../player/membership';
import type { Scores } from '../../player/scores';

export const CODE_LENGTH = 8;
export const MOST_MEMBERS = ALIASES.length;
export const WRONG_CODES_A_DAY = 5;
export const INVITATION_LASTS = 7 * DAY;
/** Three months. */
export const IDLE_CLUB_LASTS = 92 * DAY;

/** Daily scores, by day. */
export type Points = Readonly<Record<number, number>>;

export interface Member {
  readonly id: string;
  readonly alias: Alias;
  readonly points: Points;
}

export interface Invitation {
  readonly code: string;
  readonly expires: number;
}

/** Nothing in it was said by a player, or leads back to an account. Times are in milliseconds. */
export interface Club {
  /** In the order of joining. The first is the founder, or has taken over from them. */
  readonly members: readonly Member[];
  readonly invitation: Invitation | null;
  /** The week's scores of each who has just gone, so that coming back gives no second try at any. */
  readonly departed: readonly { readonly id: string; readonly scores: Points }[];
  readonly expires: number;
}

/** DynamoDB deletes what has expired only after some days. */
export function unexpired<Thing extends { readonly expires: number }>(
  thing: Thing | null,
  now: number,
): Thing | null {
  return thing && thing.expires > now ? thing : null;
}

export function pointsOn(days: readonly number[], scores: Scores = {}): Points {
  const scored = days.map((day) => [day, scores[day]]);
  return Object.fromEntries(scored.filter(([, score]) => typeof score === 'number'));
}

export function memberOf({ members }: Club, id: string): Member | undefined {
  return members.find((member) => member.id === id);
}

/** Aliases are given in turn, so that one which has just been given up is not the next. */
function freeAlias({ members }: Club): Alias | undefined {
  const taken = members.map(({ alias }) => alias);
  const next = ALIASES.findIndex((alias) => alias === taken.at(-1)) + 1;
  return [...ALIASES.slice(next), ...ALIASES].find((alias) => !taken.includes(alias));
}

/** Null if there is no room. */
export function withMember(club: Club, id: string, brought: Points, now: number): Club | null {
  if (memberOf(club, id)) return club;
  const alias = freeAlias(club);
  if (!alias) return null;
  const before = club.departed.find((one) => one.id === id);
  const points = { ...brought, ...before?.scores };
  return {
    ...club,
    members: [...club.members, { id, alias, points }],
    departed: club.departed.filter((one) => one !== before),
    expires: now + IDLE_CLUB_LASTS,
  };
}

export function withoutMember(club: Club, id: string): Club {
  return { ...club, members: club.members.filter((member) => member.id !== id) };
}

function latestWeek(points: Points): number {
  return weekOf(Math.max(...daysIn(points)));
}

/** For someone who may come back. Their own `scores` may hold one that was never posted. */
export function afterLeaving(club: Club, id: string, scores?: Scores): Club {
  const member = memberOf(club, id);
  const points = member ? { ...pointsOn(daysIn(scores), scores), ...member.points } : {};
  const week = daysIn(points).filter((day) => weekOf(day) === latestWeek(points));
  const latest = week.length === 0 ? [] : [{ id, scores: pointsOn(week, points) }];
  // The bound keeps the item small, however many come and go.
  return {
    ...withoutMember(club, id),
    departed: [...club.departed, ...latest].slice(-MOST_MEMBERS),
  };
}

/** Forgets the departed once their week is over in every time zone. */
export function tidied(club: Club, now: number): Club {
  const departed = club.departed.filter(
    ({ scores }) => !isOverEverywhere(mondayOf(latestWeek(scores) + 1) - 1, now),
  );
  return departed.length === club.departed.length ? club : { ...club, departed };
}

/** The last day to end does so at 4 a.m., twelve hours behind UTC. */
export function isOverEverywhere(day: number, now: number): boolean {
  return now >= (day + 1 + (4 + 12) / 24) * DAY;
}
