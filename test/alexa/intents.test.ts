import { readIntent } from '../../lambda/alexa/intents';
import { languageFor } from '../../lambda/languages';
import { resolved } from '../../simulator/matcher';
import { plainText } from '../../simulator/ssml';
import { model, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const read = (name, slots?) => readIntent({ name, slots }, languageFor('en-US'));
const said = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { name, value }]));
const ids = (...all) =>
  resolved(
    'ER_SUCCESS_MATCH',
    all.map((id) => ({ id, name: id })),
  );
const FOUR_FIVES = { do: 'bid', quantity: 4, face: 5 };

describe('a bid comes from its words', () => {
  const quantity = { name: 'quantity', value: '4' };

  test.each([
    ['no resolutions', { value: 'fives' }],
    ['a timeout', { value: 'FIVES', resolutions: resolved('ER_ERROR_TIMEOUT') }],
    ['the wrong id first', { value: "5's", resolutions: ids('2', '5') }],
    ['only the wrong id', { value: 'fives', resolutions: ids('2') }],
    ['an id and no words', { resolutions: ids('5') }],
  ])('with %s', (_, face) => {
    expect(read('BidIntent', { quantity, face })).toEqual(FOUR_FIVES);
  });

  test.each([
    ['BidIntent', { face: 'four fives' }],
    ['BidIntent', { quantity: '4', face: 'fives please fox' }],
    ['LiarIntent', { call: 'four fives' }],
    ['WordsIntent', { words: '4 5s' }],
  ])('in %s %j', (name, values) => {
    expect(read(name, said(values))).toEqual(FOUR_FIVES);
  });

  test('and not from a choice of ids', () => {
    const face = { resolutions: ids('2', '5') };
    expect(read('BidIntent', { quantity, face })).toMatchObject({ do: 'number', number: 4 });
  });
});

test('a call is checked against its words, if it has any', () => {
  expect(read('LiarIntent')).toEqual({ do: 'call', call: 'liar' });
  expect(read('LiarIntent', said({ call: 'spot on' }))).toEqual({ do: 'call', call: 'calza' });
  expect(read('LiarIntent', said({ call: "i'll call my friend" }))).toEqual({ do: 'unclear' });
});

test.each([
  ['CallWordIntent', { call: 'liar' }],
  ['BidIntent', { quantity: '4', face: 'fives', tail: 'no wait' }],
  ['BidIntent', { quantityWords: 'a couple of', face: 'fives' }],
  ['LiarIntent', { words: 'not yet' }],
  ['WordsIntent', { call: 'liar' }],
])('%s %j, which the model lacks, is a miss', (name, values) => {
  expect(read(name, said(values))).toEqual({ do: 'unclear' });
});

describe('junk in every slot', () => {
  const MARKUP = '</speak><audio src="x"/>&amp;<b>';
  const JUNK = {
    nothing: {},
    '?': { value: '?' },
    'kitchen talk': { value: 'cups of flour', resolutions: ids('5') },
    'a huge number': { value: '9'.repeat(5000) },
    markup: { value: MARKUP, resolutions: ids(MARKUP) },
    'the wrong type': { value: { length: 1 }, resolutions: { resolutionsPerAuthority: [{}] } },
  };
  const intents = [
    ...model.intents.map(({ name, slots = [] }) => [name, slots.map((slot) => slot.name)]),
    ['NoSuchIntent', ['words']],
    ['constructor', ['words']],
  ].filter(([, slots]) => slots.length > 0);

  test.each(Object.entries(JUNK))('%s makes no move and is not said back', async (_, junk) => {
    const player = newPlayer();
    await player.sitAt(position('12446 55555 12355', '2:1x2'));
    const before = await player.table();
    for (const [name, names] of intents) {
      // With no words, it means what the contract says.
      if (name === 'LiarIntent' && !junk.value) continue;
      const slots = Object.fromEntries(names.map((slot) => [slot, { name: slot, ...junk }]));
      const { cues } = await player.device.send({ type: 'IntentRequest', intent: { name, slots } });
      expect(`${name}: ${plainText(cues)}`).not.toMatch(/audio|9999|flour|went wrong/);
      expect([name, await player.table()]).toEqual([name, before]);
    }
  });
});
