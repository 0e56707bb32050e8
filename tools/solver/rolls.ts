import { FACES, type Hand } from '../../lambda/rules/dice';

/** A sorted hand and the chance of rolling it. */
export interface Roll {
  readonly hand: Hand;
  readonly chance: number;
}

export function rollsOf(dice: number): Roll[] {
  if (dice === 0) return [{ hand: [], chance: 1 }];
  return rollsOf(dice - 1).flatMap(({ hand, chance }) =>
    FACES.filter((face) => face >= (hand.at(-1) ?? 1)).map((face) => {
      const alike = hand.filter((die) => die === face).length + 1;
      return { hand: [...hand, face], chance: (chance * dice) / (alike * FACES.length) };
    }),
  );
}
