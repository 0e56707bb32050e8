import { buildSync } from 'esbuild';
import { cpSync } from 'node:fs';

const MODELS = 'skill-package/interactionModels';

export function buildSimulator(): void {
  buildSync({
    entryPoints: ['simulator/cli.ts'],
    outfile: 'dist/simulator/cli.js',
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    // These load native code and their own files at run time.
    external: ['dynalite', 'level'],
    logLevel: 'warning',
  });
  cpSync(MODELS, `dist/${MODELS}`, { recursive: true });
}
