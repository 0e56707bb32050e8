import { buildSync } from 'esbuild';
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const DEPENDENCIES = {
  'ask-sdk-core': '2.14.0',
  'ask-sdk-dynamodb-persistence-adapter': '2.14.0',
  'ask-sdk-model': '1.86.0',
  'aws-sdk': '2.1693.0',
};

/** Installs the baseline, 100 MB of it, in the user's cache. Gives its handler's file. */
export function installBaseline(): string {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const folder = join(cache, 'liars-dice', 'baseline');
  if (!existsSync(join(folder, 'node_modules', '.package-lock.json'))) {
    console.error(`Installing the baseline in ${folder}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: DEPENDENCIES }));
    const install = 'npm install --prefix . --ignore-scripts --no-audit --no-fund';
    execSync(install, { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  const outfile = join(folder, 'index.js');
  buildSync({ entryPoints: [join(__dirname, 'baseline-skill.ts')], outfile, format: 'cjs' });
  return outfile;
}
