// Runs the commands over the real ask-cli, if ASK_CLI_FOLDER names a copy of its package.
import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { useDynamo } from '../support/players';
import { job, simulate, useServer, useSmapi } from './amazon';
import { useProject } from './project';

const { ASK_CLI_FOLDER: folder } = process.env;
const SKILL_ID = 'amzn1.ask.skill.1';
const STACK_ID = 'arn:aws:cloudformation:us-east-1:000000000000:stack/skill/1';
const FUNCTION = 'arn:aws:lambda:us-east-1:000000000000:function:skill';

(folder ? describe : describe.skip)('the real ask-cli', () => {
  const project = useProject(['ask-resources.json', 'template.yaml', 'skill-package']);
  const { newPlayer } = useDynamo();
  let changes, lookUps, version, manifest, player;

  function cloudFormation(action) {
    const result = (xml) => ({
      body: `<${action}Response><${action}Result>${xml}</${action}Result></${action}Response>`,
    });
    if (action !== 'DescribeStacks') {
      changes.push(action);
      version++;
      return result(`<StackId>${STACK_ID}</StackId>`);
    }
    if (lookUps.shift() === 'denied') {
      const error = '<Code>AccessDenied</Code><Message>Not allowed</Message>';
      return { status: 403, body: `<ErrorResponse><Error>${error}</Error></ErrorResponse>` };
    }
    return result(`<Stacks><member><StackStatus>UPDATE_COMPLETE</StackStatus><Outputs><member>
      <OutputKey>SkillEndpoint</OutputKey><OutputValue>${FUNCTION}:${version}</OutputValue>
      </member></Outputs></member></Stacks>`);
  }

  const aws = useServer(({ method, url }, bytes) => {
    if (method === 'POST') return cloudFormation(new URLSearchParams(`${bytes}`).get('Action'));
    if (url === '/package') {
      const Zip = createRequire(resolve(folder, 'package.json'))('adm-zip');
      ({ manifest } = JSON.parse(new Zip(bytes).readAsText('skill.json')));
    } else if (method === 'PUT') changes.push('upload');
    const body = '<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>';
    return method === 'GET' ? { body } : { headers: { 'x-amz-version-id': `code-${version}` } };
  });

  function importPackage() {
    changes.push(`import ${manifest.apis.custom.endpoint?.uri.replace(FUNCTION, 'version')}`);
    return { headers: { location: '/v1/skills/imports/1' } };
  }
  const validation = job(() => ({ status: 'SUCCESSFUL' }));
  const simulation = job((request) => simulate(player, request));
  const smapi = useSmapi({
    createUploadUrlV1: () => ({ body: { uploadUrl: `${aws()}/package` } }),
    createSkillPackageV1: importPackage,
    importSkillPackageV1: importPackage,
    getImportStatusV1: () => ({
      body: { status: 'SUCCEEDED', skill: { skillId: SKILL_ID, resources: [] } },
    }),
    getSkillEnablementStatusV1: () => ({}),
    setSkillEnablementV1: () => (changes.push('enable'), {}),
    getSkillManifestV1: () => ({ body: { manifest } }),
    submitSkillValidationV1: validation.start,
    getSkillValidationsV1: validation.askAfter,
    simulateSkillV2: simulation.start,
    getSkillSimulationV2: simulation.askAfter,
  });

  /** With credentials in the environment, ask-cli would report its use to Amazon whatever is set. */
  function signIn() {
    const token = { access_token: 'a', refresh_token: 'b', expires_at: '2999-01-01T00:00:00Z' };
    const profiles = { default: { aws_profile: 'default', vendor_id: 'c', token } };
    project.write('home/.ask/cli_config', JSON.stringify({ profiles, share_usage: false }));
    project.write(
      'home/.aws/credentials',
      '[default]\naws_access_key_id=a\naws_secret_access_key=b',
    );
    project.write('npm.js', `console.log(${JSON.stringify(resolve(folder, 'package.json'))})`);
  }

  function run(tool, ...flags) {
    const env = {
      PATH: process.env.PATH,
      HOME: project.path('home'),
      USERPROFILE: project.path('home'),
      npm_execpath: project.path('npm.js'),
      AWS_ENDPOINT_URL: aws(),
      AWS_EC2_METADATA_DISABLED: 'true',
      ASK_SMAPI_SERVER_BASE_URL: smapi(),
      ASK_LWA_TOKEN_HOST: smapi(),
      ASK_LWA_AUTHORIZE_HOST: smapi(),
      ASK_S3_SCRIPTS_BASE_URL: smapi(),
      ASK_SHARE_USAGE: 'false',
      ASK_SKIP_NEW_VERSION_REMINDER: 'true',
    };
    const args = [require.resolve('tsx/cli'), resolve(join('tools', tool, 'index.ts')), ...flags];
    changes = [];
    return new Promise((done) =>
      execFile(process.execPath, args, { cwd: project.path(), env }, (error, stdout, stderr) =>
        done({ worked: !error, changes, printed: stdout + stderr }),
      ),
    );
  }

  test('deploys, updates, stops at a failed look-up, and certifies', async () => {
    [lookUps, version, player] = [[], 0, newPlayer()];
    signIn();
    expect(await run('deploy')).toMatchObject({
      worked: true,
      changes: ['import undefined', 'upload', 'CreateStack', 'import version:1'],
    });

    project.edit('ask-resources.json', 'Url": ""', 'Url": "https://example.com/{language}"');
    expect(await run('deploy')).toMatchObject({
      worked: true,
      changes: ['upload', 'UpdateStack', 'import version:2', 'enable'],
    });
    expect(manifest.events).toEqual({
      endpoint: { uri: `${FUNCTION}:2` },
      subscriptions: [{ eventName: 'SKILL_DISABLED' }],
    });

    lookUps = ['denied'];
    const refused = { worked: false, changes: [], printed: expect.stringContaining('Not allowed') };
    expect(await run('deploy')).toEqual(refused);
    lookUps = ['found', 'denied'];
    expect(await run('deploy')).toEqual({ ...refused, changes: ['upload', 'UpdateStack'] });

    expect(await run('certify', '--locale', 'en-US')).toMatchObject({
      worked: true,
      printed: expect.stringContaining('Ready to submit'),
    });
  }, 600_000);
});
