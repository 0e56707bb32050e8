import type { Position } from '../../lambda/dialogue/position';
import { isFace } from '../../lambda/rules/dice';
import type { PlacedBid } from '../../lambda/rules/round';
import { DEFAULT_RULES, type Rules } from '../../lambda/rules/rule-sets';
import type { LocalSkill } from '../../simulator/local-skill';

/** A moment worth looking at: where a new player starts, and what they then say. */
export interface Moment {
  readonly from?: Position;
  /** Games played before the one in the picture. */
  readonly earlier?: (skill: LocalSkill) => Promise<void>;
  readonly say?: readonly string[];
}

/** A skill that is ready to be opened, and the lines that lead from there to a moment. */
export interface Sitting {
  readonly skill: LocalSkill;
  readonly locale: string;
  readonly lines: readonly string[];
}

function at(hands: string, bids: PlacedBid[], rules: Partial<Rules> = {}): Position {
  return {
    rules: { ...DEFAULT_RULES, ...rules },
    palificoRound: false,
    hands: hands.split(' ').map((hand) => [...hand].map(Number).filter(isFace)),
    bids,
  };
}

export const TWO_SEATS = at('12446 23356', [{ seat: 1, quantity: 4, face: 3 }]);
const FOUR = at('12446 23355 11256 34466', [{ seat: 3, quantity: 7, face: 5 }], { set: 'wild' });
const SIX = at(
  '12446 23356 11256 34466 22355 13456',
  [
    { seat: 1, quantity: 7, face: 3 },
    { seat: 2, quantity: 8, face: 6 },
    { seat: 3, quantity: 9, face: 4 },
    { seat: 4, quantity: 10, face: 5 },
    { seat: 5, quantity: 11, face: 4 },
  ],
  { set: 'dudo', calza: true },
);
const PALIFICO = at('246 3 1156', [{ seat: 2, quantity: 2, face: 5 }], {
  set: 'dudo',
  palifico: true,
});
const REAL = ['we have real dice', 'four', 'two', 'nine fours'];

export const MOMENTS: Readonly<Record<string, Moment>> = {
  welcome: {},
  lesson: { say: ['no'] },
  'two-seats': { from: TWO_SEATS },
  'two-seats-showdown': { from: TWO_SEATS, say: ['liar'] },
  'four-seats-showdown': { from: FOUR, say: ['liar'] },
  'six-seats': { from: SIX },
  'six-seats-showdown': { from: SIX, say: ['liar'] },
  palifico: { from: { ...PALIFICO, palificoRound: true } },
  'no-raise-left': { from: at('16 26', [{ seat: 1, quantity: 4, face: 6 }]) },
  'game-over': { from: at('166 2', [{ seat: 1, quantity: 2, face: 3 }]), say: ['liar'] },
  'real-dice': { say: REAL },
  'real-dice-count': { say: [...REAL, 'liar'] },
  'real-dice-showdown': { say: [...REAL, 'liar', 'five'] },
};
