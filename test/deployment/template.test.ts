import { CelEngine, TemplateContent } from '@aws/cloudformation-validate';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

const source = readFileSync('template.yaml', 'utf8');
const customTags = [
  ...['!Ref', '!GetAtt'].map((tag) => ({ tag, resolve: (name) => `${tag} ${name}` })),
  ...['!Not', '!Equals', '!Join', '!Split'].map((tag) => ({
    tag,
    collection: 'seq',
    resolve: (list) => list,
  })),
];
const { Parameters, Resources, Outputs } = parse(source, { customTags });
const profile = JSON.parse(readFileSync('ask-resources.json', 'utf8')).profiles.default;
const { userConfig } = profile.skillInfrastructure;

const propertiesOf = (type) =>
  Object.values(Resources)
    .filter(({ Type }) => Type === type)
    .map(({ Properties }) => Properties);
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();

describe("AWS's offline validator", () => {
  let engine;
  beforeAll(() => {
    engine = new CelEngine();
  });
  afterAll(() => engine.free());
  const faults = (text) =>
    engine
      .validateTemplate(new TemplateContent(text, 'template.yaml'))
      .diagnostics.filter(({ severity }) => severity !== 'INFO')
      .map(({ message }) => message);

  test('has no error or warning for the template', () => {
    expect(faults(source)).toEqual([]);
  });

  test.each([
    ['BillingMode:', 'BilingMode:', /BilingMode/],
    ['!GetAtt Games.Arn', '!GetAtt Game.Arn', /Game\b/],
    ['Timeout: 8', 'Timeout: 8000', /8000/],
  ])('objects when %s becomes %s', (right, wrong, fault) => {
    expect(faults(source.replace(right, wrong)).join('\n')).toMatch(fault);
  });
});

test('takes the parameters that ask deploy sends, and gives the output that it reads', () => {
  const sent = 'SkillId LambdaRuntime LambdaHandler CodeBucket CodeKey CodeVersion'.split(' ');
  expect(Object.keys(Parameters).sort()).toEqual(
    [...sent, ...Object.keys(userConfig.cfn.parameters)].sort(),
  );
  expect(Outputs.SkillEndpoint.Value).toBe('!Ref Version');
  // It sends the template raw, and without the capability that a named role needs.
  expect(source).not.toMatch(/^Transform:|RoleName:/m);
});

test('ask deploy is pointed at this template and the built bundle', () => {
  expect(profile.skillInfrastructure.type).toBe('@ask-cli/cfn-deployer');
  expect(profile.code.default.src).toBe('./dist/lambda');
  expect(userConfig).toMatchObject({
    templatePath: './template.yaml',
    runtime: 'nodejs24.x',
    handler: 'index.handler',
    skillEvents: { subscriptions: ['SKILL_DISABLED'] },
  });
});

test('the role allows exactly the calls that the store makes, on its own table and log', () => {
  const store = readdirSync('lambda/storage', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(`lambda/storage/${name}`, 'utf8'));
  const calls = new Set(namesIn(store.join('\n'), /client\('(\w+)'/g));
  const { Policies, ManagedPolicyArns } = Resources.Role.Properties;
  const grants = Policies.flatMap(({ PolicyDocument }) => PolicyDocument.Statement).map(
    ({ Action, Resource }) => [Resource, Action.toSorted()],
  );
  expect(grants).toEqual([
    ['!GetAtt Games.Arn', [...calls].map((call) => `dynamodb:${call}`)],
    ['!GetAtt Logs.Arn', ['logs:CreateLogStream', 'logs:PutLogEvents']],
  ]);
  expect(ManagedPolicyArns).toBeUndefined();
});

test('the function has its two settings, and only this skill may call it', () => {
  expect(Resources.Skill.Properties.Environment.Variables).toEqual({
    SKILL_ID: '!Ref SkillId',
    TABLE_NAME: '!Ref Games',
  });
  expect(propertiesOf('AWS::Lambda::Permission')).toEqual(
    ['!Ref Version', '!GetAtt Skill.Arn'].map((FunctionName) => ({
      FunctionName,
      Action: 'lambda:InvokeFunction',
      Principal: 'alexa-appkit.amazon.com',
      EventSourceToken: '!Ref SkillId',
    })),
  );
});

test('each upload makes a version, and earlier ones can still be called', () => {
  const { Skill, Version, VersionTrigger } = Resources;
  expect(Skill.Properties.Description).toBe('!Ref CodeVersion');
  expect(Version).toMatchObject({
    UpdateReplacePolicy: 'Retain',
    Properties: { FunctionName: '!Ref Skill', Description: '!Ref CodeVersion' },
  });
  expect(VersionTrigger.UpdateReplacePolicy).toBe('Retain');
});

test('a skill can have only one stack, by an export that is named for it', () => {
  expect(Outputs.TableName.Export.Name).toEqual(['-', ['.', '!Ref SkillId']]);
});

test('the table keeps the name and key that it was made with, as a change would replace it', () => {
  expect(Resources.Games.Properties).toEqual({
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'S' }],
    KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
    TimeToLiveSpecification: { AttributeName: 'expires', Enabled: true },
  });
});

test('saved games outlive the stack, while logs expire', () => {
  expect(Resources.Games).toMatchObject({
    DeletionPolicy: 'RetainExceptOnCreate',
    UpdateReplacePolicy: 'Retain',
  });
  expect(Resources.Skill.Properties.LoggingConfig).toEqual({ LogGroup: '!Ref Logs' });
  expect(Resources.Logs.Properties.RetentionInDays).toBe('!Ref LogRetentionDays');
});

test('every alarm watches a metric that exists, and notifies the topic', () => {
  const counted = propertiesOf('AWS::Logs::MetricFilter')
    .flatMap(({ MetricTransformations }) => MetricTransformations)
    .map(({ MetricNamespace, MetricName }) => [MetricNamespace, MetricName]);
  const alarms = propertiesOf('AWS::CloudWatch::Alarm');
  expect(alarms.map(({ MetricName }) => MetricName)).toEqual(['Errors', 'Trouble']);
  for (const { Namespace, MetricName, AlarmActions } of alarms) {
    expect([['AWS/Lambda', 'Errors'], ...counted]).toContainEqual([Namespace, MetricName]);
    expect(AlarmActions).toEqual(['!Ref Alarms']);
  }
});
