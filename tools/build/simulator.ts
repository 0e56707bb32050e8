import { buildSync } from 'esbuild';
import { cpSync } from 'node:fs';
import { copyData } from './data';

const MODELS = 'skill-package/interactionModels';
const PAGE = 'simulator/web/page';

function buildPage(outdir: string): void {
  buildSync({
    entryPoints: {
      icon: `${PAGE}/icon.svg`,
      main: `${PAGE}/main.tsx`,
      styles: `${PAGE}/styles/index.css`,
    },
    outdir,
    bundle: true,
    minify: true,
    target: 'es2023',
    loader: { '.svg': 'copy', '.woff': 'file', '.woff2': 'file' },
    logLevel: 'warning',
  });
  // The font's licence asks to travel with it.
  cpSync('node_modules/@fontsource/fredoka/LICENSE', `${outdir}/fredoka-licence.txt`);
}

export function buildSimulator(): void {
  buildSync({
    entryPoints: ['simulator/cli.ts'],
    outfile: 'dist/simulator/cli.js',
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    // ES modules, where a package has them, so that what is unused is left out.
    mainFields: ['module', 'main'],
    // These load native code and their own files at run time.
    external: ['dynalite', 'level'],
    logLevel: 'warning',
  });
  copyData('dist/simulator');
  cpSync(MODELS, `dist/${MODELS}`, { recursive: true });
  buildPage('dist/simulator/page');
}
