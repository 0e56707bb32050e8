import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { MANIFEST, withPrivacyPolicy } from './listings';
import { RESOURCES, STATE, type Settings } from './profiles';

const DEPLOYED = [RESOURCES, 'template.yaml', 'skill-package', 'dist/lambda'];

/**
 * Works in a fresh copy of what is deployed, as ask-cli rewrites ask-resources.json and puts the
 * function's ARN in skill.json. Only its own folder is shared.
 */
export async function inCopy(
  project: string,
  { privacyPolicyUrl }: Settings,
  work: (copy: string) => Promise<void>,
): Promise<void> {
  const copy = mkdtempSync(join(tmpdir(), 'liars-dice-'));
  try {
    for (const path of DEPLOYED) cpSync(join(project, path), join(copy, path), { recursive: true });
    mkdirSync(join(project, STATE), { recursive: true });
    symlinkSync(resolve(project, STATE), join(copy, STATE), 'junction');
    const manifest = join(copy, MANIFEST);
    writeFileSync(manifest, withPrivacyPolicy(readFileSync(manifest, 'utf8'), privacyPolicyUrl));
    await work(copy);
  } finally {
    rmSync(copy, { recursive: true });
  }
}
