/**
 * The trainer's inner loops as WebAssembly SIMD, assembled here so that no compiler is needed.
 * Addresses and strides are in bytes; numbers are 32-bit floats.
 */
export interface Kernels {
  readonly memory: ArrayBuffer;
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
  readonly add: RowKernel;
  /** Zeroes the target wherever the source is not positive. */
  readonly gate: RowKernel;
}

type RowKernel = (
  target: number,
  source: number,
  rows: number,
  rowBytes: number,
  targetStride: number,
  sourceStride: number,
) => void;

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => {
    exports: Omit<Kernels, 'memory'> & { memory: { buffer: ArrayBuffer } };
  };
};

type Code = readonly number[];

const [I32, V128, PAGE_BYTES] = [0x7f, 0x7b, 65536];

const unsigned = (value: number): Code =>
  value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
const sized = (code: Code): Code => [...unsigned(code.length), ...code];
const list = (items: readonly Code[]): Code => [...unsigned(items.length), ...items.flat()];
const section = (id: number, items: readonly Code[]): Code => [id, ...sized(list(items))];
const times = (count: number, code: (index: number) => Code): Code =>
  Array.from({ length: count }, (_, index) => code(index)).flat();

const get = (local: number): Code => [0x20, local];
const set = (local: number, value: Code): Code => [...value, 0x21, local];
/** From -64 to 63. */
const small = (value: number): Code => [0x41, value & 127];
const plus = (one: Code, other: Code): Code => [...one, ...other, 0x6a];
const scaled = (value: Code, factor: number): Code => [...value, ...small(factor), 0x6c];
const below = (one: Code, other: Code): Code => [...one, ...other, 0x49];
const advance = (local: number, step: Code): Code => set(local, plus(get(local), step));
const doWhile = (body: readonly Code[], condition: Code): Code =>
  [[0x03, 0x40], ...body, condition, [0x0d, 0, 0x0b]].flat();

const simd = (opcode: number, ...operands: Code[]): Code =>
  [...operands, [0xfd], unsigned(opcode)].flat();
const load = (address: Code, offset = 0): Code => [...simd(0, address), 2, offset];
const splat = (address: Code): Code => [...simd(9, address), 2, 0];
const store = (address: Code, value: Code, offset = 0): Code =>
  simd(11, address, value).concat(2, offset);
const [GREATER, AND, ADD, MULTIPLY] = [68, 78, 228, 230];
const ZEROS = [...simd(12), ...Array<number>(16).fill(0)];

function functionBody(integers: number, vectors: number, code: Code): Code {
  const locals = list([
    [integers, I32],
    [vectors, V128],
  ]);
  return sized([...locals, ...code, 0x0b]);
}

/** Works on tiles of four rows by eight columns, which just fit the vector registers. */
function multiplyBody(): Code {
  const [sums, left, right, rows, depth, rowBytes, rowStride, columnStride] = [
    0, 1, 2, 3, 4, 5, 6, 7,
  ];
  const [column, remaining, leftAt, rightAt, factor, rightHalves, tile] = [
    8, 9, 10, 11, 12, 13, 15,
  ];
  const eachCell = (code: (address: Code, cell: number, offset: number) => Code): Code =>
    times(8, (cell) => {
      const address = plus(plus(get(sums), get(column)), scaled(get(rowBytes), cell >> 1));
      return code(address, tile + cell, (cell & 1) * 16);
    });
  const accumulate = (row: number): Code => [
    ...set(factor, splat(plus(get(leftAt), scaled(get(rowStride), row)))),
    ...times(2, (half) => {
      const cell = tile + 2 * row + half;
      return set(cell, simd(ADD, get(cell), simd(MULTIPLY, get(factor), get(rightHalves + half))));
    }),
  ];
  const overDepth = doWhile(
    [
      times(2, (half) => set(rightHalves + half, load(get(rightAt), half * 16))),
      times(4, accumulate),
      advance(leftAt, get(columnStride)),
      advance(rightAt, get(rowBytes)),
      advance(remaining, small(-1)),
    ],
    get(remaining),
  );
  const overColumns = doWhile(
    [
      eachCell((address, cell, offset) => set(cell, load(address, offset))),
      set(leftAt, get(left)),
      set(rightAt, plus(get(right), get(column))),
      set(remaining, get(depth)),
      overDepth,
      eachCell((address, cell, offset) => store(address, get(cell), offset)),
      advance(column, small(32)),
    ],
    below(get(column), get(rowBytes)),
  );
  const overRows = doWhile(
    [
      set(column, small(0)),
      overColumns,
      advance(sums, scaled(get(rowBytes), 4)),
      advance(left, scaled(get(rowStride), 4)),
      advance(rows, small(-4)),
    ],
    get(rows),
  );
  return functionBody(4, 11, overRows);
}

function rowKernelBody(combine: (target: Code, source: Code) => Code): Code {
  const [target, source, rows, rowBytes, targetStride, sourceStride, column] = [
    0, 1, 2, 3, 4, 5, 6,
  ];
  const [targetAt, sourceAt] = [plus(get(target), get(column)), plus(get(source), get(column))];
  const overColumns = doWhile(
    [store(targetAt, combine(load(targetAt), load(sourceAt))), advance(column, small(16))],
    below(get(column), get(rowBytes)),
  );
  const overRows = doWhile(
    [
      set(column, small(0)),
      overColumns,
      advance(target, get(targetStride)),
      advance(source, get(sourceStride)),
      advance(rows, small(-1)),
    ],
    get(rows),
  );
  return functionBody(1, 0, overRows);
}

export function createKernels(bytes: number): Kernels {
  const signature = (parameters: number): Code => [
    0x60,
    ...sized(times(parameters, () => [I32])),
    0,
  ];
  const exported = (name: string, kind: number, index: number): Code =>
    sized([...Buffer.from(name)]).concat(kind, index);
  const binary = [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, [signature(8), signature(6)]),
    section(3, [[0], [1], [1]]),
    section(5, [[0, ...unsigned(Math.ceil(bytes / PAGE_BYTES))]]),
    section(7, [
      exported('memory', 2, 0),
      ...['multiply', 'add', 'gate'].map((name, index) => exported(name, 0, index)),
    ]),
    section(10, [
      multiplyBody(),
      rowKernelBody((target, source) => simd(ADD, target, source)),
      rowKernelBody((target, source) => simd(AND, target, simd(GREATER, source, ZEROS))),
    ]),
  ];
  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(Uint8Array.from(binary.flat())),
  );
  return { ...exports, memory: exports.memory.buffer };
}
