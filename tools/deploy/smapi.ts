import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { fetchAskCli } from './ask-cli';
import { deployedWith } from './profiles';

const ATTEMPTS = 4;
const PATIENCE_MS = 120_000;
const SPACING_MS = 1500;

/** The way to one skill's development stage, through Amazon's skill management API. */
export interface Smapi {
  /** The program and first arguments that run ask-cli, which holds the owner's credentials. */
  readonly ask: readonly string[];
  readonly skillId: string;
  readonly profile?: string;
  /** The least time from one call to the next. */
  readonly spacingMs: number;
}

export type Flags = Readonly<Record<string, string | undefined>>;

export function connect(profile: string, skillId = deployedWith('.', profile).skillId): Smapi {
  if (!skillId) {
    throw new Error(
      `No skill is deployed from here with the profile "${profile}": run \`npm run deploy\`, or give --skill-id.`,
    );
  }
  return { ask: [process.execPath, fetchAskCli()], skillId, profile, spacingMs: SPACING_MS };
}

/** For an operation that must not happen twice. */
export async function callOnce<T>(smapi: Smapi, operation: string, flags: Flags): Promise<T> {
  const { ask, skillId, profile } = smapi;
  const [program = '', ...first] = ask;
  const given = Object.entries({ 'skill-id': skillId, stage: 'development', profile, ...flags })
    .filter(([, value]) => value)
    .map(([flag, value]) => `--${flag}=${value}`);
  const args = [...first, 'smapi', operation, ...given];
  const options = { timeout: PATIENCE_MS, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(program, args, options).catch((cause) => {
    throw new Error(`${operation} failed: ${cause.stderr?.trim() || cause.message}`, { cause });
  });
  // ask-cli may print notices before the answer, and prints only a notice if the answer is empty.
  return JSON.parse(/^\{[^]*\}/m.exec(stdout)?.[0] ?? '{}');
}

/** A failed call is tried again. */
export async function call<T>(smapi: Smapi, operation: string, flags: Flags = {}): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const [answer] = await Promise.allSettled([
      callOnce<T>(smapi, operation, flags),
      sleep(smapi.spacingMs * attempt),
    ]);
    if (answer.status === 'fulfilled') return answer.value;
    if (attempt === ATTEMPTS) throw answer.reason;
  }
}
