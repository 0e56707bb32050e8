import type { Random } from '../rules/random';
import type { Move, View } from '../rules/round';
import { casualMove } from './casual';
import type { Read } from './reads';

export function hardMove(view: View, reads: readonly Read[], random: Random): Move {
  return casualMove('normal', 'counter', view, random);
}
