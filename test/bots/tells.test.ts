import { CHARACTERS } from '../../lambda/bots/cast';
import { decide, type Bot } from '../../lambda/bots/decide';
import { isBluff, showsTell, slipsWhenAsked } from '../../lambda/bots/tells';
import { stream } from '../../lambda/rules/random';
import { DEFAULT_RULES, RULE_SETS } from '../../lambda/rules/rule-sets';
import type { Player } from '../../tools/arena/player';
import { playGame, position } from './positions';

test('a bluff is a bid with no die behind it, wild ones included', () => {
  const bid = { quantity: 2, face: 5 } as const;
  expect(isBluff(position([1, 2], [5]), bid)).toBe(true);
  expect(isBluff(position([1, 2], [5], [], { set: 'wild' }), bid)).toBe(false);
  expect(isBluff(position([2, 5], [5]), bid)).toBe(false);
});

describe.each(['easy', 'normal'] as const)('on %s', (level) => {
  test.each(CHARACTERS)("%s's tell is rare, and usually means a bluff", (character) => {
    const bot: Bot = { level, character };
    const random = stream('tells', level, character);
    const seen = { bids: 0, tells: 0, bluffs: 0 };
    const player: Player = (view, reads) => {
      const move = decide(bot, view, reads, random);
      // Many draws for each bid steady the figures without more games.
      for (let draw = 0; draw < 20 && move.move === 'bid'; draw++) {
        const tells = showsTell(bot, view, move, random);
        seen.bids++;
        seen.tells += Number(tells);
        seen.bluffs += Number(tells && isBluff(view, move));
      }
      return move;
    };
    for (const set of RULE_SETS) {
      for (const seats of [2, 3, 4, 4]) {
        playGame({ ...DEFAULT_RULES, set }, Array<Player>(seats).fill(player), random);
      }
    }
    expect(seen.bluffs / seen.tells).toBeGreaterThan(0.75);
    expect(seen.tells / seen.bids).toBeGreaterThan(0.02);
    expect(seen.tells / seen.bids).toBeLessThan(1 / 6);
  });
});

test.each(CHARACTERS)(
  'on hard %s has no tell, even on the draw that gives one on normal',
  (character) => {
    const view = position([2, 2, 3], [5]);
    for (const face of [2, 6] as const) {
      const bid = { quantity: 2, face };
      expect(showsTell({ level: 'normal', character }, view, bid, () => 0)).toBe(true);
      expect(showsTell({ level: 'hard', character }, view, bid, () => 0)).toBe(false);
    }
  },
);

test.each([
  ['easy', true],
  ['normal', true],
  ['hard', false],
] as const)('whether an answer on %s leans on the hand is %s', (level, leans) => {
  const view = position([2, 2, 3], [5]);
  const answers = (face: 2 | 6): boolean[] =>
    [0.1, 0.3, 0.5, 0.7, 0.9].map((draw) =>
      slipsWhenAsked(level, view, { quantity: 2, face }, () => draw),
    );
  expect(answers(2).join() !== answers(6).join()).toBe(leans);
  expect(new Set(answers(6)).size).toBe(2);
});
