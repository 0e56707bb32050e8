// Installs and builds when either is missing or out of date. Plain JavaScript, as nothing is
// installed yet; it prints to standard error, so that `--json` keeps standard output to itself.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['lambda', 'simulator', 'skill-package', 'tools'];
const INSTALL = 'npm ci --include=dev --global=false --no-audit --no-fund';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

/** After npm's own install, or before it packs. A global install from git has no build tools. */
function prepare({ npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: fromGit }) {
  if (fromGit && npm_config_global && !npm_config_install_links) {
    // npm has linked the package to a temporary clone, which it is about to delete.
    process.stderr.write('To install globally from a git URL, add --install-links.\n');
    process.exit(1);
  }
  if (!existsSync('node_modules/tsx')) run(`${INSTALL} --ignore-scripts`);
  run('npm run build --global=false');
}

function catchUp() {
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) run(INSTALL);
  const inputs = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  const built = changed('dist/.built');
  if (['package-lock.json', ...inputs].some((file) => changed(file) > built)) run('npm run build');
}

if (process.env.npm_lifecycle_event === 'prepare') prepare(process.env);
else catchUp();
