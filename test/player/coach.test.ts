import { afterSaying, nextPoints, NO_COACHING } from '../../lambda/player/coach';
import { habitsAfter, NO_HABITS } from '../../lambda/player/habits';
import { decisionsIn } from '../../lambda/player/moments';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { showdownOf } from '../bots/showdowns';

const HANDS = ['22246', '13355'];
const ROUNDS = {
  honest: '0:2x2 liar',
  bluff: '0:2x5 liar',
  rash: '1:2x4 liar',
  wise: '1:5x3 liar',
};
const UNEVENTFUL = { best: null, worst: null, lost: { calling: 0, bidding: 0 } };

/** Someone who plays games made of so many rounds of each kind, and asks the coach. */
function pupil() {
  let [habits, coaching] = [NO_HABITS, NO_COACHING];
  const ask = () => {
    const points = nextPoints(coaching, habits, UNEVENTFUL);
    coaching = afterSaying(coaching, points, habits.games);
    return points.map(({ point, evidence, maxim, again }) =>
      [again ? 'still' : point, evidence?.habit ?? maxim].filter(Boolean).join(' '),
    );
  };
  const playAndAsk = (game) => {
    const decisions = Object.entries(game).flatMap(([kind, rounds]) =>
      Array(rounds)
        .fill(decisionsIn(DEFAULT_RULES, showdownOf(HANDS, ROUNDS[kind])))
        .flat(),
    );
    habits = habitsAfter(habits, decisions);
    return ask();
  };
  return { ask, playAndAsk };
}

test('a habit that has mended is credited once, and the next is named', () => {
  const { playAndAsk } = pupil();
  expect(playAndAsk({ rash: 6, honest: 12 })).toEqual(['habit callsTooSoon']);
  expect(playAndAsk({ wise: 5, honest: 12 })).toEqual(['mended callsTooSoon', 'habit neverBluffs']);
  const later = Array.from({ length: 8 }, () => playAndAsk({ wise: 5, honest: 12 }));
  expect(later.flat().filter((said) => said.includes('callsTooSoon'))).toEqual([]);
});

test('a game that could not show the habit earns no credit', () => {
  const { playAndAsk } = pupil();
  playAndAsk({ rash: 6 });
  expect([playAndAsk({ bluff: 2 }), playAndAsk({ wise: 1 })].join()).not.toContain('mended');
});

test('a habit that comes back is named afresh', () => {
  const { playAndAsk } = pupil();
  const said = [{ rash: 6 }, { wise: 5 }, { rash: 4 }, { rash: 4 }, { rash: 4 }].map(playAndAsk);
  expect(said.at(-1)).toEqual(['habit callsTooSoon']);
});

test('the same game over and over brings something to say, and nothing twice in four', () => {
  const { playAndAsk } = pupil();
  const said = Array.from({ length: 28 }, () => playAndAsk({ honest: 12 }).join());
  expect(said).not.toContain('');
  expect(said.filter((one, game) => said.slice(game + 1, game + 4).includes(one))).toEqual([]);
  expect(said[4]).toBe('still neverBluffs');
});

test('asking again gives another point, until there are none', () => {
  const { ask, playAndAsk } = pupil();
  expect([playAndAsk({ rash: 6, honest: 12 }), ask(), ask(), ask(), ask()]).toEqual([
    ['habit callsTooSoon'],
    ['habit neverBluffs'],
    ['noMistake'],
    ['maxim listen'],
    [],
  ]);
});
