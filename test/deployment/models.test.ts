import { readFileSync } from 'node:fs';
import { LOCALES, modelPath } from '../../simulator/model';
import { RULES } from './model-lint';
import { schemaFaults } from './smapi-schema';

const TYPE = 'interactionModel.InteractionModelData';
const files = new Set(LOCALES.map((locale) => readFileSync(modelPath(locale), 'utf8')));
const models = [...files].map((file) => JSON.parse(file));

test("every model fits Amazon's schema", () => {
  expect(models.flatMap((model) => schemaFaults(TYPE, model))).toEqual([]);
});

test('the schema objects to a model whose intents are not a list', () => {
  const languageModel = { ...models[0].interactionModel.languageModel, intents: 'none' };
  expect(schemaFaults(TYPE, { interactionModel: { languageModel } }).join()).toMatch(/intents/);
});

test.each(Object.entries(RULES))('%s', (_, rule) => {
  expect(models.flatMap((model) => rule(model.interactionModel.languageModel))).toEqual([]);
});

describe('the lint', () => {
  const sound = () => ({
    intents: [
      { name: 'BidIntent', slots: [{ name: 'face', type: 'FACE' }], samples: ["it's {face}"] },
      ...['Stop', 'Cancel', 'Help', 'NavigateHome'].map((name) => ({
        name: `AMAZON.${name}Intent`,
        samples: [],
      })),
    ],
    types: [{ name: 'FACE', values: [{ id: '1', name: { value: 'ones', synonyms: ['aces'] } }] }],
  });
  const sample = (words) => (model) => model.intents[0].samples.push(words);
  const value = (id, words) => (model) =>
    model.types[0].values.push({ id, name: { value: words } });
  const broken = (model) => Object.keys(RULES).filter((rule) => RULES[rule](model).length > 0);

  test.each([
    ['a digit in a name', (model) => (model.intents[0].name = 'Bid2'), /^names/],
    ['a missing built-in', (model) => model.intents.pop(), /required/],
    ['a digit in a sample', sample('4 {face}'), /^samples hold/],
    ['punctuation', sample('no, {face}'), /^samples hold/],
    ['a slot joined to a word', sample('{face}s'), /^samples hold/],
    ['a repeat', (model) => model.intents.push({ ...model.intents[0], name: 'B' }), /no sample/],
    ['an undeclared slot', sample('{quantity} dice'), /^slots are/],
    ['an unused slot', (model) => (model.intents[0].samples = ['bid']), /^slots are/],
    ['one slot twice', sample('{face} or {face}'), /^slots are/],
    ['an undeclared type', (model) => model.types.pop(), /^types are/],
    ['a symbol in a value', value('2', 'twos & threes'), /^slot values/],
    ['a phrase under two ids', value('2', 'aces'), /^no phrase/],
    ['an id twice', value('1', 'singles'), /^no phrase/],
    ['a long value', value('2', 'o'.repeat(141)), /size limits/],
  ])('catches %s', (_, spoil, rule) => {
    const model = sound();
    spoil(model);
    expect(broken(model)).toEqual([expect.stringMatching(rule)]);
  });
});
