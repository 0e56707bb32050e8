import { buildSync } from 'esbuild';

export function buildLambda(): void {
  buildSync({
    entryPoints: ['lambda/index.ts'],
    outfile: 'dist/lambda/index.js',
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    mainFields: ['module', 'main'],
    logLevel: 'warning',
  });
}
