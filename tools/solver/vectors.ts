import { createKernels, FLOAT } from '../simd/kernels';

/** The address of one number for each hand, in the memory that the kernels work on. */
export type Vector = number;

/** Room for the largest round. Pages that are never used cost nothing. */
const ROOM = 2 ** 32 - 2 ** 16;

export const { memory, combine, product, addProduct, divide, gate } = createKernels(ROOM);
export const cells = new Float32Array(memory);

let used = 0;

/** The length of a vector for this many hands. */
export function bytesFor(hands: number): number {
  return Math.ceil(hands / 4) * 4 * FLOAT;
}

/** Zeros, after any numbers given. */
export function allocate(bytes: number, numbers?: ArrayLike<number>): Vector {
  if (used + bytes > ROOM) throw new RangeError('The solver is out of memory');
  if (numbers) cells.set(numbers, used / FLOAT);
  used += bytes;
  return used - bytes;
}

export function freeAll(): void {
  cells.fill(0, 0, used / FLOAT);
  used = 0;
}
