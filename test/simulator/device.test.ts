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
