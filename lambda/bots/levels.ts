export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A level, or a point on the casual bots' dial: from 0, a beginner, to 1, a sharp player. */
export type Strength = Level | number;

const DIAL = { easy: 0.3, normal: 0.72 } as const;

/** Hard is another kind of bot, and so is not on the dial. */
export function pointOnDial(strength: Exclude<Strength, 'hard'>): number {
  return typeof strength === 'number' ? strength : DIAL[strength];
}
