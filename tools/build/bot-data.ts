import { cpSync } from 'node:fs';
import { join } from 'node:path';

/** Puts the bots' data where `readDataFile` will look, for a bundle in this folder. */
export function copyBotData(outdir: string): void {
  cpSync('lambda/bots/data', join(outdir, 'data'), { recursive: true });
}
