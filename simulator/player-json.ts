import { unexpired, type Club } from '../lambda/dialogue/club/club';
import { personInPlay } from '../lambda/dialogue/house/household';
import type { Scene } from '../lambda/dialogue/scene';
import { dailyJson, type DailyJson } from './daily-json';

/** The `player` of a `--json` line. Outside programs rely on these names. */
export interface PlayerJson {
  readonly name: string | null;
  readonly rating: number | null;
  readonly daily: DailyJson | null;
  readonly club: { readonly code: string | null; readonly members: number } | null;
}

export function playerJson(
  { household, rating, daily }: Scene,
  club: Club | null,
  now: number,
  today: number,
): PlayerJson {
  return {
    name: personInPlay(household).name,
    rating: rating?.points ?? null,
    daily: dailyJson(daily, today),
    club: club && {
      code: unexpired(club.invitation, now)?.code ?? null,
      members: club.members.length,
    },
  };
}
