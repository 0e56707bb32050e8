export type DailyAct =
  /** The latest result. `again` is for one that is asked for later. */
  | { readonly act: 'dailyResult'; readonly again: boolean }
  /** Today's deal was played before the latest one, as the day has since gone back. */
  | { readonly act: 'dailyPlayed'; readonly score: number | null }
  | { readonly act: 'dailyWaiting'; readonly streak: number }
  | { readonly act: 'dailyLapsed' | 'dailyUnderWay' }
  | { readonly act: 'dailyWeek'; readonly today: number }
  | { readonly act: 'dailyStreak' | 'streakEnded'; readonly days: number };
