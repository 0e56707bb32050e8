import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Learning, Weights } from './learner';

/** The file's first line, in JSON. Each classifier's three arrays follow, as they lie in memory. */
interface Heading extends Pick<Learning, 'digest' | 'vocabulary'> {
  readonly classifiers: readonly { readonly labels: readonly string[]; readonly size: number }[];
}

/** The build copies `data/` beside each bundle, so this holds there too. */
export function learningPath(code: string): string {
  return join(__dirname, 'data', `${code}.learnt`);
}

export function learningBytes({ meanings, surroundings, ...rest }: Learning): Buffer {
  const both = [meanings, surroundings];
  const classifiers = both.map(({ labels, hashes }) => ({ labels, size: hashes.length }));
  const heading: Heading = { ...rest, classifiers };
  const arrays = both.flatMap(({ hashes, indexes, values }) => [hashes, indexes, values]);
  const parts = arrays.map(({ buffer }) => Buffer.from(buffer));
  return Buffer.concat([Buffer.from(`${JSON.stringify(heading)}\n`), ...parts]);
}

export function readLearning(code: string): Learning {
  const file = readFileSync(learningPath(code));
  let at = file.indexOf('\n') + 1;
  const { classifiers, ...rest }: Heading = JSON.parse(file.toString('utf8', 0, at));
  const next = (bytes: number): ArrayBuffer =>
    new Uint8Array(file.subarray(at, (at += bytes))).buffer;
  const [meanings, surroundings] = classifiers.map(({ labels, size }) => ({
    labels,
    hashes: new Uint32Array(next(size * Uint32Array.BYTES_PER_ELEMENT)),
    indexes: new Uint8Array(next(size)),
    values: new Int8Array(next(size)),
  })) as Weights[] as [Weights, Weights];
  return { ...rest, meanings, surroundings };
}
