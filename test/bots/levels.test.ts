import { CHARACTERS } from '../../lambda/bots/cast';
import { lapsedMove } from '../../lambda/bots/casual/lapses';
import { decide } from '../../lambda/bots/decide';
import { chanceTrue } from '../../lambda/bots/odds';
import { bidMove, LIAR, sensibleMoves } from '../../lambda/bots/sensible';
import { pick, stream } from '../../lambda/rules/random';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { fourSeatRate, tellsHeard } from '../../tools/bench/levels';
import { sit } from '../../tools/arena/match';
import { PLAIN_PLAYER } from '../../tools/bench/sitting';
import { position } from './positions';

test('a plain player wins often on easy, and a little under its share on normal', () => {
  expect(fourSeatRate(PLAIN_PLAYER, 'easy', 150)).toBeGreaterThanOrEqual(0.4);
  const normal = fourSeatRate(PLAIN_PLAYER, 'normal', 400);
  expect(normal).toBeGreaterThanOrEqual(0.15);
  expect(normal).toBeLessThanOrEqual(0.25);
});

test.each([
  ['hasty', ['5x4'], LIAR],
  ['hasty', ['2x4'], undefined],
  ['eager', [], bidMove({ quantity: 5, face: 4 })],
  ['trusting', ['3x4'], bidMove({ quantity: 5, face: 4 })],
  ['wedded', ['1x2', '2x5', '3x5', '3x6'], bidMove({ quantity: 4, face: 2 })],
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
  expect(Math.min(...openings)).toBeGreaterThanOrEqual(0.15);
  expect(Math.max(...called)).toBeLessThanOrEqual(0.75);
});

test.each(['easy', 'normal'])(
  'tells on %s come a few times a game, and can be trusted',
  (level) => {
    const { perGame, bluffs } = tellsHeard(level, 50);
    expect(perGame).toBeGreaterThan(2);
    expect(bluffs).toBeGreaterThan(0.9);
  },
);
