import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { stream } from '../../lambda/rules/random';
import { position } from './positions';

const FOLDER = join(__dirname, '../../lambda/bots/data');

test('the data is under 1 MB', () => {
  const sizes = readdirSync(FOLDER).map((file) => statSync(join(FOLDER, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
});

test('only a hard bot loads the data', () => {
  const loaded: string[] = [];
  for (const file of readdirSync(FOLDER)) {
    jest.doMock(join(FOLDER, file), () => {
      loaded.push(file);
      return jest.requireActual(join(FOLDER, file));
    });
  }
  const { decide } = jest.requireActual<typeof import('../../lambda/bots/decide')>(
    '../../lambda/bots/decide',
  );
  const { judge } = jest.requireActual<typeof import('../../lambda/bots/advice')>(
    '../../lambda/bots/advice',
  );
  const [opening, endgame] = [position([1, 2, 4, 4, 6], [5]), position([4], [1])];
  const random = stream('loading');
  for (const view of [opening, endgame]) {
    judge(view, decide({ level: 'easy', character: 'fox' }, view, [], random));
    decide({ level: 'normal', character: 'fox' }, view, [], random);
  }
  expect(loaded).toEqual([]);
  decide({ level: 'hard', character: 'fox' }, opening, [], random);
  expect(loaded).toEqual(['networks.json']);
  decide({ level: 'hard', character: 'fox' }, endgame, [], random);
  expect(loaded).toEqual(['networks.json', 'endgames.json']);
});
