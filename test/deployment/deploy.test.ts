import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInCopy } from '../../tools/deploy/copy';

const TRACKED = ['ask-resources.json', 'template.yaml', 'skill-package/skill.json'];
const ENDPOINT = { uri: 'arn:aws:lambda:us-east-1:000000000000:function:skill' };

/** Reads and writes the files that ask-cli 2.30.7 does, and notes what it would have uploaded. */
const ASK_CLI = `
  const fs = require('node:fs');
  const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
  const write = (file, json) => fs.writeFileSync(file, JSON.stringify(json, null, 2));
  const resources = read('ask-resources.json');
  write('ask-resources.json', resources);
  const { skillMetadata, code, skillInfrastructure } = resources.profiles.default;
  fs.accessSync(code.default.src + '/index.js');
  fs.accessSync(skillInfrastructure.userConfig.templatePath);
  const { manifest } = read(skillMetadata.src + '/skill.json');
  const states = '.ask/ask-states.json';
  write(states, [...(fs.existsSync(states) ? read(states) : []), manifest]);
  if (process.argv[2] === 'fail') process.exit(3);
  manifest.apis.custom.endpoint = ${JSON.stringify(ENDPOINT)};
  manifest.events = { endpoint: manifest.apis.custom.endpoint };
  write(skillMetadata.src + '/skill.json', { manifest });`;

let project;
const textOf = (file) => readFileSync(join(project, file), 'utf8');
const uploads = () => JSON.parse(textOf('.ask/ask-states.json'));
const deploy = (how = '') => runInCopy(project, `node "${join(project, 'ask.js')}" ${how}`);

beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), 'liars-dice-'));
  for (const file of TRACKED) cpSync(file, join(project, file));
  mkdirSync(join(project, 'dist/lambda'), { recursive: true });
  writeFileSync(join(project, 'dist/lambda/index.js'), '');
  writeFileSync(join(project, 'ask.js'), ASK_CLI);
});
afterEach(() => rmSync(project, { recursive: true }));

test('a deployment changes no tracked file, whether it works or fails', () => {
  const before = TRACKED.map(textOf);
  expect([deploy(), deploy('fail')]).toEqual([0, 3]);
  expect(TRACKED.map(textOf)).toEqual(before);
});

test('the next one has the same ids and endpoints, and the latest listing', () => {
  deploy();
  deploy('fail');
  const manifest = 'skill-package/skill.json';
  writeFileSync(join(project, manifest), textOf(manifest).replace('"GAMES"', '"BOARD_GAMES"'));
  deploy();
  const [first, , third] = uploads();
  expect([first.apis.custom.endpoint, first.events]).toEqual([undefined, undefined]);
  expect(third).toMatchObject({
    apis: { custom: { endpoint: ENDPOINT } },
    events: { endpoint: ENDPOINT },
    publishingInformation: { category: 'BOARD_GAMES' },
  });
});
