import { Command, Option } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { LOCALES } from '../../simulator/model';
import { phraseFile, readPhrases } from '../bench/phrases';
import { profilePhrases } from './run';

const ASK_CLI = 'ask-cli@2.30.7';
const STATES = '.ask/ask-states.json';
const SPACING_MS = 1500;

interface Flags {
  readonly locale: string;
  readonly phrases?: string;
  readonly skillId?: string;
  readonly profile?: string;
}

function deployedSkillId(profile = 'default'): string | undefined {
  if (!existsSync(STATES)) return undefined;
  return JSON.parse(readFileSync(STATES, 'utf8')).profiles?.[profile]?.skillId;
}

async function run({
  locale,
  phrases,
  profile,
  skillId = deployedSkillId(profile),
}: Flags): Promise<void> {
  if (!skillId)
    throw new Error('No skill is deployed from here: run `npm run deploy`, or give --skill-id.');
  // npm's own script needs no shell, so the phrases need no quoting on any system.
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this as `npm run profile`.');
  const ask = [process.execPath, npm, 'exec', '--yes', '--prefer-offline', '--', ASK_CLI];
  const profiler = { ask, skillId, locale, profile, spacingMs: SPACING_MS };
  await profilePhrases(profiler, readPhrases(phrases ?? phraseFile(locale, 'held-out')));
}

const program = new Command('npm run profile --')
  .description(
    "Runs the test phrases through the deployed skill's model at Amazon, and grades the results.",
  )
  .addOption(new Option('--locale <TAG>', 'the model to try').choices(LOCALES).default('en-US'))
  .option('--phrases <FILE>', 'these phrases, rather than the held-out ones')
  .option('--skill-id <ID>', 'by default, the skill last deployed from here')
  .option('--profile <NAME>', "ask-cli's profile")
  .action(run);

program.parseAsync().catch((error: Error) => program.error(error.message));
