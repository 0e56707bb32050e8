import { transcribe } from '../../simulator/hearing';
import { createMatcher } from '../../simulator/matcher';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

test.each([
  ['Four FIVES!', 'four fives'],
  ["4 5's", "4 5's"],
  ['45s', '45s'],
  ['4:05', '4:05'],
  ['um, I don’t believe you', "um i don't believe you"],
  ['¿Cuántos dados?', 'cuántos dados'],
  ['Fünf Dreien, Lügner!', 'fünf dreien lügner'],
])('"%s" is written as "%s", with nothing tidied', (text, written) => {
  expect(transcribe(text).join(' ')).toBe(written);
});

test('the matcher knows only its model', () => {
  const slots = [{ name: 'leaf', type: 'LEAF' }];
  const model = {
    invocationName: 'tea',
    intents: [{ name: 'Brew', slots, samples: ['brew {leaf}'] }],
    types: [
      { name: 'LEAF', values: [{ id: 'g', name: { value: 'green', synonyms: ['sencha'] } }] },
    ],
  };
  const { match } = createMatcher(model, []);
  const { resolutions } = match(['brew', 'sencha']).slots.leaf;
  expect(resolutions.resolutionsPerAuthority[0].values[0].value.id).toBe('g');
  expect(match(['liar']).name).toBe('AMAZON.FallbackIntent');
});

test('a closed session hears only its invocation', async () => {
  const player = newPlayer();
  await player.sitAt(position('12446 23356', '1:3x4'));
  await player.say('exit');
  for (const words of ['liar', "open liar's dice", 'alexa, liar', "alexa, open liar's poker", '']) {
    expect(await player.device.say(words)).toMatchObject({ intent: null, response: null });
  }
  expect((await player.device.say('Alexa, open Liars Dice.')).intent).toBe('LaunchRequest');
});

test.each(['open', 'launch', 'start', 'play', 'resume'])(
  '"Alexa, %s ..." opens it',
  async (verb) => {
    const { intent } = await newPlayer().device.say(`Hey Alexa, ${verb} Liar's Dice`);
    expect(intent).toBe('LaunchRequest');
  },
);

describe('a line that starts with {', () => {
  const slots = { quantity: { value: '4' }, face: { value: 'fives' } };
  const line = JSON.stringify({ name: 'BidIntent', slots });

  test('is sent as it is, as the first request of a session if need be', async () => {
    const player = newPlayer({ json: true });
    await player.sitAt(position('12556 23355', '1:3x4'));
    await player.say('exit');
    expect((await player.device.say(line.padEnd(16_384))).intent).toBe('BidIntent');
    const table = await player.table();
    expect((table.showdowns[0] ?? table).bids[1]).toEqual({ seat: 0, quantity: 4, face: 5 });
  });

  test.each([
    ['bad JSON', '{"name":'],
    ['no name', '{"slots":{}}'],
    ['more than 16 KB', line.padEnd(16_385)],
  ])('is refused with a reason for %s', async (_, bad) => {
    const exchange = await newPlayer({ json: true }).device.say(bad);
    expect(exchange).toMatchObject({ intent: null, notice: expect.any(String) });
  });
});
