import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkSettings, checkStack } from './checks';
import { inCopy } from './copy';
import { deployedWith, settingsOf } from './profiles';

const STACK_EXISTS = pathToFileURL(join(__dirname, 'stack-exists.mjs')).href;

export interface Deployment {
  readonly project: string;
  readonly profile: string;
  readonly fetchAskCli: () => string;
  readonly debug?: boolean;
}

/** Creates the profile's skill and stack, or updates them. */
export async function deploy({ project, profile, fetchAskCli, debug }: Deployment): Promise<void> {
  const settings = settingsOf(project, profile);
  const { skillId, stackId } = deployedWith(project, profile);
  checkSettings(settings, { stackId });
  const askCli = fetchAskCli();
  if (stackId) await checkStack(askCli, { profile, awsRegion: settings.awsRegion, stackId });

  await inCopy(project, settings, async (cwd) => {
    const flags = [`--profile=${profile}`, ...(debug ? ['--debug'] : [])];
    const ask = async (...command: readonly string[]): Promise<void> => {
      const args = ['--import', STACK_EXISTS, askCli, ...command, ...flags];
      const [status] = await once(spawn(process.execPath, args, { cwd, stdio: 'inherit' }), 'exit');
      if (status !== 0) throw new Error('ask-cli failed, for the reason above.');
    };
    if (!skillId) return ask('deploy');
    // The stack goes first, so that the new models and the new code's address reach Alexa together.
    await ask('deploy', '--target=skill-infrastructure');
    await ask('smapi', 'set-skill-enablement', `--skill-id=${skillId}`);
  });
}
