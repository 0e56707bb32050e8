import { languageFor } from '../../lambda/languages';
import { changesSomething } from '../../tools/trials/phrases';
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

test.each([
  'ella dudó',
  'dudo que llueva',
  'calzo un 42',
  'unos cinco',
  'por poquito y digo cinco doses',
])('"%s" is no move', (words) => expect(['bid', 'call']).not.toContain(hear(words).do));

test.each([
  ['vas de farol', { do: 'quiz', mayCall: true }],
  ['Cuervo va de farol', { do: 'call', call: 'liar' }],
  ['no tengo dos', { do: 'number', number: 2, doubtful: true }],
  ['no hay cuatro', { do: 'number', number: 4, doubtful: true }],
  ['no tengo ninguno', { do: 'shares', shares: [{ of: 'me', count: 0 }] }],
  ['no he dicho tres seises', { do: 'bid', face: 6, corrects: 'surely', doubtful: true }],
  ['no dudo', { do: 'raise' }],
  ['si dudo', { do: 'call', doubtful: true }],
  ['fue un error', { do: 'ask', topic: 'lastMove' }],
  ['abre dados mentirosos', { do: 'resume' }],
])('"%s" has two readings, and costs no die by the wrong one', (words, command) => {
  expect(hear(words)).toMatchObject(command);
});

test.each([
  '4 8 2 0 1 9 0 7',
  '48201907',
  'cuarenta y ocho veinte diecinueve cero siete',
  'cuatro mil ochocientos veinte uno nueve cero siete',
])('a code is the same however it is said: "%s"', (code) => {
  expect(hear(`unirme al club ${code}`)).toEqual({ do: 'joinClub', digits: '48201907' });
});

test.each(['Álex', 'José', 'Begoña', 'Ana', 'Simón'])('%s keeps its accents as a name', (name) => {
  expect(hear(`llámame ${name}`)).toEqual({ do: 'callMe', name });
  expect(hear(name)).toEqual({ do: 'word', name });
});

test('every phrase that the host suggests is understood, without a question back', () => {
  const phrases = suggestedPhrases(
    'es',
    /\b(?:[Dd]i|[Dd]igan|decir|[Pp]regunta): (?!Alexa)([^.'`$]+)[.']/g,
    /, y .*|[,;] (?:o:? )?/,
  );
  // These only lead in to a phrase, or are what is left of a sentence.
  for (const words of ['cambia a', '']) phrases.delete(words);
  expect(phrases.size).toBeGreaterThan(10);
  expect(missedAmong('es', phrases)).toEqual([]);
});

test.each([
  ['abro con dos cuatros no mejor tres cuatros', { do: 'bid', quantity: 3, face: 4 }],
  ['digo cuatro cincos no cuatro seises', { do: 'bid', quantity: 4, face: 6 }],
  ['cuatro cincos no seises', { do: 'bid', quantity: 4, face: 6 }],
  ['dije cuatro cincos no cuatro seises', { do: 'bid', quantity: 4, face: 5 }],
  ['cuatro cincos no seis', { do: 'bid', doubtful: true }],
  ['sigo en cincos y subo a dos', { do: 'bid', quantity: 2, face: 5 }],
  ['sigo en cincos y subo dos', { do: 'relative', more: 2, face: 5 }],
  ['uno más pero de seises', { do: 'relative', more: 1, face: 6 }],
])('a bid said in two parts is the one that was meant: "%s"', (words, command) => {
  expect(hear(words)).toMatchObject(command);
});

test.each([
  ['no, no hay ninguno', { do: 'number', number: 0, phrasing: 'recount' }],
  ['no, no hay cincos', { do: 'number', number: 0, phrasing: 'recount', face: 5 }],
  ['no, no tengo ninguno', { do: 'shares', shares: [{ count: 0 }], corrects: 'surely' }],
  ['no, no tengo cincos', { do: 'shares', shares: [{ count: 0, face: 5 }], corrects: 'surely' }],
  ['no hay ninguno', { do: 'number', number: 0, phrasing: 'have' }],
])('a count of none is a correction when it has a no of its own: "%s"', (words, command) => {
  expect(hear(words)).toMatchObject(command);
});

test('a zero before a bare face is no bid, but may be part of a code', () => {
  expect(hear('cero seis')).toEqual({ do: 'unclear' });
  expect(hear('el código es 4 8 2 0 1 9 0 6')).toEqual({ do: 'joinClub', digits: '48201906' });
});

test.each([
  'mentiroso anoche saliste sin permiso',
  'mentira eso lo manchó el fontanero',
  'eres un mentiroso gonzalo',
  'siete cincos pero dos son míos',
])('a move that runs on into something else is not played: "%s"', (words) => {
  expect(changesSomething(hear(words))).toBe(false);
});
