import { readFileSync } from 'node:fs';
import { LOCALES, modelPath } from '../../simulator/model';
import { grade, readPhrases, requestIn } from '../../tools/bench/understanding';
import { interactionModel } from '../../tools/model/interaction-model';
import { expand } from '../../tools/model/patterns';
import { useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

test('the committed models are the generated ones (run `npm run models`)', () => {
  const generated = JSON.stringify(interactionModel());
  for (const locale of LOCALES) {
    const committed = JSON.stringify(JSON.parse(readFileSync(modelPath(locale), 'utf8')));
    expect([locale, committed === generated]).toEqual([locale, true]);
  }
});

test('patterns expand to each phrase once', () => {
  expect(expand(['a (b|c [d])|e', '[a] b'])).toEqual(['a b', 'a c', 'a c d', 'e', 'b']);
  expect(() => expand(['a (b'])).toThrow('Unbalanced');
});

test.each([
  ['tuned', 0.95],
  ['held-out', 0.85],
])(
  'the %s phrases make no wrong move, and at least %d of moves are understood',
  async (set, share) => {
    const graded = [];
    let player = newPlayer();
    for (const phrase of readPhrases(`test/phrases/${set}.tsv`)) {
      graded.push(await grade({ ...player, device: player.anotherDevice() }, phrase));
      // A position replaces the game, but not the choice of opponents.
      if (graded.at(-1).taken === 'DO set') player = newPlayer();
    }
    expect(graded.filter(({ grade }) => grade === 'wrongMove')).toEqual([]);
    const moves = graded.filter(({ meaning }) => /^(BID|LIAR|CALZA)/.test(meaning));
    const understood = moves.filter(({ grade }) => grade === 'understood');
    expect(understood.length / moves.length).toBeGreaterThanOrEqual(share);
  },
  180_000,
);

describe('docs/what-to-say.md', () => {
  // Each row ends with a comment naming what its phrases ask for.
  const rows = readFileSync('docs/what-to-say.md', 'utf8').matchAll(/^\|(.*?)\|.*<!-- (.*?) -->/gm);
  const phrases = [...rows].flatMap(([, cell, meanings]) =>
    [...cell.matchAll(/"(.*?)"/g)].map(([, words]) => [words, meanings.split(' ')]),
  );

  test('has every quoted phrase of its tables checked', () => {
    const cells = readFileSync('docs/what-to-say.md', 'utf8').match(/^\|.*?\|/gm);
    expect(phrases).toHaveLength(cells.join('').split('"').length >> 1);
  });

  test.each(phrases)('"%s" is understood as %j', (words, meanings) => {
    expect(meanings).toContain(requestIn(words).split(' ')[1]);
  });
});
