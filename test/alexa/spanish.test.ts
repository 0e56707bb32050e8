import { languageFor } from '../../lambda/languages';
import { missedAmong, suggestedPhrases } from '../support/suggestions';

const { hear } = languageFor('es');

test.each([
  ['cuatro cincos', 4, 5],
  ['CUATRO QUINAS', 4, 5],
  ['4 5', 4, 5],
  ['¡Dos trenes!', 2, 3],
  ['un as', 1, 1],
  ['dieciséis seises', 16, 6],
  ['dieciseis seises', 16, 6],
])('"%s" is a bid, however it is written', (words, quantity, face) => {
  expect(hear(words)).toEqual({ do: 'bid', quantity, face });
});

test.each([
  ['dudo', { do: 'call', call: 'liar' }],
  ['juguemos al dudo', { do: 'set', changes: { set: 'dudo' } }],
  ['qué es el dudo', { do: 'define' }],
])('"dudo" is the call or the rule set, as the words round it show: "%s"', (words, command) => {
  expect(hear(words)).toMatchObject(command);
});

test.each(['dudó', 'dudo que llueva', 'calzo un 42', 'por poquito y digo cinco doses'])(
  '"%s" is no move',
  (words) => expect(['bid', 'call']).not.toContain(hear(words).do),
);

test('every phrase that the host suggests is understood, without a question back', () => {
  const phrases = suggestedPhrases(
    'es',
    /\b(?:[Dd]i|[Dd]igan|decir|[Pp]regunta): (?!Alexa)([^.'`$]+)[.']/g,
    /[,;] (?:o:? )?/,
  );
  expect(phrases.size).toBeGreaterThan(10);
  expect(missedAmong('es', phrases)).toEqual([]);
});
