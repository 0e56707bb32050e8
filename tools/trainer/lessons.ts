import { BID_SLOTS, SLOTS, type Menu } from '../../lambda/bots/hard/menu';
import { FACES } from '../../lambda/rules/dice';
import type { Seat, View } from '../../lambda/rules/round';
import type { Showdown } from '../../lambda/rules/showdown';
import { rewardOf } from './critic';
import type { Model } from './model';

/** One choice by the network, kept until the showdown. Lists follow `menu.open`. */
export interface Decision {
  readonly model: Model;
  /** Its place in the model's batch. */
  readonly index: number;
  readonly view: View;
  readonly menu: Menu;
  readonly chances: readonly number[];
  /** The critic's value of each move. */
  readonly worths: readonly number[];
  readonly chosen: number;
  /** The chance that the seat, with its quirks, had of this choice. */
  readonly likelihood: number;
  /** How much better the critic thought this choice than the seat's average one. */
  readonly luck: number;
}

export const MENU_SIZE = FACES.length * SLOTS;

/** How far the real outcome, rather than the critic, is carried back to earlier decisions. */
const TRACE = 0.8;
const CRITIC_WEIGHT = 0.3;

/** Sets the slopes of one decision, and returns what its position turned out to be worth. */
function learnFrom(decision: Decision, outcome: number, temperature: number): number {
  const { model, index, menu, chances, worths, chosen, likelihood } = decision;
  const at = index * MENU_SIZE;
  const slot = menu.open[chosen]!;
  const surprise = slot % SLOTS < BID_SLOTS ? outcome - worths[chosen]! : 0;
  const correction = surprise * Math.min(chances[chosen]! / likelihood, 2);
  model.layers.get('worths')!.slopes[at + slot] = CRITIC_WEIGHT * surprise;
  // The critic values every move, and the outcome corrects it on the move that was played.
  let [expected, total] = [0, 0];
  const gains = chances.map((chance, move) => {
    const bonus = -temperature * Math.log(chance + 1e-12);
    const gain = chance * (worths[move]! + bonus) + (move === chosen ? correction : 0);
    expected += chance * worths[move]!;
    total += gain;
    return gain;
  });
  const { slopes } = model.layers.get('scores')!;
  menu.open.forEach((open, move) => (slopes[at + open] = gains[move]! - chances[move]! * total));
  return expected + TRACE * correction;
}

/** Policy gradient for a finished round. `temperature` is the reward for staying unpredictable. */
export function learnFromRound(
  decisions: readonly Decision[],
  { caller, loser }: Showdown,
  temperature: number,
): void {
  const outcomes = new Map<Seat, number>();
  let reply: Decision | null = null;
  for (const decision of decisions.toReversed()) {
    const { view } = decision;
    const outcome = outcomes.get(view.seat) ?? rewardOf(view, caller, loser);
    // Between two seats the reply's luck is this seat's loss and averages zero, so cancel it.
    const isDuel = view.dice.filter((count) => count > 0).length === 2;
    const noise = isDuel && reply && reply.view.seat !== view.seat ? -reply.luck : 0;
    outcomes.set(view.seat, learnFrom(decision, outcome - noise, temperature));
    reply = decision;
  }
}
