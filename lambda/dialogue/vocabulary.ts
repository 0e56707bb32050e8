export const LESSONS = ['basics', 'aces'] as const;
export type Lesson = (typeof LESSONS)[number];

/** The player's own game, a game with real dice, or a guided round. */
export const TABLE_KINDS = ['own', 'real', ...LESSONS] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export function isLesson({ kind }: { readonly kind: TableKind }): boolean {
  return LESSONS.some((lesson) => lesson === kind);
}

/** How many lines each character has for each moment. */
export const LINE_COUNTS = { bid: 4, call: 3, caught: 3, win: 2, out: 2 } as const;
export type Moment = keyof typeof LINE_COUNTS;
export type Line = 'tell' | readonly [Moment, number];
