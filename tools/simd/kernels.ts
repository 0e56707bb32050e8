import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * The loops of kernels.wat, over one memory of 32-bit floats. A vector is given by its address.
 * Addresses, lengths and strides are in bytes, and a length is a positive multiple of 16.
 */
export interface Kernels {
  readonly memory: ArrayBuffer;
  /** out = a * p + b * q */
  readonly combine: (
    out: number,
    a: number,
    p: number,
    b: number,
    q: number,
    bytes: number,
  ) => void;
  /** out = a * b. Returns the sum of out. */
  readonly product: (out: number, a: number, b: number, bytes: number) => number;
  /** out += a * b */
  readonly addProduct: (out: number, a: number, b: number, bytes: number) => void;
  /** out = a / b wherever b is positive. Returns the sum of out. */
  readonly divide: (out: number, a: number, b: number, bytes: number) => number;
  /** out = 0 wherever `by` is not positive. */
  readonly gate: (out: number, by: number, bytes: number) => void;
  /** sums += left x right. `rows` is a multiple of 4, and `rowBytes` (of sums and right) of 32. */
  readonly multiply: (
    sums: number,
    left: number,
    right: number,
    rows: number,
    depth: number,
    rowBytes: number,
    leftRowStride: number,
    leftColumnStride: number,
  ) => void;
}

// Node's types leave WebAssembly out.
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Omit<Kernels, 'memory'> };
};

export const FLOAT = Float32Array.BYTES_PER_ELEMENT;
const PAGE_BYTES = 65536;

/** Runs wabt's command, as its library starts asynchronously. Paths are from the project's root. */
function assemble(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'kernels-'));
  const [source, binary] = ['tools/simd/kernels.wat', join(folder, 'kernels.wasm')];
  try {
    execFileSync(process.execPath, ['node_modules/wabt/bin/wat2wasm', source, '-o', binary]);
    return readFileSync(binary);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

let compiled: object | undefined;

export function createKernels(bytes: number): Kernels {
  compiled ??= new WebAssembly.Module(assemble());
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(compiled, { host: { memory } });
  return { ...exports, memory: memory.buffer };
}
