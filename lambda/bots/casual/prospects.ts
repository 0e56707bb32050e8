import { diceInPlay, standingBid, type Bid } from '../../rules/round';
import type { Move, View } from '../../rules/round';
import { seemsExact, seemsTrue, type Hunches } from './hunches';
import { chancePerDie } from '../odds';

/** The chance that the next seat calls, from how far the bid stands above the usual count. */
function chanceCalled(view: View, { quantity, face }: Bid): number {
  const [dice, chance] = [diceInPlay(view), chancePerDie(view, face)];
  const excess = (quantity - 0.9 - dice * chance) / Math.sqrt(dice * chance * (1 - chance));
  return 1 / (1 + Math.exp(-2.2 * excess));
}

/** An estimate of the chance that this seat keeps all its dice this round if it makes a move. */
function chanceOfKeeping(view: View, hunches: Hunches, move: Move): number {
  if (move.move === 'bid') {
    const [truth, called] = [seemsTrue(hunches, move), chanceCalled(view, move)];
    // A true bid draws fewer calls, as the next seat tends to hold some of it.
    const [calledIfTrue, calledIfFalse] = [called * 0.85, called + (1 - called) * called];
    const later = 1 - 1 / view.dice.filter((count) => count > 0).length;
    return (
      truth * (calledIfTrue + (1 - calledIfTrue) * later) +
      (1 - truth) * (1 - calledIfFalse) * later
    );
  }
  const standing = standingBid(view);
  if (!standing) return 0;
  return move.move === 'liar' ? 1 - seemsTrue(hunches, standing) : seemsExact(hunches, standing);
}

/** The chance of keeping every die, plus the chance of winning one back by calza. */
export function prospectOf(view: View, hunches: Hunches, move: Move): number {
  const regains = move.move === 'calza' && view.hand.length < view.rules.dice;
  return chanceOfKeeping(view, hunches, move) * (regains ? 2 : 1);
}
