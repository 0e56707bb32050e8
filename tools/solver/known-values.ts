import { CALL } from '../../lambda/bots/hard/book';
import { bestResponse } from './best-response';
import { solve } from './cfr';
import { planFor } from './chapters';
import { duelOf, ladderOf, turned, type Duel, type Ladder, type Strategy } from './duel';
import { averagePlay, spotAt } from './side';

/** The value of one round to its opener, where a win is +1 and a loss -1. */
export interface KnownValue {
  readonly name: string;
  readonly duel: Duel;
  readonly value: number;
}

const LADDERS = {
  classic: (dice: number): Ladder => ladderOf('classic', dice),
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
): KnownValue {
  const duel = duelOf(LADDERS[ladder](opener + other), opener, other);
  return { name: `${ladder} ${opener}v${other}`, duel, value };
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
];

function solved(duel: Duel, iterations: number): Strategy {
  const side = solve(duel, planFor(duel, iterations));
  return (history) => (hand) => {
    const spot = spotAt(side, history);
    const chances = averagePlay(side, spot, hand);
    return chances?.map((chance, index) => [spot.moves[index]!, chance]) ?? [[CALL, 1]];
  };
}

/** The true value to the opener lies between what each solved seat can be held to. */
export function boundsOn({ duel }: KnownValue, iterations: number): [least: number, most: number] {
  return [
    -bestResponse(turned(duel), solved(duel, iterations)).replying,
    bestResponse(duel, solved(turned(duel), iterations)).opening,
  ];
}
