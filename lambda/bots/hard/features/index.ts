import { FACES } from '../../../rules/dice';
import type { View } from '../../../rules/round';
import type { Read } from '../../reads';
import type { Menu } from '../menu';
import { writeFace } from './face';
import { writeHistory } from './history';
import { FACE, TABLE } from './layout';
import { sceneOf } from './scene';
import { writeTable } from './table';

/** Fills one table row and six face rows for the seat to move; `index` places them in a batch. */
export function writeFeatures(
  view: View,
  reads: readonly Read[],
  menu: Menu,
  { table, faces }: { readonly table: Float32Array; readonly faces: Float32Array },
  index = 0,
): void {
  const scene = sceneOf(view, reads);
  const [tableAt, facesAt] = [index * TABLE.width, index * FACES.length * FACE.width];
  table.fill(0, tableAt, tableAt + TABLE.width);
  faces.fill(0, facesAt, facesAt + FACES.length * FACE.width);
  writeTable(scene, table, tableAt);
  writeHistory(scene, faces, facesAt);
  for (const face of FACES) writeFace(scene, menu, face, faces, facesAt + (face - 1) * FACE.width);
}
