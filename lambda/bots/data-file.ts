import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file of `data/`. The build copies that folder beside each bundle, so this holds there too. */
export function readDataFile(name: string): Buffer {
  return readFileSync(join(__dirname, 'data', name));
}
