import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readDataFile } from '../../lambda/bots/data-file';
import { decide } from '../../lambda/bots/decide';
import { chapterName } from '../../lambda/bots/hard/book';
import { stream } from '../../lambda/rules/random';
import { PAIRINGS } from '../../tools/solver/chapters';
import { position } from './positions';

jest.mock('../../lambda/bots/data-file', () => ({
  readDataFile: jest.fn(jest.requireActual('../../lambda/bots/data-file').readDataFile),
}));

const FOLDER = join(__dirname, '../../lambda/bots/data');

test('the data is under 5 MB', () => {
  const files = readdirSync(FOLDER, { recursive: true });
  const sizes = files.map((file) => statSync(join(FOLDER, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5_000_000);
});

test('the book has a chapter for every round that two seats can play', () => {
  const names = PAIRINGS.map(({ set, duel }) => chapterName(set, duel.own.dice, duel.other.dice));
  expect(readdirSync(join(FOLDER, 'book')).sort()).toEqual(names.sort());
});

test('only a hard bot reads data, once, and no more than its move needs', () => {
  const [duel, crowd] = [position([1, 2, 4, 4, 6], [3]), position([4], [1, 2])];
  const filesAfter = (level, view) => {
    decide({ level, character: 'fox' }, view, [], stream('loading'));
    return jest.mocked(readDataFile).mock.calls.flat();
  };
  expect([...filesAfter('easy', duel), ...filesAfter('normal', crowd)]).toEqual([]);
  expect(filesAfter('hard', duel)).toEqual(['book/classic-5v3.br']);
  expect(filesAfter('hard', duel)).toEqual(['book/classic-5v3.br']);
  expect(filesAfter('hard', crowd)).toEqual(['book/classic-5v3.br', 'crowd.json']);
});
