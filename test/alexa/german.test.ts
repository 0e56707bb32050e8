import { languageFor } from '../../lambda/languages';
import { missedAmong, suggestedPhrases } from '../support/suggestions';

const { hear } = languageFor('de');
const FOUR_FIVES = { do: 'bid', quantity: 4, face: 5 };

test.each([
  'vier Fünfen',
  'VIER FUENFER',
  'vier funfer',
  '4 5er',
  '4 5-er',
  '4x die 5',
  'vier fünf',
  'ich er höhe auf vier Fünfen',
])('"%s" is four fives, however it is written', (words) => expect(hear(words)).toEqual(FOUR_FIVES));

test('an "ue" that is no umlaut stays, so that "neuen" is not nine', () => {
  expect(hear('neuen Fünfer')).not.toMatchObject({ do: 'bid' });
});

test.each([
  ['nein, vier Fünfen', 'maybe'],
  ['nee sorry, vier Fünfen', 'maybe'],
  ['Entschuldigung, nein, vier Fünfen', 'maybe'],
  ['nein warte, vier Fünfen', 'maybe'],
  ['ach nee, doch lieber vier Fünfen', 'maybe'],
  ['nicht vier Vieren, sondern vier Fünfen', 'maybe'],
  ['ich meinte vier Fünfen', 'surely'],
  ['halt, nein, ich hab vier Fünfen gesagt', 'surely'],
  ['du hast dich verhört, vier Fünfen', 'surely'],
  ['vier Vieren, nein, vier Fünfen', undefined],
])('"%s" corrects the last turn: %s', (words, corrects) => {
  expect(hear(words)).toEqual({ ...FOUR_FIVES, corrects });
});

test.each([
  ['keine', { do: 'number', number: 0 }],
  ['eine', { do: 'number', number: 1 }],
  ['wir haben zusammen drei', { do: 'number', number: 3, phrasing: 'have' }],
  ['niemand hat eine', { do: 'number', number: 0, phrasing: 'have' }],
  ['nein sorry, drei', { do: 'number', number: 3, phrasing: 'correction' }],
  ['wir haben uns verzählt, es waren vier', { do: 'number', number: 4, phrasing: 'recount' }],
  ['nein, es gibt keine', { do: 'number', number: 0, phrasing: 'recount' }],
  ['nein, niemand hat eine', { do: 'number', number: 0, phrasing: 'recount' }],
  ['nein, keine Fünfen', { do: 'number', number: 0, phrasing: 'correction' }],
  ['nein, ich habe keine', { shares: [{ of: 'me', count: 0 }], corrects: 'surely' }],
  ['ich hab auch eine', { shares: [{ of: 'me', count: 1 }] }],
  ['bei Blau sind es zwei', { shares: [{ of: 'blue', count: 2 }] }],
  [
    'Rot hat keine Vier, aber ein Ass',
    {
      shares: [
        { count: 0, face: 4 },
        { count: 1, face: 1 },
      ],
    },
  ],
  [
    'Rot zwei, Grün eine',
    {
      shares: [
        { of: 'red', count: 2 },
        { of: 'green', count: 1 },
      ],
    },
  ],
  ['wir haben zwei Kinder', { do: 'unclear' }],
  ['Grün geht zuerst', { do: 'unclear' }],
])('with real dice, "%s" is %j', (words, command) => {
  expect(hear(words)).toMatchObject(command);
});

test.each([
  ['wir spielen mit Jokern', { do: 'set', changes: { set: 'wild' } }],
  ['spielen wir doch mit Jokern', { do: 'set', changes: { set: 'wild' } }],
  ['spielen wir mit Jokern', { do: 'ask', topic: 'wilds' }],
  ['du lügst', { do: 'call', call: 'liar' }],
  ['lügt die Krähe', { do: 'quiz', name: 'crow' }],
])('the place of the verb tells what "%s" is', (words, command) => {
  expect(hear(words)).toMatchObject(command);
});

test.each([
  'ich sag jetzt nicht vier Fünfen',
  'ich sag nicht so schnell Lüge',
  'ich würde nicht so gern vier Fünfen',
  'ich würd ja anzweifeln, aber ich trau mich nicht',
  'jetzt noch nicht aufdecken',
  'lieber nicht vier Fünfen',
  'nie im Leben sag ich Lüge',
  'ich will nicht Calza',
  'keine Würfelreise',
  'lösche alle Fotos',
])('no chatter hides the rest of "%s"', (words) => expect(hear(words)).toEqual({ do: 'unclear' }));

test('every phrase that the host suggests is understood, without a question back', () => {
  const phrases = suggestedPhrases(
    'de',
    /\b(?:sag|sagen|etwa so|(?:Sag|Frag|sag) (?:zum Beispiel|etwa|dazu)): ([^.'`$]+)[.']/g,
    /, (?:oder: )?/,
  );
  // These only lead in to a phrase, or go on from one.
  for (const words of phrases)
    if (/^(Alexa|Wechsle zu|(und )?dann .*)$/.test(words)) phrases.delete(words);
  expect(phrases.size).toBeGreaterThan(20);
  expect(missedAmong('de', phrases)).toEqual([]);
});
