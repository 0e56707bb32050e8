import { readFileSync } from 'node:fs';
import { readIntent } from '../../lambda/alexa/intents';
import { CHARACTERS } from '../../lambda/bots/cast';
import { COLOURS } from '../../lambda/match/names';
import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { phraseKey, transcribe } from '../../simulator/hearing';
import { createMatcher } from '../../simulator/matcher';
import { loadModel, LOCALES, modelPath, recognitionFor } from '../../simulator/model';
import { interactionModel } from '../../tools/model/interaction-model';
import { expand } from '../../tools/model/samples';

test.each(LOCALES)('the %s model is the generated one (run `npm run models`)', (locale) => {
  const committed = JSON.parse(readFileSync(modelPath(locale), 'utf8'));
  expect(committed).toEqual(interactionModel(recognitionFor(locale)));
  expect(JSON.stringify(committed).length).toBeLessThan(150_000);
});

test.each(LANGUAGE_CODES)('no two slots of the %s model touch, but quantity and face', (code) => {
  const { intents } = loadModel(recognitionFor(code).locales[0]);
  const samples = intents.flatMap((intent) => intent.samples);
  const touching = samples.filter((words) =>
    /\} \{/.test(words.replace('{quantity} {face}', '{}')),
  );
  expect(touching).toEqual([]);
});

test.each(LOCALES)('the %s model names no brand', (locale) => {
  expect(readFileSync(modelPath(locale), 'utf8')).not.toMatch(/perudo/i);
});

test('the English model holds none of the oaths that the parser knows', () => {
  const oaths = /fuck|shit|crap|bollock|bastard|bitch|\b(arse|ass|damn|hell|bugger|sex|bloody)\b/;
  expect(readFileSync(modelPath('en-US'), 'utf8')).not.toMatch(oaths);
});

test('samples expand to each phrase once', () => {
  expect(expand('a (b|c [d])|e\n[a] b')).toEqual(['a b', 'a c', 'a c d', 'e', 'b']);
  expect(() => expand('a (b')).toThrow('Unbalanced');
});

describe.each(LANGUAGE_CODES)('the %s model and parser agree', (code) => {
  const { plainIntents, faces, bids, notBids, calls, numbers } = recognitionFor(code);
  const language = languageFor(code);
  const filled = (samples, face) =>
    expand(samples).map((sample) => sample.replace('{quantity}', '4').replace('{face}', face));
  const [fives] = expand(faces[5]);

  test('on what the intents without slots mean', () => {
    const differing = Object.entries({ ...plainIntents, ...storeIntents }).flatMap(
      ([name, samples]) => {
        const meant = JSON.stringify(readIntent({ name }, language));
        return expand(samples).filter((words) => JSON.stringify(language.hear(words)) !== meant);
      },
    );
    expect(differing).toEqual([]);
  });

  test('on every word for a face, and every number', () => {
    for (const [face, samples] of Object.entries(faces)) {
      for (const word of expand(samples)) {
        expect([word, language.hear(`4 ${word}`)]).toMatchObject([
          word,
          { do: 'bid', quantity: 4, face: Number(face) },
        ]);
      }
    }
    for (let quantity = 2; quantity <= 30; quantity++) {
      expect(language.hear(`${numbers[quantity]} ${fives}`)).toMatchObject({ quantity, face: 5 });
    }
  });

  test('that the words round a bid, which never arrive, add nothing to it', () => {
    for (const words of filled(bids, fives)) {
      expect([words, language.hear(words)]).toEqual([words, { do: 'bid', quantity: 4, face: 5 }]);
    }
    // German "vielleicht" hedges a bid and does not refuse it, so the parser asks about that one.
    const hedged = code === 'de' ? [['vielleicht 4 fünfen', true]] : [];
    const heard = filled(notBids, fives).map((words) => [words, language.hear(words)]);
    const offers = heard.filter(([, command]) => command.do === 'bid');
    expect(offers.map(([words, { doubtful }]) => [words, doubtful])).toEqual(hedged);
  });

  const { answers, storeIntents, locales, invocationName, connecting } = recognitionFor(code);
  const { intents, types } = loadModel(locales[0]);
  const { match } = createMatcher(loadModel(locales[0]), numbers);

  test('on every bare answer, which the model lists', () => {
    const listed = types.flatMap(({ values }) => values.map(({ name }) => name.value));
    const bare = Object.values(answers).flatMap(expand);
    expect(bare.filter((words) => !listed.includes(words))).toEqual([]);
    expect(bare.filter((words) => language.hear(words).do === 'unclear')).toEqual([]);
    const heard = (kind) => expand(answers[kind]).map((words) => language.hear(words));
    expect(heard('characters').flatMap(({ changes }) => changes.cast)).toEqual([...CHARACTERS]);
    expect(expand(answers.colours)).toHaveLength(COLOURS.length);
    expect(new Set(heard('ruleSets').map(({ changes }) => changes?.set ?? 'wild'))).toEqual(
      new Set(RULE_SETS),
    );
    for (let number = 0; number <= 30; number++) {
      const intent = match(transcribe(numbers[number]));
      expect([intent.name, readIntent(intent, language)]).toMatchObject(['BidIntent', { number }]);
    }
  });

  test("on the store's example phrases, each of which is a sample", () => {
    const { listing } = jest.requireActual(`../../lambda/languages/${code}/listing`);
    const keyOf = (phrase) => phraseKey(transcribe(phrase));
    const requests = listing.examplePhrases
      .map((phrase) => keyOf(phrase).split(keyOf(invocationName))[1].trim().replace(connecting, ''))
      .filter(Boolean);
    const samples = intents.flatMap(({ samples }) => samples.map(keyOf));
    expect(requests.length).toBeGreaterThan(0);
    expect(requests.filter((words) => !samples.includes(words))).toEqual([]);
  });

  test('on the calls', () => {
    expect(expand(calls).filter((words) => language.hear(words).do !== 'call')).toEqual([]);
  });
});

describe('docs/playing.md', () => {
  const page = readFileSync('docs/playing.md', 'utf8');
  // Each row ends with a comment naming what its phrases ask for.
  const rows = page.matchAll(/^\|(.*?)\|.*<!-- (.*?) -->/gm);
  const phrases = [...rows].flatMap(([, cell, meanings]) =>
    [...cell.matchAll(/"(.*?)"/g)].map(([, words]) => [words, meanings.split(' ')]),
  );
  const { match } = createMatcher(loadModel('en-US'), recognitionFor('en-US').numbers);

  test('has every quoted phrase of its tables checked', () => {
    const cells = page.match(/^\|.*?\|/gm);
    expect(phrases).toHaveLength(cells.join('').split('"').length >> 1);
  });

  test.each(phrases)('"%s" is understood as %j', (words, meanings) => {
    const command = readIntent(match(transcribe(words)), languageFor('en-US'));
    expect(meanings).toContain(command.topic ?? command.do);
  });
});
