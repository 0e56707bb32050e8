import { createKernels, FLOAT } from '../simd/kernels';

const LARGEST = 128 * 128;
/** Keller Jordan's Newton-Schulz coefficients, from the Muon optimiser. */
const [LINEAR, CUBIC, QUINTIC] = [3.4445, -4.775, 2.0315];
const ROUNDS = 5;

const { memory, multiply } = createKernels(4 * LARGEST * FLOAT);
const space = (index: number): Float32Array =>
  new Float32Array(memory, index * LARGEST * FLOAT, LARGEST);
const [gram, factor] = [space(0), space(1)];
const drafts = [space(2), space(3)] as const;

/** Evens out a matrix's singular values to about one, in place, keeping its directions. */
export function orthogonalise(matrix: Float32Array, rows: number, columns: number): void {
  // The work grows with the cube of the width, so a wide matrix is turned on its side.
  const [tall, wide] = [Math.max(rows, columns), Math.min(rows, columns)];
  const [down, across] = rows >= columns ? [columns, 1] : [1, columns];
  const bytes = wide * FLOAT;
  let [current, next] = drafts;
  let squares = 1e-12;
  for (let cell = 0; cell < matrix.length; cell++) squares += matrix[cell]! * matrix[cell]!;
  const shrink = 1 / Math.sqrt(squares);
  for (let row = 0; row < tall; row++) {
    for (let column = 0; column < wide; column++) {
      current[row * wide + column] = shrink * matrix[row * down + column * across]!;
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    const [draftAt, gramAt, factorAt] = [current.byteOffset, gram.byteOffset, factor.byteOffset];
    gram.fill(0, 0, wide * wide);
    multiply(gramAt, draftAt, draftAt, wide, tall, bytes, FLOAT, bytes);
    factor.fill(0, 0, wide * wide);
    multiply(factorAt, gramAt, gramAt, wide, wide, bytes, bytes, FLOAT);
    for (let cell = 0; cell < wide * wide; cell++) {
      factor[cell] = CUBIC * gram[cell]! + QUINTIC * factor[cell]!;
    }
    for (let unit = 0; unit < wide; unit++) factor[unit * (wide + 1)]! += LINEAR;
    next.fill(0, 0, tall * wide);
    multiply(next.byteOffset, draftAt, factorAt, tall, wide, bytes, bytes, FLOAT);
    [current, next] = [next, current];
  }
  for (let row = 0; row < tall; row++) {
    for (let column = 0; column < wide; column++) {
      matrix[row * down + column * across] = current[row * wide + column]!;
    }
  }
}
