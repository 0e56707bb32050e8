import type { Face } from '../../lambda/rules/dice';
import { liftCups, newGame, placeBid } from '../../lambda/rules/game';
import type { Call } from '../../lambda/rules/round';
import { DEFAULT_RULES, type Rules } from '../../lambda/rules/rule-sets';
import type { Showdown } from '../../lambda/rules/showdown';

/** A round from hands such as `22246` and moves such as `1:2x4 3x4 liar`, which seat 1 opens. */
export function showdownOf(
  dice: readonly string[],
  moves: string,
  { rules = {}, palificoRound = false }: { rules?: Partial<Rules>; palificoRound?: boolean } = {},
): Showdown {
  const hands = dice.map((hand) => [...hand].map(Number) as Face[]);
  const [opener, ...words] = moves.split(/[: ]/);
  const call = words.pop() as Call;
  const start = newGame({ ...DEFAULT_RULES, ...rules }, hands.length, Number(opener));
  const game = words.reduce(
    (before, word) => {
      const [quantity, face] = word.split('x').map(Number) as [number, Face];
      return placeBid(before, { quantity, face });
    },
    { ...start, palificoRound, dice: hands.map(({ length }) => length) } as typeof start,
  );
  return liftCups(game, call, hands).showdown;
}
