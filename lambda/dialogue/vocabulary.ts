/** How many lines each character has for each moment. */
export const LINE_COUNTS = { bid: 4, call: 3, caught: 3, win: 2, out: 2 } as const;
export type Moment = keyof typeof LINE_COUNTS;
export type Line = 'tell' | readonly [Moment, number];
