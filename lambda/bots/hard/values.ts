import type { Move, View } from '../../rules/round';
import { menuOf, moveAt } from './menu';
import { networkFor, shippedNetwork } from './network';
import { scoreMenu } from './policy';

/** A blunder that throws away half a die scores about twelve points under the best move. */
const LOSS_PER_POINT = 0.04;

export interface Valued {
  readonly move: Move;
  /** Roughly the chance of keeping a die that is given up against the best move. */
  readonly loss: number;
}

/** What the network makes of each move on its menu, among strangers. */
export function valuesOf(view: View): Valued[] {
  const menu = menuOf(view);
  const scores = scoreMenu(shippedNetwork(networkFor(view)), view, [], menu);
  const best = Math.max(...scores);
  return menu.open.map((slot, index) => ({
    move: moveAt(menu, slot),
    loss: (best - scores[index]!) * LOSS_PER_POINT,
  }));
}
