// Installs and builds when either is missing or out of date. Plain JavaScript, as nothing is
// installed yet; it prints to standard error, so that `--json` keeps standard output to itself.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['lambda', 'simulator', 'skill-package', 'tools'];

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  run('npm ci --include=dev --no-audit --no-fund');
}

const inputs = SOURCES.flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
);
const built = changed('dist/.built');
if (['package-lock.json', ...inputs].some((file) => changed(file) > built)) run('npm run build');
