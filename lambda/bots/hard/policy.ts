import { FACES } from '../../rules/dice';
import type { View } from '../../rules/round';
import { FACE_FEATURES, TABLE_FEATURES, writeFeatures } from './features';
import { menuOf, moveAt } from './menu';
import { scoresOf, type Network } from './network';
import type { Read } from '../reads';
import { sensibleMoves } from '../sensible';
import { softmax, type Mix } from '../weighing';

/** Training rewards variety, which leaves poor moves a small chance. Play drops them. */
const LEAST_SHARE_OF_TOP = 0.05;

/** How a network would play this seat. */
export function policyMix(network: Network, view: View, reads: readonly Read[]): Mix {
  const menu = menuOf(view);
  if (menu.open.length <= 1) return { moves: sensibleMoves(view).slice(0, 1), weights: [1] };
  const features = {
    table: new Float32Array(TABLE_FEATURES),
    faces: new Float32Array(FACES.length * FACE_FEATURES),
  };
  writeFeatures(view, reads, menu, features);
  const scores = scoresOf(network, features);
  const chances = softmax(menu.open.map((slot) => scores[slot]!));
  const least = LEAST_SHARE_OF_TOP * Math.max(...chances);
  return {
    moves: menu.open.map((slot) => moveAt(menu, slot)),
    weights: chances.map((chance) => (chance < least ? 0 : chance)),
  };
}
