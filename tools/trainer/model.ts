import { linkName, type Layer, type Network } from '../../lambda/bots/hard/network';
import type { Random } from '../../lambda/rules/random';
import { createKernels, FLOAT, type Kernels } from '../simd/kernels';

/** A network in training: layers for a whole batch of decisions, and links with their slopes. */
export interface Model {
  readonly kernels: Kernels;
  readonly capacity: number;
  readonly layers: ReadonlyMap<string, BatchLayer>;
  readonly links: readonly Link[];
  readonly scratch: Float32Array;
}

export interface BatchLayer extends Layer {
  readonly values: Float32Array;
  /** The slope of the objective with respect to each value. */
  readonly slopes: Float32Array;
  /** Each decision's rows, summed. */
  readonly pooled: Float32Array;
}

export interface Link {
  readonly name: string;
  readonly from: BatchLayer;
  readonly to: BatchLayer;
  readonly weights: Float32Array;
  readonly transposed: Float32Array;
  readonly slopes: Float32Array;
}

/** Batches start and end on multiples of this, as the kernels work on four rows at once. */
export const BATCH_STEP = 4;

/** Few enough decisions that their rows stay in the processor's cache. */
const CHUNK = 32;

export function createModel(shape: readonly Layer[], capacity: number, random: Random): Model {
  const widest = Math.max(...shape.map(({ width }) => width));
  const floats = shape.reduce(
    (sum, { rows, width, from }) =>
      sum + capacity * width * (2 * rows + 1) + 3 * from.length * widest * width,
    CHUNK * widest,
  );
  const kernels = createKernels(floats * FLOAT);
  let used = 0;
  const allocate = (length: number): Float32Array => {
    used += length;
    return new Float32Array(kernels.memory, (used - length) * FLOAT, length);
  };
  const layers = new Map<string, BatchLayer>();
  const links: Link[] = [];
  for (const layer of shape) {
    const size = capacity * layer.rows * layer.width;
    const [values, slopes, pooled] = [allocate(size), allocate(size), allocate(size / layer.rows)];
    const to = { ...layer, values, slopes, pooled };
    layers.set(layer.name, to);
    for (const source of layer.from) {
      const from = layers.get(source)!;
      const count = from.width * to.width;
      const [weights, transposed, slopes] = [allocate(count), allocate(count), allocate(count)];
      const damping = (to.rectified ? 1 : 0.1) / Math.max(from.rows / to.rows, 1);
      const spread = damping * Math.sqrt(6 / (from.width * layer.from.length));
      weights.set(weights.map(() => (2 * random() - 1) * spread));
      links.push({ name: linkName(source, layer.name), from, to, weights, transposed, slopes });
    }
  }
  return { kernels, capacity, layers, links, scratch: allocate(CHUNK * widest) };
}

/** Gives the model a network's weights, in those links that the network has. */
export function loadNetwork({ links }: Model, network: Network): void {
  for (const { name, weights } of links) {
    const saved = network.get(name);
    if (saved) weights.set(Float32Array.from(saved.weights, (weight) => weight * saved.step));
  }
}

function addressOf(array: Float32Array, layer: Layer, decision: number, rows = layer.rows): number {
  return array.byteOffset + decision * rows * layer.width * FLOAT;
}

function clear(array: Float32Array, perDecision: number, start: number, count: number): void {
  array.fill(0, start * perDecision, (start + count) * perDecision);
}

/** Adds each decision's rows in a layer to its single row. */
function pool(model: Model, single: number, many: number, layer: Layer, count: number): void {
  const bytes = layer.width * FLOAT;
  for (let row = 0; row < count * layer.rows; row++) {
    const sum = single + Math.floor(row / layer.rows) * bytes;
    model.kernels.combine(sum, sum, 1, many + row * bytes, 1, bytes);
  }
}

/** Adds each decision's single row to all its rows in a layer. */
function spread(model: Model, many: number, single: number, layer: Layer, count: number): void {
  const bytes = layer.width * FLOAT;
  for (let row = 0; row < count * layer.rows; row++) {
    const sum = many + row * bytes;
    model.kernels.combine(sum, sum, 1, single + Math.floor(row / layer.rows) * bytes, 1, bytes);
  }
}

