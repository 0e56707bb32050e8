/** In milliseconds. */
export const DAY = 86_400_000;
export const DAYS_IN_A_WEEK = 7;

/** Days are counted from 1 January 1970, a Thursday, and weeks begin on Monday. */
const FIRST_WEEKDAY = 3;

export function weekOf(day: number): number {
  return Math.floor((day + FIRST_WEEKDAY) / DAYS_IN_A_WEEK);
}

export function mondayOf(week: number): number {
  return week * DAYS_IN_A_WEEK - FIRST_WEEKDAY;
}

/** From 0 for Monday. */
export function weekdayOf(day: number): number {
  return day - mondayOf(weekOf(day));
}
