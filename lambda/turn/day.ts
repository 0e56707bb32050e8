const HOUR = 3_600_000;
/** Someone who is still up after midnight is still playing yesterday's deal. */
const DAY_TURNS_AT = 4 * HOUR;

/** The day of the daily deal at a time and place, counted from 1970. */
export function dayOf(time: number, timeZone: string): number {
  // Swedish writes dates in the order of ISO 8601.
  const wallClock = Date.parse(`${new Date(time).toLocaleString('sv', { timeZone })}Z`);
  return Math.floor((wallClock - DAY_TURNS_AT) / (24 * HOUR));
}
