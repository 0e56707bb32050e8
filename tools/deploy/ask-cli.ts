import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Exact, as `lookUpStack` and stack-exists.mjs reach inside it. */
const ASK_CLI = 'ask-cli@2.30.7';

/** `npm exec` puts the package's `.bin` folder on the path, and Node looks upward from there. */
const WHERE = `require.resolve('ask-cli/package.json', { paths: process.env.PATH.split(path.delimiter) })`;

/** Gives the path of ask-cli's program. It is too big to be a dependency, so npm caches it. */
export function fetchAskCli(): string {
  // npm's own script needs no shell, so nothing needs quoting on any system.
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this with `npm run`.');
  console.error(`Getting ${ASK_CLI} ready, which takes a minute the first time.`);
  const flags = ['--yes', '--prefer-offline', `--package=${ASK_CLI}`];
  const found = execFileSync(process.execPath, [npm, 'exec', ...flags, '--', 'node', '-p', WHERE]);
  return join(dirname(String(found).trim()), 'dist/bin/ask.js');
}

export interface StackAddress {
  readonly profile: string;
  readonly awsRegion: string;
  readonly stackId: string;
}

/** A stack's status, asked through ask-cli's own client, so with the credentials that it will use. */
export async function lookUpStack(askCli: string, address: StackAddress): Promise<string> {
  const load = createRequire(askCli);
  const { getAWSProfile } = load('../lib/clients/aws-client/aws-util');
  const Client = load('../lib/clients/aws-client/cloudformation-client').default;
  const { profile, awsRegion, stackId } = address;
  const client = new Client({ awsProfile: getAWSProfile(profile), awsRegion });
  return (await client.getStack(stackId)).StackStatus;
}
