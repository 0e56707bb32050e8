import { chapterName, entryFor, FULL_WEIGHT, withEntries } from '../../lambda/bots/hard/endgame-book';
import { MAX_ENDGAME_DICE, type EndgameBook } from '../../lambda/bots/hard/endgame-book';
import { chanceTrue } from '../../lambda/bots/odds';
import { bidMove, LIAR, sensibleMoves } from '../../lambda/bots/sensible';
import type { Mix } from '../../lambda/bots/weighing';
import { sameBid, type Move, type View } from '../../lambda/rules/round';
import { DEFAULT_RULES, RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import { calledBid } from '../../lambda/rules/showdown';
import type { Strategy } from './best-response';
import type { Restriction } from './cfr';
import { CALL, duelOf, ladderOf, movesAfter, otherSide, sideToMove } from './duel';
import type { Duel, Side } from './duel';

export interface Endgame {
  readonly name: string;
  readonly set: RuleSet;
  readonly duel: Duel;
}

/** A rarer move would round to no weight at all. */
const LEAST_CHANCE = 0.5 / FULL_WEIGHT;

export const ENDGAMES: readonly Endgame[] = RULE_SETS.flatMap((set) => {
  const endgames: Endgame[] = [];
  for (let total = 2; total <= MAX_ENDGAME_DICE; total++) {
    for (let opener = 1; opener < total; opener++) {
      const duel = duelOf(ladderOf(set, total), [opener, total - opener]);
      endgames.push({ name: chapterName(set, ...duel.dice), set, duel });
    }
  }
  return endgames;
});

function viewAt(
  { set, duel }: Endgame,
  side: Side,
  history: readonly number[],
  hand: number,
): View {
  const bids = history.map((rung, turn) => {
    return { ...duel.ladder.bids[rung]!, seat: (side + history.length - turn) % 2 };
  });
  return {
    rules: { ...DEFAULT_RULES, set },
    round: 1,
    palificoRound: false,
    dice: duel.dice,
    bids,
    seat: side,
    hand: duel.rolls[side][hand]!.hand,
  };
}

function isMove({ ladder }: Duel, rung: number, move: Move): boolean {
  if (rung === CALL) return move.move === 'liar';
  return move.move === 'bid' && sameBid(move, ladder.bids[rung]!);
}

/**
 * In this one seat, a hand that can make no possible raise must sometimes bluff an impossible
 * one rather than call. Barring that would give away 0.005 a round.
 */
const DESPERATE_SEAT = { name: 'wild 2v1', side: 0 } as const;

/** Keeps absurd moves out of one side's play. The other stays free, as a real opponent is. */
export function onlySensible(endgame: Endgame, restricted: Side): Restriction {
  const mayDespair = endgame.name === DESPERATE_SEAT.name && restricted === DESPERATE_SEAT.side;
  return (side, standing, hand) => {
    if (side !== restricted) return null;
    const view = viewAt(endgame, side, standing === undefined ? [] : [standing], hand);
    const moves = sensibleMoves(view);
    const canOnlyCall = moves.every(({ move }) => move === 'liar');
    if (mayDespair && canOnlyCall && chanceTrue(view, calledBid(view)) > 0) return null;
    return movesAfter(endgame.duel, standing).map((rung) =>
      moves.some((move) => isMove(endgame.duel, rung, move)),
    );
  };
}

/** A bot's play in the solver's terms, so that the shipped code and data can be measured. */
export function strategyOf(endgame: Endgame, mixFor: (view: View) => Mix): Strategy {
  return (history, hand) => {
    const { moves, weights } = mixFor(viewAt(endgame, sideToMove(history), history, hand));
    const total = weights.reduce((sum, weight) => sum + weight);
    return movesAfter(endgame.duel, history.at(-1)).map(
      (rung) => (weights[moves.findIndex((move) => isMove(endgame.duel, rung, move))] ?? 0) / total,
    );
  };
}

/** Entries for every position that one hand can reach, whatever the other side bids. */
function entriesFor(duel: Duel, strategy: Strategy, side: Side, hand: number): string {
  const bidAt = (rung: number): Move => (rung === CALL ? LIAR : bidMove(duel.ladder.bids[rung]!));
  const from = (history: readonly number[]): string => {
    const onward = (rungs: readonly number[]): string =>
      rungs.map((rung) => (rung === CALL ? '' : from([...history, rung]))).join('');
    const legal = movesAfter(duel, history.at(-1));
    if (sideToMove(history) !== side) return onward(legal);
    const chances = strategy(history, hand);
    const played = legal.filter((_, index) => chances[index]! > LEAST_CHANCE);
    const weights = played.map((rung) => Math.round(chances[legal.indexOf(rung)]! * FULL_WEIGHT));
    const bids = history.map((rung) => duel.ladder.bids[rung]!);
    const mix = { moves: played.map(bidAt), weights };
    return entryFor(duel.rolls[side][hand]!.hand, bids, mix) + onward(played);
  };
  return from([]);
}

/** The book with one more side of an endgame written into it. */
export function withSide(
  book: EndgameBook,
  { set, duel }: Endgame,
  side: Side,
  strategy: Strategy,
): EndgameBook {
  const name = chapterName(set, duel.dice[side], duel.dice[otherSide(side)]);
  const entries = duel.rolls[side].map((_, hand) => entriesFor(duel, strategy, side, hand));
  return { ...book, [name]: withEntries(book[name] ?? '', entries.join('')) };
}
