import { habitsOf, NO_READ, observe, type Read } from '../../lambda/bots/reads';
import { stream } from '../../lambda/rules/random';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import type { Showdown } from '../../lambda/rules/showdown';
import { castMember, type Player } from '../../tools/arena/player';
import { thresholdBot } from '../../tools/arena/threshold-bot';
import { playGame } from './positions';

function readAfter(games: number, player: Player): Read {
  const random = stream('reads');
  return Array.from({ length: games }, () =>
    playGame(DEFAULT_RULES, [player, thresholdBot(0.3)], random),
  )
    .flat()
    .reduce((read, showdown) => observe(read, DEFAULT_RULES, showdown, 0), NO_READ);
}

const SHOWDOWN: Showdown = {
  round: 1,
  palificoRound: false,
  bids: [
    { seat: 0, quantity: 2, face: 5 },
    { seat: 1, quantity: 3, face: 5 },
  ],
  call: 'liar',
  caller: 2,
  hands: [[1, 2], [5, 5], [3, 4], []],
  count: 2,
  loser: 1,
};

test('a showdown shows who bluffed', () => {
  const habits = (seat: number) => habitsOf(observe(NO_READ, DEFAULT_RULES, SHOWDOWN, seat));
  expect(habits(0)).toMatchObject({ bids: 1, bluffs: 1, jumps: 1, openings: 1, frankOpenings: 0 });
  expect(habits(1)).toMatchObject({ bids: 1, bluffs: 0, jumps: 0, openings: 0 });
  expect(habits(2)).toMatchObject({ bids: 0, calledAt: 0.02 });
});

test('nothing is learnt of a seat that is out, or from a round played with a real cup', () => {
  const unseen = { ...SHOWDOWN, hands: SHOWDOWN.hands.with(0, []) };
  expect(observe(NO_READ, DEFAULT_RULES, SHOWDOWN, 3)).toBe(NO_READ);
  expect(observe(NO_READ, DEFAULT_RULES, unseen, 0)).toBe(NO_READ);
  expect(observe(NO_READ, DEFAULT_RULES, unseen, 1)).toBe(NO_READ);
});

test('a plain player is known for one, and its threshold is bracketed', () => {
  const { plainness, calledAt, raisedAt } = habitsOf(readAfter(10, thresholdBot(0.4)));
  expect(plainness).toBeGreaterThan(5);
  expect(calledAt).toBeGreaterThan(0.2);
  expect(calledAt).toBeLessThanOrEqual(0.4);
  expect(raisedAt).toBeGreaterThanOrEqual(0.4);
  expect(raisedAt).toBeLessThan(0.7);
});

test('a player that mixes its bids is not taken for a plain one', () => {
  expect(habitsOf(readAfter(5, castMember('hard', stream('cast')))).plainness).toBeLessThan(0);
});

test('a read stays small and survives JSON', () => {
  const read = readAfter(100, castMember('easy', stream('cast')));
  expect(read).toHaveLength(11);
  expect(JSON.stringify(read).length).toBeLessThanOrEqual(65);
  expect(JSON.parse(JSON.stringify(read))).toEqual(read);
});
