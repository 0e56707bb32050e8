import { FACES } from '../rules/dice';
import type { Round } from '../rules/round';
import { FACE_FEATURES, TABLE_FEATURES } from './features';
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
  { name: 'table', rows: 1, width: TABLE_FEATURES, from: [], rectified: false },
  { name: 'faces', rows: EACH_FACE, width: FACE_FEATURES, from: [], rectified: false },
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
export type Network = ReadonlyMap<string, { readonly step: number; readonly weights: Int16Array }>;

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

function addRow(sums: Float32Array, weights: Int16Array, at: number, factor: number): void {
  for (let unit = 0; unit < sums.length; unit++) sums[unit]! += factor * weights[at + unit]!;
}

function rowsOf(values: Float32Array, rows: number): Float32Array[] {
  const width = values.length / rows;
  return Array.from({ length: rows }, (_, row) => values.subarray(row * width, (row + 1) * width));
}

function sumOf(rows: readonly Float32Array[]): Float32Array {
  return rows.reduce((sums, row) => sums.map((sum, unit) => sum + row[unit]!));
}

/** The score of every slot on the menu: the logarithm of its chance, give or take a constant. */
export function scoresOf(
  network: Network,
  features: { readonly table: Float32Array; readonly faces: Float32Array },
): number[] {
  const outputs = new Map([
    ['table', [features.table]],
    ['faces', rowsOf(features.faces, EACH_FACE)],
  ]);
  for (const { name, rows, width, from, rectified } of POLICY_LAYERS) {
    if (from.length === 0) continue;
    const sums = rowsOf(new Float32Array(rows * width), rows);
    // The table's link goes first, so that its one row can be copied to every face.
    for (const source of from.toReversed()) {
      const { step, weights } = network.get(linkName(source, name))!;
      const given = outputs.get(source)!;
      const inputs = given.length > rows ? [sumOf(given)] : given;
      inputs.forEach((input, row) => {
        for (let unit = 0; unit < input.length; unit++) {
          if (input[unit] !== 0) addRow(sums[row]!, weights, unit * width, input[unit]! * step);
        }
      });
      for (let row = inputs.length; row < rows; row++) sums[row]!.set(sums[0]!);
    }
    outputs.set(name, rectified ? sums.map((row) => row.map((sum) => Math.max(sum, 0))) : sums);
  }
  return outputs.get('scores')!.flatMap((row) => [...row]);
}
