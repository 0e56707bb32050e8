import type { Language } from '../languages/language';

const HOUR = 3_600_000;
/** Someone who is still up after midnight is still playing yesterday's deal. */
const DAY_TURNS_AT = 4 * HOUR;

/** The day of the daily deal at a time, counted from 1970, in a locale's main time zone. */
export function dayOf(time: number, locale: string, { timeZones }: Language): number {
  const timeZone = Object.hasOwn(timeZones, locale)
    ? timeZones[locale]
    : Object.values(timeZones)[0];
  // Swedish writes dates in the order of ISO 8601.
  const wallClock = Date.parse(`${new Date(time).toLocaleString('sv', { timeZone })}Z`);
  return Math.floor((wallClock - DAY_TURNS_AT) / (24 * HOUR));
}
