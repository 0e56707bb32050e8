import { FACES } from '../../rules/dice';
import type { View } from '../../rules/round';
import type { Read } from '../reads';
import { sensibleMoves } from '../sensible';
import { softmax, type Mix } from '../weighing';
import { writeFeatures } from './features';
import { FACE, TABLE } from './features/layout';
import { menuOf, moveAt, type Menu } from './menu';
import { scoresOf, type Network } from './network';

/** Training rewards variety, which leaves poor moves a small chance. Play drops them. */
const LEAST_SHARE_OF_TOP = 0.05;

export function featuresOf(
  view: View,
  reads: readonly Read[],
  menu: Menu,
): { readonly table: Float32Array; readonly faces: Float32Array } {
  const features = {
    table: new Float32Array(TABLE.width),
    faces: new Float32Array(FACES.length * FACE.width),
  };
  writeFeatures(view, reads, menu, features);
  return features;
}

/** The network's score for each open slot of the menu. */
export function scoreMenu(
  network: Network,
  view: View,
  reads: readonly Read[],
  menu: Menu,
): number[] {
  const scores = scoresOf(network, featuresOf(view, reads, menu));
  return menu.open.map((slot) => scores[slot]!);
}

/** How often each of some scored moves is played, relative to the others. */
export function weightsOf(scores: readonly number[]): number[] {
  const chances = softmax(scores);
  const least = LEAST_SHARE_OF_TOP * Math.max(...chances);
  return chances.map((chance) => (chance < least ? 0 : chance));
}

/** How a network would play this seat. */
export function policyMix(network: Network, view: View, reads: readonly Read[]): Mix {
  const menu = menuOf(view);
  if (menu.open.length <= 1) return { moves: sensibleMoves(view).slice(0, 1), weights: [1] };
  return {
    moves: menu.open.map((slot) => moveAt(menu, slot)),
    weights: weightsOf(scoreMenu(network, view, reads, menu)),
  };
}
