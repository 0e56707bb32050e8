import { countMatching, FACES, type Hand } from '../rules/dice';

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

/** Every hand of one size, laid out so that a loop can work on all of them at once. */
export interface Hands {
  readonly dice: number;
  readonly all: readonly Hand[];
  readonly chances: Float64Array;
  /** By face from one to six, then by hand: the dice that count for that face. */
  readonly matching: readonly Uint8Array[];
}

const known: Hands[] = [];

export function handsOf(dice: number, onesWild: boolean): Hands {
  return (known[2 * dice + Number(onesWild)] ??= layOut(dice, onesWild));
}

function layOut(dice: number, onesWild: boolean): Hands {
  const rolls = rollsOf(dice);
  const all = rolls.map(({ hand }) => hand);
  return {
    dice,
    all,
    chances: new Float64Array(rolls.map(({ chance }) => chance)),
    matching: FACES.map(
      (face) => new Uint8Array(all.map((hand) => countMatching(hand, face, onesWild))),
    ),
  };
}
