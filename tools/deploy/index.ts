import { Command } from 'commander';
import { fetchAskCli } from './ask-cli';
import { deploy } from './deploy';
import { profileOption } from './profiles';

const program = new Command('npm run deploy --')
  .description('Creates the skill and its stack, or updates them.')
  .addOption(profileOption())
  .option('--debug', "print ask-cli's requests")
  .action(async ({ profile, debug }) => {
    await deploy({ project: '.', profile, debug, fetchAskCli });
    console.log("Deployed. `npm run certify` runs Amazon's checks and plays a round.");
  });

program.parseAsync().catch((error: Error) => program.error(error.message));
