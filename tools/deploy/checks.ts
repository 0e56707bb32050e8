import { lookUpStack, type StackAddress } from './ask-cli';
import { RESOURCES, type Deployed, type Settings } from './profiles';

const TRIGGER_REGIONS = ['us-east-1', 'eu-west-1', 'us-west-2', 'ap-northeast-1'];
const TO_START_AFRESH = 'To start afresh, follow "Removing it" in docs/deployment.md.';

function refuse(...reasons: readonly string[]): never {
  throw new Error(['Nothing was deployed.', ...reasons].join(' '));
}

/** Refuses settings that Alexa cannot use, or that would part players from their saved games. */
export function checkSettings(settings: Settings, { stackId }: Deployed): void {
  const { awsRegion, codeRegions, privacyPolicyUrl: url } = settings;
  if (!TRIGGER_REGIONS.includes(awsRegion)) {
    const choices = new Intl.ListFormat('en', { type: 'disjunction' }).format(TRIGGER_REGIONS);
    refuse(
      `Lambda has no Alexa trigger in "${awsRegion}".`,
      `Set awsRegion in ${RESOURCES} to ${choices}.`,
    );
  }
  const stackRegion = stackId?.split(':')[3];
  if (stackRegion && stackRegion !== awsRegion) {
    refuse(
      `The saved games are in ${stackRegion}, and a stack in ${awsRegion} would have none of them.`,
      `Set awsRegion in ${RESOURCES} back to ${stackRegion}.`,
      TO_START_AFRESH,
    );
  }
  if (codeRegions.some((region) => region !== 'default')) {
    refuse(
      'A second region would have a table of its own, which would split saved games and clubs.',
      `Leave only "default" under "code" in ${RESOURCES}.`,
    );
  }
  if (url && !(/^https?:\/\/\S+$/i.test(url) && URL.canParse(url))) {
    refuse(`privacyPolicyUrl in ${RESOURCES} must be a whole web address, not "${url}".`);
  }
}

/** Refuses to go on unless the stack that holds the saved games can be seen. */
export async function checkStack(askCli: string, address: StackAddress): Promise<void> {
  const stack = `The stack with the saved games, ${address.stackId},`;
  const status = await lookUpStack(askCli, address).catch((error: Error) =>
    refuse(
      `${stack} could not be looked up (${error.message}).`,
      `Check the network and the AWS credentials of the profile "${address.profile}", and try again.`,
      TO_START_AFRESH,
    ),
  );
  if (status === 'DELETE_COMPLETE') {
    refuse(`${stack} has been deleted, and a new one would have an empty table.`, TO_START_AFRESH);
  }
}
