import { Command, Option } from 'commander';
import { LOCALES } from '../../simulator/model';
import { profileOption } from '../deploy/profiles';
import { connect } from '../deploy/smapi';
import { certify } from './certify';

const locales = new Option('--locale <TAG...>', 'the locales to try').choices(LOCALES);

const program = new Command('npm run certify --')
  .description("Runs Amazon's checks on the deployed skill, and plays a round. Submits nothing.")
  .addOption(locales.default(LOCALES, 'all'))
  .option('--skill-id <ID>', 'by default, the skill last deployed from here')
  .addOption(profileOption())
  .action(async ({ locale, skillId, profile }) => {
    if (!(await certify(connect(profile, skillId), locale))) process.exitCode = 1;
  });

program.parseAsync().catch((error: Error) => program.error(error.message));
