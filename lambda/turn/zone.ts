import { mayBeNewMove } from '../dialogue/respond';
import { languageFor } from '../languages';
import type { Saved } from '../storage/store';
import type { Deadlines } from './deadlines';
import type { Request } from './request';

/** The call may cross an ocean, so its answer is kept this long, and so is a failure. */
const KEPT_FOR = 3_600_000;

/** The record with the device's time zone, asked afresh if need be. A move never waits for it. */
export async function withZone(
  saved: Saved,
  { device, command, askTimeZone }: Request,
  now: number,
  deadline: Deadlines,
): Promise<Saved> {
  const kept = saved.zone?.device === device ? saved.zone : null;
  const isFresh = kept && Math.abs(now - kept.askedAt) < KEPT_FOR;
  if (!askTimeZone || isFresh || mayBeNewMove(command)) return saved;
  const name = (await deadline('zone', askTimeZone)) ?? kept?.name ?? null;
  return { ...saved, zone: { device, name, askedAt: now } };
}

/** The device's own zone, or else the main one of its locale. */
export function zoneOf({ askTimeZone, locale }: Request, { zone }: Saved): string {
  return (askTimeZone && zone?.name) ?? mainZoneOf(locale);
}

export function mainZoneOf(locale: string): string {
  const { timeZones } = languageFor(locale);
  return (Object.hasOwn(timeZones, locale) ? timeZones[locale] : Object.values(timeZones)[0])!;
}
