import { hasAceRules } from '../../../rules/bids';
import type { Face } from '../../../rules/dice';
import { diceInPlay, type Round, type Seat, type View } from '../../../rules/round';
import { chancePerDie } from '../../odds';
import { habitsOf, NO_READ, type Habits, type Read } from '../../reads';

export const USUAL_THRESHOLD = 0.4;

/** A seat's view, with what several features need worked out once. */
export interface Scene {
  readonly view: View;
  readonly total: number;
  readonly seats: number;
  readonly previous: Seat;
  readonly next: Seat;
  readonly habits: readonly Habits[];
}

function neighbour({ dice, seat }: View, step: number): Seat {
  let other = seat;
  do other = (other + step + dice.length) % dice.length;
  while (dice[other] === 0);
  return other;
}

export function sceneOf(view: View, reads: readonly Read[]): Scene {
  return {
    view,
    total: diceInPlay(view),
    seats: view.dice.filter((count) => count > 0).length,
    previous: neighbour(view, -1),
    next: neighbour(view, 1),
    habits: view.dice.map((_, seat) => habitsOf(reads[seat] ?? NO_READ)),
  };
}

/** How far a bid stands above the count expected with no dice seen, in deviations, softened. */
export function boldness(round: Round, total: number, quantity: number, face: Face): number {
  const chance = chancePerDie(round, face);
  const deviations = (quantity - total * chance) / Math.sqrt(total * chance * (1 - chance));
  return Math.min(Math.max(deviations / 2, -1.5), 2);
}

/** A bid's place on the ladder, counted in dice. */
export function height(round: Round, quantity: number, face: Face): number {
  return hasAceRules(round) && face === 1 ? 2 * quantity + 7 / 6 : quantity + face / 6;
}

/** The chance below which a seat seems to call, by its own dice. */
export function thresholdOf({ calledAt, raisedAt }: Habits): number {
  if (raisedAt < USUAL_THRESHOLD) return (Math.max(calledAt, raisedAt - 0.2) + raisedAt) / 2;
  if (calledAt > USUAL_THRESHOLD) return (calledAt + Math.min(raisedAt, calledAt + 0.2)) / 2;
  return USUAL_THRESHOLD;
}
