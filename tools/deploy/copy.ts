import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { MANIFEST } from './listings';

const DEPLOYED = ['ask-resources.json', 'template.yaml', 'skill-package', 'dist/lambda'];
/** Where ask-cli keeps the ids of the skill and the stack. */
const STATE = '.ask';
const LAST_MANIFEST = join(STATE, 'skill.json');

/** Without its endpoints, a deployed skill would be cut off until its stack had been updated. */
function keepEndpoints(from: string, to: string): void {
  const [last, next] = [from, to].map((file) => JSON.parse(readFileSync(file, 'utf8')).manifest);
  const { endpoint, regions } = last.apis.custom;
  next.apis.custom = { endpoint, regions, ...next.apis.custom };
  writeFileSync(to, JSON.stringify({ manifest: { events: last.events, ...next } }, null, 2));
}

/**
 * Runs a command in a fresh copy of what is deployed, as ask-cli rewrites ask-resources.json and
 * puts the function's ARN in skill.json. Only its own folder is shared. Gives the exit status.
 */
export function runInCopy(project: string, command: string): number {
  const copy = mkdtempSync(join(tmpdir(), 'liars-dice-'));
  const [state, last] = [resolve(project, STATE), resolve(project, LAST_MANIFEST)];
  for (const path of DEPLOYED) cpSync(join(project, path), join(copy, path), { recursive: true });
  mkdirSync(state, { recursive: true });
  symlinkSync(state, join(copy, STATE), 'junction');
  if (existsSync(last)) keepEndpoints(last, join(copy, MANIFEST));

  const { status } = spawnSync(command, { cwd: copy, shell: true, stdio: 'inherit' });
  cpSync(join(copy, MANIFEST), last);
  rmSync(copy, { recursive: true });
  return status ?? 1;
}
