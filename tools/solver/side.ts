import { CALL } from '../../lambda/bots/hard/book';
import { atLeast } from '../../lambda/bots/odds';
import type { Bid } from '../../lambda/rules/round';
import { FLOAT } from '../simd/kernels';
import { movesAfter, type Duel, type Ladder } from './duel';
import { allocate, bytesFor, cells, combine, divide, gate, type Vector } from './vectors';

/** What a seat may do in the solver. The less it may do, the sooner it learns. */
export interface Limits {
  /** How many of the latest bids it remembers. */
  readonly memory: number;
  /** It makes no bid that is likelier than this before any die is seen. */
  readonly safest: number;
  /** Nor does it jump to a bid that is less likely than this. */
  readonly boldest: number;
  /** Whether it shuns what its own hand shows to be absurd. */
  readonly isSensible: boolean;
}

/** The moves over one standing bid. Each move has a vector, and these lie end to end. */
interface Options {
  readonly moves: readonly number[];
  readonly allowed: Vector;
  /** What is played before anything is learnt: the move likeliest to be right. */
  readonly instinct: Vector;
}

/** All that a seat has learnt about one set of remembered bids. Vectors lie as in `Options`. */
export interface Spot extends Options {
  readonly recalled: readonly number[];
  readonly regrets: Vector;
  readonly chances: Vector;
  /** By move: whether any hand makes it. */
  readonly isPlayed: Uint8Array;
  /** The play of every iteration so far, which is what converges. */
  sums?: Vector;
  /** By hand: what the spot has lately been worth, which stands in when it is not walked. */
  usual?: Vector;
}

export interface Side {
  readonly duel: Duel;
  readonly limits: Limits;
  /** The length of a vector of its hands. */
  readonly bytes: number;
  readonly options: Map<number | undefined, Options>;
  readonly spots: Map<number, Spot>;
}

/** The call and the next six rungs are no jump. */
const STEPS = 7;
/** More than the rungs of the longest ladder. */
const RADIX = 61;

export function createSide(duel: Duel, limits: Limits): Side {
  return {
    duel,
    limits,
    bytes: bytesFor(duel.own.all.length),
    options: new Map(),
    spots: new Map(),
  };
}

function chanceOf(
  { onesWild }: Ladder,
  { quantity, face }: Bid,
  held: number,
  unseen: number,
): number {
  return atLeast(quantity - held, unseen, onesWild && face !== 1 ? 1 / 3 : 1 / 6);
}

function optionsOver({ duel, limits, bytes }: Side, standing: number | undefined): Options {
  const { ladder, own, other } = duel;
  const moves = movesAfter(duel, standing).filter((move, index) => {
    // An adversary may open with anything, so that every bid has an answer in the book.
    if (move === CALL || (standing === undefined && !limits.isSensible)) return true;
    const chance = chanceOf(ladder, ladder.bids[move]!, 0, own.dice + other.dice);
    return chance <= limits.safest && (chance >= limits.boldest || index < STEPS);
  });
  const row = bytes / FLOAT;
  const allowed = new Uint8Array(moves.length * row);
  const instinct = new Float32Array(moves.length * row);
  for (let hand = 0; hand < own.all.length; hand++) {
    const truthOf = (rung: number): number => {
      const bid = ladder.bids[rung]!;
      return chanceOf(ladder, bid, own.matching[bid.face - 1]![hand]!, other.dice);
    };
    const hopes = moves.map((move) => (move === CALL ? 1 - truthOf(standing!) : truthOf(move)));
    // With no raise that could be true, a hopeless one may yet be raised, and so is no folly.
    const isCornered = hopes.every((hope, index) => hope === 0 || moves[index] === CALL);
    const isDisproved = standing !== undefined && truthOf(standing) === 0;
    const sensible = moves.map((move, index) =>
      move === CALL
        ? hopes[index]! > 0 || moves.length === 1
        : !isDisproved && (hopes[index]! > 0 || isCornered),
    );
    const appeals = hopes.map((hope, index) => (sensible[index] ? hope : -1));
    instinct[appeals.indexOf(Math.max(...appeals)) * row + hand] = 1;
    sensible.forEach((is, index) => (allowed[index * row + hand] = +(is || !limits.isSensible)));
  }
  const size = moves.length * bytes;
  return { moves, allowed: allocate(size, allowed), instinct: allocate(size, instinct) };
}

/** Perfect recall is for short ladders, whose rungs fit the bits of one number. */
export function keyOf({ limits: { memory } }: Side, history: readonly number[]): number {
  let key = 0;
  for (let turn = Math.max(history.length - memory, 0); turn < history.length; turn++) {
    key = memory === Infinity ? key | (1 << history[turn]!) : key * RADIX + history[turn]! + 1;
  }
  return key;
}

export function spotAt(side: Side, history: readonly number[]): Spot {
  const key = keyOf(side, history);
  const known = side.spots.get(key);
  if (known) return known;
  const standing = history.at(-1);
  if (!side.options.has(standing)) side.options.set(standing, optionsOver(side, standing));
  const { moves, allowed, instinct } = side.options.get(standing)!;
  const size = moves.length * side.bytes;
  const spot: Spot = {
    moves,
    allowed,
    instinct,
    recalled: history.slice(-side.limits.memory),
    regrets: allocate(size),
    chances: allocate(size),
    isPlayed: new Uint8Array(moves.length).fill(1),
    sums: undefined,
    usual: undefined,
  };
  combine(spot.chances, instinct, 1, instinct, 0, size);
  side.spots.set(key, spot);
  return spot;
}

/** Plays each move in proportion to its regret, if that is positive. `totals` is working space. */
export function matchRegrets({ bytes }: Side, spot: Spot, totals: Vector): void {
  const { moves, regrets, chances, allowed, isPlayed } = spot;
  const size = moves.length * bytes;
  gate(regrets, regrets, size);
  gate(regrets, allowed, size);
  for (let row = 0; row < size; row += bytes) {
    combine(totals, totals, Number(row > 0), regrets + row, 1, bytes);
  }
  for (let move = 0, row = 0; row < size; move++, row += bytes) {
    isPlayed[move] = Number(divide(chances + row, regrets + row, totals, bytes) > 0);
  }
}

/** How a hand has played on average, as the chance of each move; null if it never got here. */
export function averagePlay({ bytes }: Side, { moves, sums }: Spot, hand: number): number[] | null {
  if (sums === undefined) return null;
  const weights = moves.map((_, move) => cells[(sums + move * bytes) / FLOAT + hand]!);
  const total = weights.reduce((sum, weight) => sum + weight);
  return total > 0 ? weights.map((weight) => weight / total) : null;
}
