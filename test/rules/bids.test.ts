import { legalBids, lowestRaise, refuseBid } from '../../lambda/rules/bids';
import { FACES } from '../../lambda/rules/dice';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';

const bid = (text) => {
  const [quantity, face] = text.split('x').map(Number);
  return { quantity, face };
};
const over = (set, standing, dice = [5, 5, 5], palificoRound = false) => ({
  rules: { ...DEFAULT_RULES, set },
  round: 1,
  palificoRound,
  dice,
  bids: standing ? [{ seat: 1, ...standing }] : [],
});
const everyBid = (dice) =>
  Array.from({ length: dice }, (_, less) =>
    FACES.map((face) => ({ quantity: less + 1, face })),
  ).flat();

test.each([
  ['classic', '6x3', '6x4', null],
  ['classic', '6x3', '7x2', null],
  ['classic', '6x3', '6x2', 'tooLow'],
  ['classic', '6x3', '6x3', 'sameBid'],
  ['classic', '6x3', '16x3', 'tooMany'],
  ['classic', '6x3', '0x3', 'noDice'],
  ['wild', '3x2', '3x1', 'tooLow'],
  ['wild', '3x1', '3x2', null],
  ['dudo', '9x4', '5x1', null],
  ['dudo', '9x4', '4x1', 'tooLow'],
  ['dudo', '6x3', '3x1', null],
  ['dudo', '3x1', '7x2', null],
  ['dudo', '3x1', '6x6', 'tooLow'],
  ['dudo', '3x1', '4x1', null],
])('%s: over %s, %s is refused for %s', (set, standing, raise, reason) => {
  expect(refuseBid(over(set, bid(standing)), bid(raise))?.reason ?? null).toBe(reason);
});

test('a refusal carries the lowest bid overall and on the face tried', () => {
  expect(refuseBid(over('classic', bid('4x5')), bid('4x2'))).toEqual({
    reason: 'tooLow',
    lowest: bid('4x6'),
    lowestOnFace: bid('5x2'),
  });
  expect(refuseBid(over('dudo', null), bid('2x1'))).toEqual({
    reason: 'aceOpening',
    lowest: bid('1x2'),
    lowestOnFace: null,
  });
  expect(refuseBid(over('classic', bid('15x6')), bid('15x2'))).toMatchObject({ lowest: null });
});

test('with ten dice in Dudo, only aces follow ten sixes', () => {
  expect(legalBids(over('dudo', bid('10x6'), [5, 5]))).toEqual(
    ['5x1', '6x1', '7x1', '8x1', '9x1', '10x1'].map(bid),
  );
});

test('the ace rules agree with ranking aces at twice their quantity, on every pair of bids', () => {
  const rank = ({ quantity, face }) => (face === 1 ? 2 * quantity * 10 + 7 : quantity * 10 + face);
  const bids = everyBid(30);
  const disagreements = bids.flatMap((standing) => {
    const round = over('dudo', standing, [5, 5, 5, 5, 5, 5]);
    return bids.filter(
      (raise) => (refuseBid(round, raise) === null) !== rank(raise) > rank(standing),
    );
  });
  expect(bids).toHaveLength(180);
  expect(disagreements).toEqual([]);
});

test('a palifico round opens on any face, and keeps it', () => {
  expect(refuseBid(over('dudo', null, [1, 5, 5], true), bid('1x1'))).toBeNull();
  const round = over('dudo', bid('2x4'), [1, 5, 5], true);
  expect(lowestRaise(round)).toEqual(bid('3x4'));
  expect(new Set(legalBids(round).map(({ face }) => face))).toEqual(new Set([4]));
  expect(refuseBid(round, bid('1x1'))?.reason).toBe('faceLocked');
});
