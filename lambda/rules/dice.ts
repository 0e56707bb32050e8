export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];
export type Hand = readonly Face[];

export function isFace(value: number): value is Face {
  return FACES.some((face) => face === value);
}

export function matches(die: Face, face: Face, onesWild: boolean): boolean {
  return die === face || (onesWild && die === 1);
}

export function countMatching(dice: Hand, face: Face, onesWild: boolean): number {
  return dice.filter((die) => matches(die, face, onesWild)).length;
}
