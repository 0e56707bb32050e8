import { Command, Option } from 'commander';
import { LOCALES } from '../../simulator/model';
import { phraseFile, readPhrases } from '../trials/phrases';
import { profileOption } from '../deploy/profiles';
import { connect } from '../deploy/smapi';
import { profilePhrases } from './run';

interface Flags {
  readonly locale: string;
  readonly phrases?: string;
  readonly skillId?: string;
  readonly profile: string;
}

async function run({ locale, phrases, profile, skillId }: Flags): Promise<void> {
  const said = readPhrases(phrases ?? phraseFile(locale, 'held-out'));
  await profilePhrases({ ...connect(profile, skillId), locale }, said);
}

const program = new Command('npm run profile --')
  .description(
    "Runs the test phrases through the deployed skill's model at Amazon, and grades the results.",
  )
  .addOption(new Option('--locale <TAG>', 'the model to try').choices(LOCALES).default('en-US'))
  .option('--phrases <FILE>', 'these phrases, rather than the held-out ones')
  .option('--skill-id <ID>', 'by default, the skill last deployed from here')
  .addOption(profileOption())
  .action(run);

program.parseAsync().catch((error: Error) => program.error(error.message));
