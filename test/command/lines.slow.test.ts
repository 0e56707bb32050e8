import { Readable } from 'node:stream';
import { linesOf, MAX_LINE_LENGTH } from '../../simulator/lines';
import { position } from '../support/players';
import { jsonLines, useCommand } from './processes';

const { folder, file, run, start } = useCommand();
const atTable = () => ['--data', folder(), '--position', file(position('12446 23356', '1:3x4'))];

test.concurrent('a JSON line has the promised shape', async () => {
  const [opening, called] = jsonLines((await run(['--json', ...atTable()], 'liar\n')).stdout);
  const bids = [{ seat: 1, quantity: 3, face: 4 }];
  const ssml = { type: 'SSML', ssml: expect.stringMatching(/^<speak>/) };
  expect(opening).toEqual({
    intent: 'LaunchRequest',
    speech: expect.stringMatching(/^[^<]*Fox bid three fours[^<]*\?$/),
    response: { outputSpeech: ssml, reprompt: { outputSpeech: ssml }, shouldEndSession: false },
    settings: expect.objectContaining({ rules: opening.table.rules, sounds: true }),
    player: { name: null, rating: null, daily: null, club: null },
    table: {
      mode: 'own',
      rules: { set: 'classic', palifico: false, calza: false, dice: 5 },
      round: 1,
      palificoRound: false,
      turn: 0,
      seats: ['you', 'Fox'].map((name) => ({ name, dice: 5 })),
      hand: [1, 2, 4, 4, 6],
      bids,
      showdowns: [],
      winner: null,
    },
  });
  expect(called.intent).toBe('LiarIntent');
  const { hands } = position('12446 23356');
  expect(called.table.showdowns).toEqual([
    { round: 1, palificoRound: false, bids, call: 'liar', caller: 0, hands, count: 2, loser: 1 },
  ]);
});

test.concurrent(
  'every line gets exactly one JSON line, whatever it holds and however it ends',
  async () => {
    const script = [
      ['\uFEFFmy dice\r\n', expect.stringMatching(/Intent$/), /two fours/],
      ['\r\n', null, /three fours.*\?$/],
      ['   \n', null, /^$/],
      ['liar\n', null, /^$/],
      ['\n', null, /^$/],
      ['Alexa, open Liar’s Dice\n', 'LaunchRequest', /three fours/],
      [`${'liar '.repeat(100_000)}\n`, null, /^$/],
      ['\u0000\u001b[31m🎲 "}\u2028\\\n', expect.any(String), /three fours/],
      ['stop\n', 'AMAZON.StopIntent', /Goodbye/],
      ["alexa, tell liar's dice liar", 'LiarIntent', /You were right/],
    ];
    const input = script.map(([line]) => line).join('');
    const { status, stdout, stderr } = await run(['--json', ...atTable()], input);
    const [opening, ...replies] = jsonLines(stdout);
    expect(replies).toEqual(
      script.map(([, intent, speech], index) => ({
        intent,
        speech: expect.stringMatching(speech),
        settings: opening.settings,
        player: opening.player,
        response: intent && expect.any(Object),
        table: index < script.length - 1 ? opening.table : expect.objectContaining({ round: 2 }),
      })),
    );
    expect(stderr).toMatch(/^That is too long[^\n]*\n$/);
    expect(status).toBe(0);
  },
);

test.concurrent('piped without --json it prints a plain transcript', async () => {
  const { stdout, stderr } = await run(atTable(), 'four fours\nstop\n');
  expect(stdout).toMatch(/^Host {3}.*\n> four fours\nHost {3}Four fours\..*\nFox {4}\w/);
  expect(stdout).toMatch(/Goodbye\.\n\(The session is closed.*\n$/);
  expect(stderr).toBe('');
});

test.concurrent('a reader that leaves early causes no stack trace', async () => {
  const { child, read, closed, stderr } = start(['--json', ...atTable()]);
  await read();
  child.stdout.destroy();
  child.stdin.write('my dice\n');
  await closed;
  expect(await stderr).toBe('');
});

test.concurrent('`settings` changes with a preference, and not with play', async () => {
  const { stdout } = await run(['--json', ...atTable()], 'liar\nhint\nslower\nmy dice\n');
  const [opening, called, hinted, slowed, asked] = jsonLines(stdout).map((line) => line.settings);
  expect([called, hinted]).toEqual([opening, opening]);
  expect([slowed, asked]).toEqual(Array(2).fill({ ...opening, pace: -1 }));
});

test('lines are cut across chunks, however they end', async () => {
  const chunks = ['a', 'b\r', '', '\n\nc\rd\r\r\n', 'last'];
  const lines = await Readable.from(linesOf(Readable.from(chunks))).toArray();
  expect(lines).toEqual(['ab', '', 'c', 'd', 'last']);
});

test('an endless line is given up at the limit, and the next one is whole', async () => {
  let megabytes = 0;
  async function* chunks() {
    while (megabytes++ < 1000) yield 'x'.repeat(MAX_LINE_LENGTH);
    yield '\nnext';
  }
  const seen = [];
  for await (const { length } of linesOf(chunks())) seen.push([length, megabytes]);
  expect(seen).toEqual([
    [MAX_LINE_LENGTH + 1, 2],
    ['next'.length, 1001],
  ]);
});
