import * as decisions from '../../lambda/bots/decide';
import { LEVELS } from '../../lambda/bots/levels';
import { habitsOf } from '../../lambda/bots/reads';
import { isSameMove } from '../../lambda/bots/weighing';
import { refuseBid } from '../../lambda/rules/bids';
import type { Bid } from '../../lambda/rules/round';
import { createAnswerer } from '../../simulator/bot-command';
import { MAX_LINE_LENGTH } from '../../simulator/lines';
import { position } from './positions';

jest.mock('../../lambda/bots/decide', () => ({
  decide: jest.fn(jest.requireActual('../../lambda/bots/decide').decide),
}));

const SHOWDOWN = {
  round: 1,
  palificoRound: false,
  bids: [{ seat: 1, quantity: 4, face: 5 }],
  call: 'liar',
  caller: 0,
  hands: [
    [2, 2, 3, 4, 6],
    [1, 3, 5, 5, 6],
  ],
  count: 3,
  loser: 1,
};

const seats = (...dice: number[]) => dice.map((count, seat) => ({ name: `p${seat}`, dice: count }));
const bid = (seat: number, quantity: number, face: number) => ({ seat, quantity, face });

function line(changes: object = {}): string {
  return JSON.stringify({
    rules: { set: 'dudo', palifico: false, calza: false, dice: 5 },
    round: 2,
    palificoRound: false,
    seats: seats(5, 4),
    hand: [3, 3, 3, 4, 6],
    bids: [bid(1, 2, 3)],
    showdowns: [SHOWDOWN],
    winner: null,
    ...changes,
  });
}

/** How many of seat 1's bids the bot knew of when it answered each line. */
function bidsKnown(...lines: string[]): number[] {
  const answer = createAnswerer({ level: 'normal', seed: '1' });
  return lines.map((text) => {
    expect(answer(text)).toHaveProperty('move');
    const reads = jest.mocked(decisions.decide).mock.lastCall![2];
    return Math.round(habitsOf(reads[1]!).bids);
  });
}

test.each(LEVELS)('on %s it answers with a legal move, the same for the same seed', (level) => {
  const answers = (seed: string) => Array(12).fill(line()).map(createAnswerer({ level, seed }));
  const view = position([3, 3, 3, 4, 6], [4], ['2x3'], { set: 'dudo' });
  for (const answer of answers('7')) {
    expect(Object.keys(answer)).toEqual(['move', 'quantity', 'face']);
    expect(refuseBid(view, answer as Bid)).toBeNull();
  }
  expect(answers('7')).toEqual(answers('7'));
});

test.each([
  ['', /blank/],
  ['{"rules":', /not JSON/],
  ['null', /table/],
  ['['.repeat(MAX_LINE_LENGTH + 1), /too long/],
  [line({ hand: [3, 3, 3, 4, 7] }), /hand\.4/],
  [line({ hand: [3] }), /hand does not match/],
  [line({ seats: seats(5) }), /seats/],
  [line({ seats: seats(5, 0), bids: [] }), /only one seat/],
  [line({ seats: seats(0, 4, 4), hand: [], bids: [] }), /seat 0 is to move, but has no dice/],
  [line({ rules: { set: 'dudo', dice: 4 } }), /more than the 4 starting/],
  [line({ palificoRound: true }), /palifico/],
  [line({ bids: [bid(1, 10, 3)] }), /bid 1 is for more/],
  [line({ bids: [bid(1, 1, 1)] }), /bid 1 opens on aces/],
  [line({ bids: [bid(0, 3, 3), bid(1, 2, 3)] }), /bid 2 does not beat/],
  [line({ bids: [bid(1, 1, 3), bid(1, 2, 3)] }), /out of turn/],
  [line({ bids: [bid(4, 1, 3)] }), /out of turn/],
  [line({ bids: [bid(0, 1, 3)] }), /leave seat 0 to move/],
  [line({ turn: 1, bids: [] }), /not seat 0's turn/],
  [line({ winner: 0 }), /over/],
])('bad line %# gets a reason, and the next is answered', (bad, reason) => {
  const answer = createAnswerer({ level: 'easy', seed: '1' });
  expect(answer(bad)).toEqual({ error: expect.stringMatching(reason) });
  expect(answer(line())).toHaveProperty('move');
});

test('a byte order mark and a carriage return are no error', () => {
  expect(bidsKnown(`\uFEFF${line()}\r`)).toEqual([1]);
});

test('a repeated showdown is learnt once', () => {
  const both = line({ showdowns: [SHOWDOWN, { ...SHOWDOWN, round: 2 }] });
  expect(bidsKnown(line(), line(), line({ showdowns: [] }), line(), both)).toEqual([1, 1, 1, 1, 2]);
});

test('a new name starts with a clean slate, and an old one is remembered', () => {
  const stranger = { seats: seats(5, 4).with(1, { name: '__proto__', dice: 4 }), showdowns: [] };
  expect(bidsKnown(line(), line(stranger), line({ showdowns: [] }))).toEqual([1, 0, 1]);
});

test('a showdown that cannot have happened teaches nothing', () => {
  expect(bidsKnown(line({ showdowns: [{ ...SHOWDOWN, count: 9 }] }))).toEqual([0]);
});

test.each([
  ['a stranger', { showdowns: [] }],
  ['an absurd opening', { showdowns: [], bids: [bid(1, 7, 3)] }],
  ['an opponent it has watched', {}],
  ['a large table', { showdowns: [], seats: seats(5, 4, 3), bids: [bid(2, 2, 3)] }],
])('--mix gives the chances that the move is drawn by, against %s', (_name, changes) => {
  const answers = (mix) => {
    const answer = createAnswerer({ level: 'hard', seed: 'mix', mix });
    return Array.from({ length: 300 }, () => answer(line(changes)));
  };
  const [plain, mixed] = [answers(false), answers(true)];
  const { mix } = mixed[0];
  expect(mixed).toEqual(plain.map((move) => ({ ...move, mix })));
  expect(mix.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
  const counts = mix.map((one) => plain.filter((move) => isSameMove(move, one)).length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(300);
  mix.forEach(({ chance }, index) =>
    expect(Math.abs(counts[index] / 300 - chance)).toBeLessThan(0.1),
  );
});
