import { cpSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['lambda/bots/data', 'lambda/languages/hearing/data'];

/** Puts what the bots and the learner read where they will look, for a bundle in this folder. */
export function copyData(outdir: string): void {
  for (const folder of FOLDERS) cpSync(folder, join(outdir, 'data'), { recursive: true });
}
