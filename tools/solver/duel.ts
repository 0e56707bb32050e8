import { CALL } from '../../lambda/bots/hard/book';
import { handsOf, type Hands } from '../../lambda/bots/rolls';
import { legalBids } from '../../lambda/rules/bids';
import { onesAreWild, type Bid, type Round } from '../../lambda/rules/round';
import { DEFAULT_RULES, MAX_DICE, type RuleSet } from '../../lambda/rules/rule-sets';

/** The rules of a round as data: any bid may be raised to any later one. */
export interface Ladder {
  readonly bids: readonly Bid[];
  readonly onesWild: boolean;
  readonly opensOnOnes: boolean;
}

/** A round between two seats, as one of them sees it. A move is a rung of the ladder, or `CALL`. */
export interface Duel {
  readonly ladder: Ladder;
  readonly own: Hands;
  readonly other: Hands;
}

/** How a seat plays a hand, given by its number, after some bids: moves and their chances. */
export type Strategy = (
  history: readonly number[],
) => (hand: number) => readonly (readonly [move: number, chance: number])[];

/** The hands that the other seat may hold on some line of play, and how often it gets there. */
export interface Range {
  readonly hands: Uint8Array;
  readonly reaches: Float64Array;
  size: number;
}

/** The ladder of one of the game's own rule sets, taken from the rules core. */
export function ladderOf(set: RuleSet, dice: number): Ladder {
  const rules = { ...DEFAULT_RULES, set };
  const opening: Round = { rules, round: 1, palificoRound: false, dice: [dice], bids: [] };
  const openings = legalBids(opening);
  const lowest = openings[0]!;
  return {
    bids: [lowest, ...legalBids({ ...opening, bids: [{ ...lowest, seat: 0 }] })],
    onesWild: onesAreWild(opening),
    opensOnOnes: openings.some(({ face }) => face === 1),
  };
}

export function duelOf(ladder: Ladder, ownDice: number, otherDice: number): Duel {
  const { onesWild } = ladder;
  return { ladder, own: handsOf(ownDice, onesWild), other: handsOf(otherDice, onesWild) };
}

/** The same round from the other seat. */
export function turned({ ladder, own, other }: Duel): Duel {
  return { ladder, own: other, other: own };
}

/** The legal moves over a standing rung, or at the opening: the call, then from the lowest. */
export function movesAfter({ ladder }: Duel, standing: number | undefined): number[] {
  const rungs = ladder.bids.map((_, rung) => rung);
  return standing === undefined
    ? rungs.filter((rung) => ladder.opensOnOnes || ladder.bids[rung]!.face !== 1)
    : [CALL, ...rungs.slice(standing + 1)];
}

/** Every hand, as often as it is rolled. */
export function dealtRange({ chances }: Hands): Range {
  return { hands: Uint8Array.from(chances.keys()), reaches: chances.slice(), size: chances.length };
}

const reachByCount = new Float64Array(MAX_DICE + 1);
const valueByCount = new Float64Array(MAX_DICE + 1);

/** Adds what a call is worth to each own hand. `ifTrue` is 1 for the bidder, -1 for the caller. */
export function addCall(
  { ladder, own, other }: Duel,
  rung: number,
  ifTrue: number,
  { hands, reaches, size }: Range,
  values: Float64Array,
): void {
  const { quantity, face } = ladder.bids[rung]!;
  const ours = own.matching[face - 1]!;
  const theirs = other.matching[face - 1]!;
  for (let count = 0; count <= other.dice; count++) reachByCount[count] = 0;
  for (let at = 0; at < size; at++) reachByCount[theirs[hands[at]!]!]! += reaches[at]!;
  for (let held = 0; held <= own.dice; held++) {
    let value = 0;
    for (let count = 0; count <= other.dice; count++) {
      value += (held + count >= quantity ? ifTrue : -ifTrue) * reachByCount[count]!;
    }
    valueByCount[held] = value;
  }
  for (let hand = 0; hand < ours.length; hand++) values[hand]! += valueByCount[ours[hand]!]!;
}
