import { CHARACTERS } from '../../lambda/bots/cast';
import { lapsedMove } from '../../lambda/bots/casual/lapses';
import { decide } from '../../lambda/bots/decide';
import { chanceTrue } from '../../lambda/bots/odds';
import { bidMove, sensibleMoves } from '../../lambda/bots/sensible';
import { pick, stream } from '../../lambda/rules/random';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { sittings, tellsOffered } from '../../tools/trials/levels';
import { sit } from '../../tools/arena/match';
import { BLIND_PLAYER, PLAIN_PLAYER, shareWon, THRESHOLD_PLAYER } from '../../tools/trials/sitting';
import { position } from './positions';

test('the threshold bot wins often on easy, and a little under its share on normal', () => {
  expect(shareWon(sittings(THRESHOLD_PLAYER, 'easy', 3, 100))).toBeGreaterThanOrEqual(1.6 / 3);
  const normal = shareWon(sittings(THRESHOLD_PLAYER, 'normal', 3, 250));
  expect(normal).toBeGreaterThanOrEqual(0.6 / 3);
  expect(normal).toBeLessThanOrEqual(1 / 3);
});

test('the dial runs from a table that a blind player wins to one that a plain player seldom does', () => {
  expect(shareWon(sittings(BLIND_PLAYER, 0, 3, 60))).toBeGreaterThan(1 / 3);
  expect(shareWon(sittings(PLAIN_PLAYER, 1, 3, 60))).toBeLessThan(0.15);
});

test.each([
  ['eager', [], bidMove({ quantity: 1, face: 4 })],
  ['eager', ['2x3'], bidMove({ quantity: 2, face: 4 })],
  ['eager', ['3x3'], bidMove({ quantity: 6, face: 4 })],
  ['trusting', ['3x4'], bidMove({ quantity: 5, face: 4 })],
])('a %s bot that holds two fours, after %j', (lapse, bids, move) => {
  const view = position([1, 2, 4, 4, 6], [5, 5, 5], bids);
  expect(lapsedMove(lapse, view, sensibleMoves(view))).toEqual(move);
});

test('even the weakest bot opens on no long shot, and calls no near certainty', () => {
  const random = stream('weakest');
  const [openings, called] = [[], []];
  const weakest = (view) => {
    const move = decide({ level: 0, character: pick(CHARACTERS, random) }, view, [], random);
    const standing = view.bids.at(-1);
    if (!standing) openings.push(chanceTrue(view, move));
    else if (move.move === 'liar') called.push(chanceTrue(view, standing));
    return move;
  };
  for (let game = 0; game < 50; game++) sit(DEFAULT_RULES, [weakest, weakest, weakest], random);
  expect(Math.min(...openings)).toBeGreaterThanOrEqual(0.1);
  expect(Math.max(...called)).toBeLessThanOrEqual(0.75);
});

test.each(['easy', 'normal'])(
  'tells on %s have a few chances a game, and can be trusted',
  (level) => {
    const { perGame, bluffs } = tellsOffered(level, 50);
    expect(perGame).toBeGreaterThan(2);
    expect(bluffs).toBeGreaterThan(0.9);
  },
);
