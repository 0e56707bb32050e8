export type DailyAct =
  | { readonly act: 'dailyResult'; readonly again: boolean }
  | { readonly act: 'dailyWaiting'; readonly streak: number };
