import { countMatching, type Face } from '../rules/dice';
import { diceInPlay, onesAreWild, type Bid, type View } from '../rules/round';

/** The chance that one unseen die counts for a face. */
export function chancePerDie(view: View, face: Face): number {
  return onesAreWild(view) && face !== 1 ? 1 / 3 : 1 / 6;
}

export function held(view: View, face: Face): number {
  return countMatching(view.hand, face, onesAreWild(view));
}

export function unseenDice(view: View): number {
  return diceInPlay(view) - view.hand.length;
}

export function binomial(hits: number, dice: number, chance: number): number {
  if (hits < 0 || hits > dice) return 0;
  let ways = 1;
  for (let hit = 0; hit < hits; hit++) ways = (ways * (dice - hit)) / (hit + 1);
  return ways * chance ** hits * (1 - chance) ** (dice - hits);
}

/** The chance that the count equals the bid, from this seat's own dice alone. */
export function chanceExact(view: View, { quantity, face }: Bid): number {
  return binomial(quantity - held(view, face), unseenDice(view), chancePerDie(view, face));
}

/** The chance that a bid is true, from this seat's own dice alone. */
export function chanceTrue(view: View, { quantity, face }: Bid): number {
  const needed = quantity - held(view, face);
  if (needed <= 0) return 1;
  const [unseen, chance] = [unseenDice(view), chancePerDie(view, face)];
  let total = 0;
  for (let hits = needed; hits <= unseen; hits++) total += binomial(hits, unseen, chance);
  return total;
}
