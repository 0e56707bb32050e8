import { readFileSync } from 'node:fs';
import { LANGUAGE_CODES } from '../../lambda/languages';
import { recognitionFor } from '../../simulator/model';
import { certify } from '../../tools/certify/certify';
import { withPrivacyPolicy } from '../../tools/deploy/listings';
import { playerAt, simpleMove, useDynamo } from '../support/players';
import { job, simulate, useServer, useSmapi } from './amazon';

/** Does with its flags what `ask smapi` does, but to the address given first. */
const ASK = `
  const [address, , operation, ...flags] = process.argv.slice(1);
  const said = Object.fromEntries(flags.map((flag) => flag.slice(2).split('=')));
  const skill = '/skills/' + said['skill-id'] + '/stages/' + said.stage;
  const [path, body] = {
    'get-skill-manifest': ['/v1' + skill + '/manifest'],
    'submit-skill-validation': ['/v1' + skill + '/validations', { locales: said.locales?.split(',') }],
    'get-skill-validations': ['/v1' + skill + '/validations/' + said['validation-id']],
    'get-skill-simulation': ['/v2' + skill + '/simulations/' + said['simulation-id']],
    'simulate-skill': ['/v2' + skill + '/simulations', {
      input: { content: said['input-content'] },
      device: { locale: said['device-locale'] },
      session: { mode: said['session-mode'] },
    }],
  }[operation];
  require('node:http').request(address + path, { method: body ? 'POST' : 'GET' }, (reply) => {
    process.exitCode = reply.statusCode < 300 ? 0 : 1;
    reply.pipe(process.exitCode ? process.stderr : process.stdout);
  }).end(JSON.stringify(body));`;

const MANIFEST = readFileSync('skill-package/skill.json', 'utf8');
const check = (status, importance, title) => ({ status, importance, title, locale: 'en-US' });
const { newPlayer } = useDynamo();
const brokenTable = useServer(() => ({ status: 400, body: '{}' }));
let player, policy, checks, hears, interruptions, starts, printed;

const validation = job(() => checks);
const simulation = job((request) => hears(request));
const address = useSmapi({
  getSkillManifestV1: () => ({ body: JSON.parse(withPrivacyPolicy(MANIFEST, policy)) }),
  submitSkillValidationV1: validation.start,
  getSkillValidationsV1: () => interruptions.shift() ?? validation.askAfter(),
  simulateSkillV2: (request) => starts.shift() ?? simulation.start(request),
  getSkillSimulationV2: simulation.askAfter,
});

function run(locale = 'en-US') {
  const ask = [process.execPath, '-e', ASK, '--', address()];
  return certify({ ask, skillId: 'my-skill', spacingMs: 1 }, [locale]);
}

beforeEach(() => {
  [player, policy, interruptions, starts, printed] = [newPlayer(), 'https://a.test', [], [], ''];
  checks = { status: 'SUCCESSFUL', result: { validations: [check('SUCCESSFUL', 'REQUIRED')] } };
  hears = (request) => simulate(player, request);
  jest.spyOn(console, 'log').mockImplementation((text) => (printed += `${text}\n`));
});
afterEach(() => jest.restoreAllMocks());

test.each(LANGUAGE_CODES)('a sound skill is ready in %s', async (code) => {
  const [locale] = recognitionFor(code).locales;
  player = newPlayer({ locale });
  expect([await run(locale), printed]).toEqual([true, expect.stringContaining('Ready to submit')]);
  expect(player.logs.map(({ outcome }) => outcome)).toEqual(Array(6).fill('ok'));
});

test("advice and a slow Amazon do not fail it, and the owner's game is as it was", async () => {
  await player.open();
  await player.say('yes');
  await player.say(simpleMove(await player.table()));
  const before = await player.table();
  checks = { status: 'FAILED', result: { validations: [check('FAILED', 'RECOMMENDED', 'Icon')] } };
  interruptions = [{ body: { status: 'IN_PROGRESS' } }, { status: 429, body: { message: 'Slow' } }];
  expect([await run(), printed]).toEqual([true, expect.stringContaining('advice: en-US: Icon')]);
  await player.open();
  await player.say('back to my game');
  expect(await player.table()).toEqual(before);
});

test('every trial is made, and each fault is named', async () => {
  policy = '';
  checks = { status: 'FAILED', result: { validations: [check('FAILED', 'REQUIRED', 'Phrases')] } };
  hears = () => ({ status: 'FAILED', result: { error: { message: 'The endpoint timed out' } } });
  expect(await run()).toBe(false);
  expect(printed).toMatch(/none for en-US[^]*fault: en-US: Phrases[^]*timed out[^]*3 of 3 failed/);
});

test('checks that fail with no reason fail it, and a line is never sent twice', async () => {
  checks = { status: 'FAILED' };
  starts = [{ status: 503, body: { code: 'BUSY', message: 'Try later' } }];
  expect(await run()).toBe(false);
  expect(printed).toMatch(/no reason[^]*simulate-skill failed: .*Try later/);
  expect(player.logs).toEqual([]);
});

test('a skill that cannot reach its table fails, though it answers', async () => {
  player = playerAt(brokenTable());
  expect(await run()).toBe(false);
  expect(printed).toMatch(/"open Liar's Dice" got the wrong answer: Sorry/);
});

test.each([
  ['two fours', 'banana', '"two fours" got the wrong answer'],
  ['teach me', 'exit', '"teach me" got no answer'],
])('"%s" heard as "%s" fails it', async (said, heard, fault) => {
  hears = ({ input, session }) =>
    simulate(player, { session, input: { content: input.content.replace(said, heard) } });
  expect(await run()).toBe(false);
  expect(printed).toContain(fault);
});
