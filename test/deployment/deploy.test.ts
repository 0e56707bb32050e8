import { existsSync } from 'node:fs';
import { deploy } from '../../tools/deploy/deploy';
import { profileOption } from '../../tools/deploy/profiles';
import { TRACKED, useProject } from './project';

/** Reads and writes the files that ask-cli 2.30.7 does, and notes what it would have sent. */
const ASK = `
  const fs = require('node:fs');
  const Client = require('../lib/clients/aws-client/cloudformation-client').default;
  const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
  const write = (file, json) => fs.writeFileSync(file, JSON.stringify(json, null, 2));
  const note = (what) => fs.appendFileSync('.ask/sent', JSON.stringify(what) + '\\n');
  const flag = (name) => process.argv.find((arg) => arg.startsWith('--' + name))?.split('=')[1];
  const profile = flag('profile');

  async function deploy() {
    write('ask-resources.json', read('ask-resources.json'));
    fs.accessSync('dist/lambda/index.js');
    const file = '.ask/ask-states.json';
    const states = fs.existsSync(file) ? read(file) : { profiles: {} };
    const state = (states.profiles[profile] ??= { skillId: 'skill-' + profile });
    const { manifest } = read('skill-package/skill.json');
    if (!flag('target')) note({ did: 'import', manifest });
    write(file, states);
    if (fs.existsSync('.ask/fail')) process.exit(3);

    const stackId = 'arn:aws:cloudformation:us-east-1:0:stack/' + profile;
    const known = state.skillInfrastructure && stackId;
    note({ did: (await new Client().stackExists(known)) ? 'update' : 'create' });
    state.skillInfrastructure = { '@ask-cli/cfn-deployer': { deployState: { default: { stackId } } } };
    write(file, states);
    manifest.apis.custom.endpoint = { uri: 'function-' + profile };
    write('skill-package/skill.json', { manifest });
    note({ did: 'import', manifest });
  }
  if (process.argv[2] === 'deploy') deploy();
  else note({ did: process.argv[3], skillId: flag('skill-id') });`;

/** The look-up that ask-cli makes for itself always fails here, so every update shows the guard. */
const clientThat = (answer) => `
  exports.default = class {
    async getStack() { ${answer}; }
    async stackExists() { return false; }
  };`;

const project = useProject();
const lookUpWill = (answer) =>
  project.write('ask/lib/clients/aws-client/cloudformation-client.js', clientThat(answer));
const run = (profile = 'default') =>
  deploy({ project: project.path(), profile, fetchAskCli: () => project.path('ask/bin/ask.js') });
const set = (from, to) => project.edit('ask-resources.json', from, to);

/** What has been sent since this was last asked. */
function sent() {
  if (!existsSync(project.path('.ask/sent'))) return [];
  const lines = project.read('.ask/sent').split('\n').filter(Boolean);
  project.write('.ask/sent', '');
  return lines.map((line) => JSON.parse(line));
}

function alreadyDeployed() {
  const deployState = { default: { stackId: 'arn:aws:cloudformation:us-east-1:0:stack/default' } };
  const skillInfrastructure = { '@ask-cli/cfn-deployer': { deployState } };
  const profiles = { default: { skillId: 'skill-default', skillInfrastructure } };
  project.write('.ask/ask-states.json', JSON.stringify({ profiles }));
}

beforeEach(() => {
  project.write('ask/bin/ask.js', ASK);
  project.write('ask/lib/clients/aws-client/aws-util.js', 'exports.getAWSProfile = String;');
  lookUpWill("return { StackStatus: 'UPDATE_COMPLETE' }");
});

test('a deployment changes no tracked file, and one that failed is finished by the next', async () => {
  const before = TRACKED.map(project.read);
  project.write('.ask/fail', '');
  await expect(run()).rejects.toThrow('ask-cli failed');
  project.edit('ask/bin/ask.js', '.ask/fail', '.ask/mended');
  await run();
  expect(sent().map(({ did }) => did)).toEqual([
    'import',
    'create',
    'import',
    'set-skill-enablement',
  ]);
  expect(TRACKED.map(project.read)).toEqual(before);
});

test('an update keeps the stack, and sends the latest listing with its endpoint', async () => {
  alreadyDeployed();
  project.edit('skill-package/skill.json', '"GAMES"', '"BOARD_GAMES"');
  await run();
  expect(sent()).toMatchObject([
    { did: 'update' },
    {
      manifest: {
        apis: { custom: { endpoint: { uri: 'function-default' } } },
        publishingInformation: { category: 'BOARD_GAMES' },
      },
    },
    { did: 'set-skill-enablement', skillId: 'skill-default' },
  ]);
});

test("a second profile is never given the first one's function", async () => {
  await run();
  sent();
  await expect(run('other')).rejects.toThrow('has no profile "other"');
  project.addProfile('other');
  await run('other');
  const endpoints = sent().map(({ manifest }) => manifest?.apis.custom.endpoint?.uri);
  expect(endpoints.filter(Boolean)).toEqual(['function-other']);
});

test.each([
  ['a failed look-up', () => lookUpWill("throw new Error('Rate exceeded')"), /Rate exceeded/],
  ['a deleted stack', () => lookUpWill("return { StackStatus: 'DELETE_COMPLETE' }"), /deleted/],
  ['a region with no trigger', () => set('us-east-1', 'eu-central-1'), /no Alexa trigger/],
  ['a changed region', () => set('us-east-1', 'eu-west-1'), /games are in us-east-1/],
  ['a second region', () => set('"code": {', '"code": { "EU": {},'), /table of its own/],
  ['half an address', () => set('Url": ""', 'Url": "example.com"'), /whole web address/],
  ['a spoilt state', () => project.write('.ask/ask-states.json', '{'), /cannot be read/],
])('%s stops it before anything is sent', async (_, spoil, reason) => {
  alreadyDeployed();
  spoil();
  await expect(run()).rejects.toThrow(reason);
  expect(sent()).toEqual([]);
});

test('one setting gives each locale the policy in its language, unless it has its own', async () => {
  set('Url": ""', 'Url": "https://example.com/{language}.html"');
  project.edit('skill-package/skill.json', '"en-IN": {}', '"en-IN": { "privacyPolicyUrl": "own" }');
  await run();
  const { locales } = sent()[0].manifest.privacyAndCompliance;
  expect(Object.values(locales).filter(({ privacyPolicyUrl }) => !privacyPolicyUrl)).toEqual([]);
  expect(locales).toMatchObject({
    'en-GB': { privacyPolicyUrl: 'https://example.com/en.html' },
    'de-DE': { privacyPolicyUrl: 'https://example.com/de.html' },
    'es-US': { privacyPolicyUrl: 'https://example.com/es.html' },
    'en-IN': { privacyPolicyUrl: 'own' },
  });
});

test('the profile is the one that ask-cli would choose', () => {
  const keys = { AWS_ACCESS_KEY_ID: 'a', AWS_SECRET_ACCESS_KEY: 'b', ASK_VENDOR_ID: 'c' };
  const named = { ...keys, ASK_DEFAULT_PROFILE: 'work' };
  expect(
    [keys, named, { ...named, ASK_ACCESS_TOKEN: 'd' }].map(
      (env) => profileOption(env).defaultValue,
    ),
  ).toEqual(['default', 'work', '__ENVIRONMENT_ASK_PROFILE__']);
});
