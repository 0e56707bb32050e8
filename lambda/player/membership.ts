import type { Scores } from './scores';

/** A person's side of being in a club. The club's own item has the last word on whether they are. */
export interface Membership {
  readonly club: string;
  readonly member: string;
  /** The days whose scores the club has, or has no use for. */
  readonly posted: readonly number[];
  /** The Monday before they joined. The club has forgotten any first try at an earlier deal. */
  readonly since: number;
  /** The latest week whose winner they need not be told. */
  readonly week: number;
}

export function daysIn(scores: Scores = {}): number[] {
  return Object.keys(scores).map(Number);
}

export function unposted({ posted }: Membership, scores?: Scores): number[] {
  return daysIn(scores).filter((day) => !posted.includes(day));
}
