import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { FACES } from '../../lambda/rules/dice';
import { RULE_SETS } from '../../lambda/rules/rule-sets';

test.each(LANGUAGE_CODES)('in %s, words that skip the parser mean what it would say', (code) => {
  const { hear, labels } = languageFor(code);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the registry names the folder.
  const parser = require(`../../lambda/languages/${code}/hear`);
  const faces = FACES.flatMap((face) => [face, ...RULE_SETS.map((set) => labels.faces(face, set))]);
  const bids = Array.from({ length: 32 }, (_, quantity) =>
    [...new Set([...faces, 7, 'eggs'])].map((face) => `${quantity} ${face}`),
  );
  const all = [...bids.flat(), labels.calls.liar[1]];
  const heardBy = (listener) => all.map((words) => [words, listener(words)]);
  expect(heardBy(hear)).toEqual(heardBy(parser.hear));
});
