// Installs and builds when either is missing or out of date. Plain JavaScript, as nothing is
// installed yet; it prints to standard error, so that `--json` keeps standard output to itself.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['lambda', 'simulator', 'skill-package', 'tools'];
const INSTALL = 'npm ci --global=false --no-audit --no-fund';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command, cwd) => execSync(command, { cwd, stdio: ['ignore', 2, 2] });

/**
 * In a global install from git, npm swaps the package's folder for a link to a clone that it is
 * about to delete. This puts a real folder back for npm to unpack into. The dependencies are
 * bundled, or npm would be unpacking them there in the meantime.
 */
function replaceLink() {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'liars-dice');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync('.')) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

/** After npm's own install, or before it packs. A global install from git has no build tools. */
function prepare({ npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: fromGit }) {
  if (!existsSync('node_modules/tsx')) run(`${INSTALL} --include=dev --ignore-scripts`);
  run('npm run build --global=false');
  if (fromGit && npm_config_global && !npm_config_install_links) replaceLink();
}

function catchUp() {
  const stale = changed('node_modules/.package-lock.json') < changed('package-lock.json');
  if (stale) run(`${INSTALL} --include=dev`);
  const inputs = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  const built = changed('dist/.built');
  if (['package-lock.json', ...inputs].some((file) => changed(file) > built)) run('npm run build');
}

if (process.env.npm_lifecycle_event === 'prepare') prepare(process.env);
else catchUp();
