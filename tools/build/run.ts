// Bundles a tool and runs it. Long jobs need this: under tsx every imported name is a getter.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { copyData } from './data';

const CACHE = 'node_modules/.cache';
/** The tools make many short-lived objects, and run faster with more room for those. */
const HEAP = ['--min-semi-space-size=32', '--max-semi-space-size=64'];
const [, , tool = '', ...args] = process.argv;
const outfile = join(CACHE, `${basename(tool, '.ts')}.js`);

buildSync({ entryPoints: [tool], outfile, bundle: true, platform: 'node', logLevel: 'warning' });
copyData(CACHE);
process.exitCode =
  spawnSync(process.execPath, [...HEAP, outfile, ...args], { stdio: 'inherit' }).status ?? 1;
