import { hear, phraseKey } from '../../simulator/hearing';
import { createMatcher } from '../../simulator/matcher';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

test.each([
  ['Four FIVES!', '4 fives'],
  ["4 5's", '4 fives'],
  ['forty-five', '45'],
  ['45s', '45'],
  ['a hundred and six', '106'],
  ['twenty fives', '20 fives'],
  ['4:05', '4:05'],
  ['I don’t believe you', 'i do not believe you'],
  ['whats the bid?', 'what is the bid'],
])('"%s" is heard as "%s"', (text, heard) => {
  expect(phraseKey(hear(text))).toBe(heard);
});

test('the matcher knows only its model', () => {
  const match = createMatcher({
    invocationName: 'tea',
    intents: [{ name: 'Brew', slots: [{ name: 'leaf', type: 'LEAF' }], samples: ['brew {leaf}'] }],
    types: [
      { name: 'LEAF', values: [{ id: 'g', name: { value: 'green', synonyms: ['sencha'] } }] },
    ],
  });
  const resolution = (text) => match(hear(text)).slots.leaf.resolutions.resolutionsPerAuthority[0];
  expect(resolution('um, brew sencha please').values[0].value.id).toBe('g');
  expect(resolution('brew old socks').status.code).toBe('ER_SUCCESS_NO_MATCH');
  expect(match(hear('liar')).name).toBe('AMAZON.FallbackIntent');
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
