import { duelOf, ladderOf, type Duel, type Ladder } from './duel';

/** The value of one round to its opener, where a win is +1 and a loss -1. */
export interface KnownValue {
  readonly name: string;
  readonly duel: Duel;
  readonly value: number;
  /** Half the last printed digit of a figure that is not exact. */
  readonly rounding: number;
}

const LADDERS = {
  classic: (dice: number): Ladder => ladderOf('classic', dice),
  wild: (dice: number): Ladder => ladderOf('wild', dice),
  dudo: (dice: number): Ladder => ladderOf('dudo', dice),
  'ones never bid': (dice: number): Ladder => {
    const ladder = ladderOf('wild', dice);
    return { ...ladder, bids: ladder.bids.filter(({ face }) => face !== 1) };
  },
  'ones above sixes': (dice: number): Ladder => {
    const ladder = ladderOf('wild', dice);
    const bids = ladder.bids.toSorted(
      (one, other) =>
        one.quantity - other.quantity || Number(one.face === 1) - Number(other.face === 1),
    );
    return { ...ladder, bids };
  },
};

function known(
  ladder: keyof typeof LADDERS,
  [opener, other]: readonly [number, number],
  value: number,
  rounding = 0,
): KnownValue {
  const duel = duelOf(LADDERS[ladder](opener + other), [opener, other]);
  return { name: `${ladder} ${opener}v${other}`, duel, value, rounding };
}

export const KNOWN_VALUES: readonly KnownValue[] = [
  // From thomasahle/snyd, by linear programming.
  known('classic', [1, 1], -1 / 9),
  known('classic', [2, 1], 212027 / 771552),
  known('classic', [1, 2], -22 / 81),
  known('ones never bid', [1, 1], -7 / 327),
  known('ones never bid', [2, 1], 7 / 27),
  known('ones never bid', [1, 2], -5 / 54),
  // Todd Neller's Dudo exercise.
  known('ones above sixes', [1, 1], -7 / 258),
  // From an unpublished solver that also reproduces the rows above.
  known('wild', [1, 1], -0.0214, 0.00005),
  known('dudo', [1, 1], -0.0556, 0.00005),
  known('dudo', [2, 1], 0.26, 0.0005),
  known('dudo', [1, 2], -0.234, 0.0005),
  known('classic', [2, 2], -0.0168, 0.00005),
];
