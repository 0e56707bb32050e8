import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createMatcher } from '../../simulator/matcher';
import { loadModel, recognitionFor } from '../../simulator/model';
import { profileWords } from '../../tools/profile/amazon';
import { profilePhrases } from '../../tools/profile/run';
import { schemaFaults } from '../deployment/smapi-schema';

const PATH = '/v1/skills/my-skill/stages/development/interactionModel/locales/en-US/profileNlu';

/** Does with its flags what `ask smapi profile-nlu` does, but to the address given first. */
const ASK = `
  const [address, , , ...flags] = process.argv.slice(1);
  const said = Object.fromEntries(flags.map((flag) => flag.slice(2).split('=')));
  const path = '/v1/skills/' + said['skill-id'] + '/stages/' + said.stage +
    '/interactionModel/locales/' + said.locale + '/profileNlu';
  const body = JSON.stringify({ utterance: said.utterance });
  fetch(address + path, { method: 'POST', body }).then(async (reply) => {
    if (!reply.ok) throw new Error('Amazon said ' + reply.status);
    console.log('[Info]: a notice\\n' + JSON.stringify(await reply.json(), null, 2));
  });`;

const { match } = createMatcher(loadModel('en-US'), recognitionFor('en-US').numbers);
let server, profiler, statuses, faults, printed;

function profileOf(utterance) {
  if (utterance === 'mumble') return {};
  const flat = (key, value) => (key === 'values' ? value.map((entity) => entity.value) : value);
  return { selectedIntent: JSON.parse(JSON.stringify(match(utterance.split(' ')), flat)) };
}

beforeAll(async () => {
  server = createServer(async (request, response) => {
    const body = await json(request);
    const profile = profileOf(body.utterance);
    faults.push(
      ...schemaFaults('evaluations.ProfileNluRequest', body),
      ...schemaFaults('evaluations.ProfileNluResponse', profile),
    );
    response.statusCode = request.url === PATH ? (statuses.shift() ?? 200) : 404;
    response.end(JSON.stringify(profile));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const ask = [process.execPath, '-e', ASK, '--', `http://127.0.0.1:${server.address().port}`];
  profiler = { ask, skillId: 'my-skill', locale: 'en-US', spacingMs: 1 };
});
afterAll(() => server.close());

beforeEach(() => {
  [statuses, faults, printed] = [[], [], ''];
  jest.spyOn(console, 'log').mockImplementation((text) => (printed += text));
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(() => {
  jest.restoreAllMocks();
  expect(faults).toEqual([]);
});

const phrases = [
  { words: 'Four fives!', context: 'bid 3x4', meaning: 'BID 4x5' },
  { words: 'mumble', context: 'bid 3x4', meaning: 'LIAR' },
  { words: "what's the bid", context: 'bid 3x4', meaning: 'ASK bid' },
];

test("a profile's entities are put as a request has them, after a failed call", async () => {
  statuses = [503];
  const { slots } = await profileWords(profiler, 'four fives');
  expect(slots.face.resolutions.resolutionsPerAuthority[0].values).toEqual([
    { value: { name: 'fives', id: '5' } },
  ]);
});

test('the table and the failed phrases are printed', async () => {
  await profilePhrases(profiler, phrases);
  expect(printed).toContain('| Moves played first time | 1 of 2 (50.0%) |');
  expect(printed).toContain('| Questions answered | 1 of 1 (100.0%) |');
  expect(printed).toContain('| mumble | AMAZON.FallbackIntent | LIAR | DO unclear | missed |');
});

test('a lasting failure ends the run with its reason, and keeps what was answered', async () => {
  statuses = [200, 401, 401, 401, 401];
  await expect(profilePhrases(profiler, phrases)).rejects.toThrow('Amazon said 401');
  expect(printed).toContain('Understanding of 1 of 3 phrases');
});
