import { castVoices, pitchOf } from '../../simulator/web/page/speech/casting';

const accents = { fox: 'en-GB', crow: 'en-US', tiger: 'en-IN' };
const ENGLISH = { locale: 'en-US', accents };
const voices = (...langs) =>
  langs.map((lang, index) => ({ name: `v${index}`, lang, default: false }));

test('with nine English voices nobody shares, and accents are kept where they can be', () => {
  const cast = castVoices(
    voices('de-DE', 'en_IN', 'en-GB', 'en-AU', ...Array(6).fill('en-US')),
    ENGLISH,
  );
  expect(new Set(cast.values()).size).toBe(9);
  expect(['host', 'fox', 'crow'].map((who) => cast.get(who).lang)).toEqual([
    'en-US',
    'en-GB',
    'en-US',
  ]);
  expect(cast.get('tiger').lang).toBe('en_IN');
});

test('with one usable voice, pitch tells the speakers apart', () => {
  const bells = { name: 'Bells', lang: 'en-US', default: false };
  const cast = castVoices([bells, ...voices('en-GB', 'fr-FR')], ENGLISH);
  expect(new Set([...cast.values()].map(({ name }) => name))).toEqual(new Set(['v0']));
  expect(new Set([...cast.keys()].map((speaker) => pitchOf({ speaker, pitch: 1 }))).size).toBe(9);
});

test("a pitch in the skill's speech is the one that is played", () => {
  expect(pitchOf({ speaker: 'crow', pitch: 0.85 })).toBe(0.85);
});

test('only voices of the language being played are cast', () => {
  const cast = castVoices(voices('en-US', 'de-AT', 'de-DE'), { locale: 'de-DE', accents: {} });
  expect(cast.get('host').lang).toBe('de-DE');
  expect(new Set([...cast.values()].map(({ lang }) => lang))).toEqual(new Set(['de-DE', 'de-AT']));
});
