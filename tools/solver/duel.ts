import { legalBids } from '../../lambda/rules/bids';
import { countMatching } from '../../lambda/rules/dice';
import { onesAreWild, type Bid, type Round } from '../../lambda/rules/round';
import { DEFAULT_RULES, MAX_DICE, type RuleSet } from '../../lambda/rules/rule-sets';
import { rollsOf, type Roll } from './rolls';

/** The rules of a round as data: any bid may be raised to any later one. */
export interface Ladder {
  readonly bids: readonly Bid[];
  readonly onesWild: boolean;
  readonly opensOnOnes: boolean;
}

/** The opener is side 0. */
export type Side = 0 | 1;

/** One round between two seats. A move is a rung of the ladder, or `CALL`. */
export interface Duel {
  readonly ladder: Ladder;
  readonly dice: readonly [number, number];
  readonly rolls: readonly [readonly Roll[], readonly Roll[]];
  /** By side, rung and hand: the dice that count for that bid. */
  readonly matching: readonly (readonly Uint8Array[])[];
}

export const CALL = -1;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function sideToMove(history: readonly number[]): Side {
  return history.length % 2 === 0 ? 0 : 1;
}

/** The ladder of one of the game's own rule sets, taken from the rules core. */
export function ladderOf(set: RuleSet, dice: number): Ladder {
  const rules = { ...DEFAULT_RULES, set };
  const round: Round = { rules, round: 1, palificoRound: false, dice: [dice], bids: [] };
  const openings = legalBids(round);
  const lowest = openings[0]!;
  return {
    bids: [lowest, ...legalBids({ ...round, bids: [{ ...lowest, seat: 0 }] })],
    onesWild: onesAreWild(round),
    opensOnOnes: openings.some(({ face }) => face === 1),
  };
}

export function duelOf(ladder: Ladder, dice: readonly [number, number]): Duel {
  const rolls = [rollsOf(dice[0]), rollsOf(dice[1])] as const;
  const matching = rolls.map((side) =>
    ladder.bids.map(({ face }) =>
      Uint8Array.from(side, ({ hand }) => countMatching(hand, face, ladder.onesWild)),
    ),
  );
  return { ladder, dice, rolls, matching };
}

/** The legal moves over a standing rung, or at the opening: the call first, then from the lowest. */
export function movesAfter({ ladder }: Duel, standing: number | undefined): number[] {
  const rungs = [...ladder.bids.keys()];
  return standing === undefined
    ? rungs.filter((rung) => ladder.opensOnOnes || ladder.bids[rung]!.face !== 1)
    : [CALL, ...rungs.slice(standing + 1)];
}

const reachByCount = new Float64Array(MAX_DICE + 1);

/** Sets what a call is worth to each of `side`'s hands, given how often each other hand is there. */
export function settle(
  { ladder, matching, dice }: Duel,
  side: Side,
  rung: number,
  isBidder: boolean,
  reach: Float64Array,
  values: Float64Array,
): Float64Array {
  const own = matching[side]![rung]!;
  const theirs = matching[otherSide(side)]![rung]!;
  const most = dice[otherSide(side)];
  const { quantity } = ladder.bids[rung]!;
  for (let count = 0; count <= most; count++) reachByCount[count] = 0;
  for (let hand = 0; hand < theirs.length; hand++) reachByCount[theirs[hand]!]! += reach[hand]!;
  for (let hand = 0; hand < own.length; hand++) {
    let value = 0;
    for (let count = 0; count <= most; count++) {
      const isTrue = own[hand]! + count >= quantity;
      value += isTrue === isBidder ? reachByCount[count]! : -reachByCount[count]!;
    }
    values[hand] = value;
  }
  return values;
}
