import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { phraseKey, transcribe } from '../../simulator/hearing';
import { loadModel, LOCALES, recognitionFor } from '../../simulator/model';
import { withListings } from '../../tools/deploy/listings';
import { useDynamo } from '../support/players';
import { schemaFaults } from './smapi-schema';

const source = readFileSync('skill-package/skill.json', 'utf8');
const { publishingInformation, privacyAndCompliance, permissions, apis } =
  JSON.parse(source).manifest;
const listings = Object.values(publishingInformation.locales);
const unique = (pick) => [...new Set(listings.flatMap(pick))];
const quoted = (text) => [...text.matchAll(/["„“«]([^"“”»]+)["“”»]/g)].map(([, words]) => words);
/** The lowest raise is offered before it is played, and the deal decides who bids first. */
const EXPECTED = { 'bid the minimum': 'confirmMove', liar: 'noBid' };
const plain = (words) => phraseKey(transcribe(words));
const { newPlayer } = useDynamo();

function manifestFaults(text) {
  const envelope = JSON.parse(text);
  return [
    ...schemaFaults('Manifest.SkillManifestEnvelope', envelope),
    ...envelope.manifest.apis.custom.interfaces.flatMap((declared) =>
      schemaFaults('Manifest.AlexaPresentationAplInterface', declared),
    ),
  ];
}

/** What went amiss when a new player said these lines. */
async function stumbles(locale, ...lines) {
  const player = newPlayer({ locale, model: loadModel(locale) });
  for (const line of lines) await player.say(line);
  return lines
    .map((line, index) => ({ line, outcome: 'unheard', ...player.logs[index] }))
    .filter(({ outcome }) => outcome !== 'ok')
    .filter(({ line, reason }) => !(line in EXPECTED) || reason !== EXPECTED[line]);
}

/** Whether words are exactly one of the samples, with listed values in its slots. */
function isSample(model, words) {
  const phrases = new Map(
    model.types.map(({ name, values }) => [
      name,
      values.flatMap((value) => [value.name.value, ...(value.name.synonyms ?? [])].map(plain)),
    ]),
  );
  const fits = (rest, [token, ...tokens], slots) => {
    if (!token) return rest === '';
    const options = phrases.get(slots.find(({ name }) => token === `{${name}}`)?.type) ?? [
      plain(token),
    ];
    return options.some(
      (option) =>
        rest.startsWith(`${option} `) && fits(rest.slice(option.length + 1), tokens, slots),
    );
  };
  return model.intents.some(({ samples, slots = [] }) =>
    samples.some((sample) => fits(`${words} `, sample.split(' '), slots)),
  );
}

test("the manifest fits Amazon's schema", () => {
  expect(manifestFaults(source)).toEqual([]);
});

test.each([
  ['"summary": "', `"summary": "${'very '.repeat(32)}`, /summary/],
  ['"isChildDirected": false', '"isChildDirected": "no"', /isChildDirected/],
  ['"ROUND"', '"OVAL"', /shape/],
])('the schema objects to a spoilt %s', (right, wrong, fault) => {
  expect(manifestFaults(source.replace(right, wrong)).join()).toMatch(fault);
});

test('the listings are up to date: if not, run `npm run listings`', () => {
  expect(JSON.parse(source)).toEqual(JSON.parse(withListings(source)));
});

test('every locale has a listing, a privacy entry and a model', () => {
  const models = readdirSync('skill-package/interactionModels/custom');
  const expected = LOCALES.toSorted();
  expect(Object.keys(publishingInformation.locales).sort()).toEqual(expected);
  expect(Object.keys(privacyAndCompliance.locales).sort()).toEqual(expected);
  expect(models.sort()).toEqual(expected.map((locale) => `${locale}.json`));
});

test('the manifest asks for the person id alone, and owns up to keeping names', () => {
  expect(permissions).toEqual([{ name: 'alexa::person_id:read' }]);
  expect(privacyAndCompliance.usesPersonalInfo).toBe(true);
});

test.each(LANGUAGE_CODES)('the privacy note in %s quotes the words that erase', (code) => {
  const note = readFileSync(`docs/privacy${code === 'en' ? '' : `.${code}`}.md`, 'utf8');
  const { hear, labels } = languageFor(code);
  expect(quoted(note).map((words) => hear(words))).toContainEqual(hear(labels.phrases.erase[1]));
});

test.each([
  [480, 480, 'ROUND'],
  [960, 480, 'RECTANGLE'],
  [1280, 800, 'RECTANGLE'],
])('the screen is declared for %i by %i', (width, height, shape) => {
  const apl = apis.custom.interfaces.find(({ type }) => type === 'ALEXA_PRESENTATION_APL');
  const fitting = apl.supportedViewports
    .filter(({ minWidth, maxWidth }) => minWidth <= width && width <= maxWidth)
    .filter(({ minHeight, maxHeight }) => minHeight <= height && height <= maxHeight);
  expect(fitting).toMatchObject([{ shape }]);
});

test.each([
  ['smallIconUri', 108],
  ['largeIconUri', 512],
])('%s is a PNG, %i pixels square', (key, size) => {
  for (const uri of unique((listing) => listing[key])) {
    const png = readFileSync(uri.replace('file://', 'skill-package/'));
    const header = [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
    expect(header).toEqual(['PNG', size, size]);
  }
});

describe.each(LANGUAGE_CODES)('the listing in %s', (code) => {
  const { locales, invocationName, connecting } = recognitionFor(code);
  const [locale] = locales;
  const { examplePhrases, description } = publishingInformation.locales[locale];
  const [opening, ...oneShots] = examplePhrases;
  const requestIn = (phrase) =>
    plain(phrase).split(plain(invocationName))[1].trim().replace(connecting, '');

  test('has an example that only opens the skill, and others that end in a sample', () => {
    expect(requestIn(opening)).toBe('');
    const model = loadModel(locale);
    expect(oneShots.filter((phrase) => !isSample(model, requestIn(phrase)))).toEqual([]);
  });

  test('says how to open the skill', () => {
    expect(quoted(description)).toContain(opening);
  });

  test.each(examplePhrases)('has "%s", which works for a new player', async (phrase) => {
    expect(await stumbles(locale, phrase)).toEqual([]);
  });

  test.each(quoted(description))('quotes "%s", which is understood in a game', async (words) => {
    const [, yes] = languageFor(code).labels.phrases.yes;
    // At the first turn there may be no bid to call or undo.
    const amiss = await stumbles(locale, opening, yes, words);
    expect(amiss.filter(({ outcome }) => outcome !== 'refusal')).toEqual([]);
  });
});

test('a phrase that fails for a new player is noticed', async () => {
  expect(isSample(loadModel('en-US'), 'teach me to juggle')).toBe(false);
  expect(await stumbles('en-US', "Alexa, tell Liar's Dice four fives")).toMatchObject([
    { outcome: 'refusal' },
  ]);
  expect(await stumbles('en-US', 'Alexa, open Lying Dice')).toMatchObject([{ outcome: 'unheard' }]);
});

test('the testing instructions can be followed to the letter', async () => {
  const lines = quoted(publishingInformation.testingInstructions);
  expect(lines.length).toBeGreaterThan(10);
  expect(await stumbles('en-US', ...lines)).toEqual([]);
});
