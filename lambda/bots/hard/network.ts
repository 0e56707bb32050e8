import { FACES } from '../../rules/dice';
import type { Round } from '../../rules/round';
import { readDataFile } from '../data-file';
import { FACE, TABLE } from './features/layout';
import { SLOTS } from './menu';

/**
 * A layer has one row for the table or one for each face, and all faces share their weights.
 * A link from faces to the table sums the rows; one from the table to faces feeds every row.
 */
export interface Layer {
  readonly name: string;
  readonly rows: number;
  readonly width: number;
  readonly from: readonly string[];
  readonly rectified: boolean;
}

const EACH_FACE = FACES.length;

export const POLICY_LAYERS: readonly Layer[] = [
  { name: 'table', rows: 1, width: TABLE.width, from: [], rectified: false },
  { name: 'faces', rows: EACH_FACE, width: FACE.width, from: [], rectified: false },
  { name: 'apart', rows: EACH_FACE, width: 64, from: ['faces', 'table'], rectified: true },
  { name: 'whole', rows: 1, width: 128, from: ['apart', 'table'], rectified: true },
  { name: 'together', rows: EACH_FACE, width: 64, from: ['apart', 'whole'], rectified: true },
  { name: 'scores', rows: EACH_FACE, width: SLOTS, from: ['together'], rectified: false },
];

/** One network plays the last two seats, and another every larger table. */
export const NETWORKS = ['duel', 'crowd'] as const;
export type NetworkName = (typeof NETWORKS)[number];

export function networkFor({ dice }: Pick<Round, 'dice'>): NetworkName {
  return dice.filter((count) => count > 0).length === 2 ? 'duel' : 'crowd';
}

/** A link's weights as shipped: 16-bit little-endian multiples of `step`, in base64. */
export interface PackedLink {
  readonly step: number;
  readonly weights: string;
}

/** Links by `linkName`. */
export type PackedNetwork = Readonly<Record<string, PackedLink>>;

interface Link {
  readonly step: number;
  readonly weights: Int16Array;
}

export type Network = ReadonlyMap<string, Link>;

export function linkName(from: string, to: string): string {
  return `${from}>${to}`;
}

export function unpackNetwork(packed: PackedNetwork): Network {
  return new Map(
    Object.entries(packed).map(([name, { step, weights }]) => {
      const bytes = new Uint8Array(Buffer.from(weights, 'base64'));
      return [name, { step, weights: new Int16Array(bytes.buffer) }];
    }),
  );
}

const unpacked: Partial<Record<NetworkName, Network>> = {};

export function packedNetwork(name: NetworkName): PackedNetwork {
  return JSON.parse(readDataFile(`${name}.json`).toString()) as PackedNetwork;
}

export function shippedNetwork(name: NetworkName): Network {
  return (unpacked[name] ??= unpackNetwork(packedNetwork(name)));
}

/** Working space: the inputs that are not zero, and where their weights start. */
const MOST_INPUTS = Math.max(...POLICY_LAYERS.map(({ width }) => width)) + 4;
const starts = new Int32Array(MOST_INPUTS);
const factors = new Float64Array(MOST_INPUTS);

/** Most inputs are zero, so list the others: each summed over `rows` rows from `at`. */
function gather(
  values: Float32Array,
  at: number,
  rows: number,
  width: number,
  fanOut: number,
): number {
  let count = 0;
  for (let unit = 0; unit < width; unit++) {
    let value = 0;
    for (let row = 0; row < rows; row++) value += values[at + row * width + unit]!;
    if (value === 0) continue;
    starts[count] = unit * fanOut;
    factors[count++] = value;
  }
  factors.fill(0, count, count + 4);
  starts.fill(0, count, count + 4);
  return count;
}

/** Adds the gathered inputs to one row, four at a time to save on loads and stores. */
function accumulate(
  sums: Float32Array,
  at: number,
  width: number,
  count: number,
  { step, weights }: Link,
): void {
  for (let input = 0; input < count; input += 4) {
    const a = starts[input]!,
      b = starts[input + 1]!,
      c = starts[input + 2]!,
      d = starts[input + 3]!;
    const p = factors[input]!,
      q = factors[input + 1]!,
      r = factors[input + 2]!,
      s = factors[input + 3]!;
    for (let unit = 0; unit < width; unit++) {
      const sum =
        p * weights[a + unit]! +
        q * weights[b + unit]! +
        r * weights[c + unit]! +
        s * weights[d + unit]!;
      sums[at + unit]! += step * sum;
    }
  }
}

function rectify(sums: Float32Array): void {
  for (let unit = 0; unit < sums.length; unit++) if (sums[unit]! < 0) sums[unit] = 0;
}

/** The score of every slot on the menu: the logarithm of its chance, give or take a constant. */
export function scoresOf(
  network: Network,
  features: { readonly table: Float32Array; readonly faces: Float32Array },
): Float32Array {
  const outputs: Record<string, Float32Array> = { ...features };
  for (const { name, rows, width, from, rectified } of POLICY_LAYERS) {
    if (from.length === 0) continue;
    const sums = (outputs[name] = new Float32Array(rows * width));
    // The table's link goes first, so that its one row can be copied to every face.
    for (const source of from.toReversed()) {
      const link = network.get(linkName(source, name))!;
      const given = POLICY_LAYERS.find((layer) => layer.name === source)!;
      const pooled = given.rows > rows ? given.rows : 1;
      for (let row = 0; row < rows; row++) {
        if (row < given.rows) {
          const count = gather(outputs[source]!, row * given.width, pooled, given.width, width);
          accumulate(sums, row * width, width, count, link);
        } else sums.copyWithin(row * width, 0, width);
      }
    }
    if (rectified) rectify(sums);
  }
  return outputs.scores!;
}