function inputOf({ from, to }: Link, start: number): number {
  return from.rows > to.rows
    ? addressOf(from.pooled, from, start, 1)
    : addressOf(from.values, from, start);
}

function gate(
  model: Model,
  array: Float32Array,
  layer: BatchLayer,
  start: number,
  count: number,
): void {
  const [target, values] = [addressOf(array, layer, start), addressOf(layer.values, layer, start)];
  model.kernels.gate(target, values, count * layer.rows * layer.width * FLOAT);
}

function forwardLink(model: Model, link: Link, start: number, count: number): void {
  const { from, to, weights } = link;
  const { scratch, kernels } = model;
  const [input, output] = [inputOf(link, start), addressOf(to.values, to, start)];
  if (from.rows > to.rows) {
    clear(from.pooled, from.width, start, count);
    pool(model, input, addressOf(from.values, from, start), from, count);
  }
  const spreads = from.rows < to.rows;
  if (spreads) clear(scratch, to.width, 0, count);
  const sums = spreads ? scratch.byteOffset : output;
  const rows = count * Math.min(from.rows, to.rows);
  const [inBytes, outBytes] = [from.width * FLOAT, to.width * FLOAT];
  kernels.multiply(sums, input, weights.byteOffset, rows, from.width, outBytes, inBytes, FLOAT);
  if (spreads) spread(model, output, sums, to, count);
}

function backwardLink(model: Model, link: Link, start: number, count: number): void {
  const { from, to, slopes, transposed } = link;
  const { scratch, kernels } = model;
  const rows = count * Math.min(from.rows, to.rows);
  const [inBytes, outBytes] = [from.width * FLOAT, to.width * FLOAT];
  let given = addressOf(to.slopes, to, start);
  if (from.rows < to.rows) {
    clear(scratch, to.width, 0, count);
    pool(model, scratch.byteOffset, given, to, count);
    given = scratch.byteOffset;
  }
  const input = inputOf(link, start);
  kernels.multiply(slopes.byteOffset, input, given, from.width, rows, outBytes, FLOAT, inBytes);
  if (from.from.length === 0) return;
  const passed = addressOf(from.slopes, from, start);
  const pools = from.rows > to.rows;
  if (pools) clear(scratch, from.width, 0, count);
  const sums = pools ? scratch.byteOffset : passed;
  kernels.multiply(sums, given, transposed.byteOffset, rows, to.width, inBytes, outBytes, FLOAT);
  if (pools) spread(model, passed, sums, from, count);
}

/** Computes every layer for the decisions from `first` up to `end`, from their input layers. */
export function forward(model: Model, first: number, end: number): void {
  for (let start = first; start < end; start += CHUNK) {
    const count = Math.min(CHUNK, end - start);
    for (const layer of model.layers.values()) {
      if (layer.from.length === 0) continue;
      clear(layer.values, layer.rows * layer.width, start, count);
      for (const link of model.links) if (link.to === layer) forwardLink(model, link, start, count);
      if (layer.rectified) gate(model, layer.values, layer, start, count);
    }
  }
}

function transpose({ from, to, weights, transposed }: Link): void {
  for (let input = 0; input < from.width; input++) {
    for (let output = 0; output < to.width; output++) {
      transposed[output * from.width + input] = weights[input * to.width + output]!;
    }
  }
}

/** Sets each link's slopes from those of the output layers, summed over decisions up to `end`. */
export function backward(model: Model, end: number): void {
  const layers = [...model.layers.values()].reverse();
  for (const link of model.links) {
    link.slopes.fill(0);
    if (link.from.from.length > 0) transpose(link);
  }
  for (let start = 0; start < end; start += CHUNK) {
    const count = Math.min(CHUNK, end - start);
    for (const { rectified, slopes, rows, width } of layers) {
      if (rectified) clear(slopes, rows * width, start, count);
    }
    for (const layer of layers) {
      if (layer.rectified) gate(model, layer.slopes, layer, start, count);
      for (const link of model.links)
        if (link.to === layer) backwardLink(model, link, start, count);
    }
  }
}
