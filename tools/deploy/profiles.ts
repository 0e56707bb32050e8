import { Option } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RESOURCES = 'ask-resources.json';
/** Where ask-cli keeps the ids of each profile's skill and stack. */
export const STATE = '.ask';

/** What ask-resources.json sets for one of ask-cli's profiles. */
export interface Settings {
  readonly awsRegion: string;
  /** Alexa's regions that are given code. Each gets a stack. */
  readonly codeRegions: readonly string[];
  readonly privacyPolicyUrl: string;
}

/** What has been deployed with a profile. A first deployment that failed may leave only a skill. */
export interface Deployed {
  readonly skillId?: string;
  readonly stackId?: string;
}

/** Chooses as ask-cli does, which has a profile of its own for credentials in the environment. */
export function profileOption(env = process.env): Option {
  const hasToken = env.ASK_REFRESH_TOKEN || env.ASK_ACCESS_TOKEN;
  const hasKeys = env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY && env.ASK_VENDOR_ID;
  const usual = hasToken && hasKeys ? '__ENVIRONMENT_ASK_PROFILE__' : env.ASK_DEFAULT_PROFILE;
  return new Option('-p, --profile <NAME>', "ask-cli's profile").default(usual || 'default');
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the files' shapes are ask-cli's.
function entryIn(file: string, profile: string): any {
  try {
    // Some Windows editors begin a file with a byte-order mark, which counts as white space.
    return JSON.parse(readFileSync(file, 'utf8').trim()).profiles?.[profile];
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

export function settingsOf(project: string, profile: string): Settings {
  const entry = entryIn(join(project, RESOURCES), profile);
  if (!entry) throw new Error(`${RESOURCES} has no profile "${profile}": copy "default" to it.`);
  const { awsRegion, privacyPolicyUrl = '' } = entry.skillInfrastructure.userConfig;
  const codeRegions = Object.keys(entry.code);
  return { awsRegion: awsRegion || 'us-east-1', codeRegions, privacyPolicyUrl };
}

export function deployedWith(project: string, profile: string): Deployed {
  const file = join(project, STATE, 'ask-states.json');
  const entry = existsSync(file) ? entryIn(file, profile) : undefined;
  const stack = entry?.skillInfrastructure?.['@ask-cli/cfn-deployer']?.deployState?.default;
  return { skillId: entry?.skillId, stackId: stack?.stackId };
}
