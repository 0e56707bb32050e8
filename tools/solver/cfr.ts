import { CALL } from '../../lambda/bots/hard/book';
import { stream, type Random } from '../../lambda/rules/random';
import { createCaller } from './calls';
import { turned, type Duel } from './duel';
import { createSide, keyOf, matchRegrets, spotAt, type Limits, type Side, type Spot } from './side';
import { addProduct, allocate, combine, freeAll, product, type Vector } from './vectors';

/** How often a move that no hand makes is tried again, and how thoroughly. */
const RETRY = { chance: 0.15, share: 0.1 };
/** The weight of the latest walk in a spot's usual worth. */
const FRESHNESS = 0.3;
/** A sampled line stands for at most this many like it: a little bias for much less noise. */
const MOST_WEIGHT = 20;
/** A line this rare is lost in the rounding of 32-bit floats. */
const NEVER = 1e-9;

interface Pass {
  /** Lines that the seats reach less often than this are sampled, and not always walked. */
  readonly unlikely: number;
  /** Added to the chance of each own move, so that a hand learns what would follow a new one. */
  readonly tremble: number;
  /** The weight of the other side's present play in its average, or 0 to keep no average. */
  readonly weight: number;
  readonly random: Random;
}

/**
 * One side's half of an iteration of CFR+, for all its hands at once, as opener and not. A seat
 * that forgets meets one spot by many lines, so each regret is weighed by how often the hand itself
 * takes that line. Without this the lines that it never takes drown the ones that it does.
 */
function createLearner(own: Side, other: Side): (pass: Pass) => void {
  const { duel, bytes } = own;
  const addCall = createCaller(own, other);
  // Working space for each depth of the walk. `range` is how often each other hand gets there.
  const desks = Array.from({ length: duel.ladder.bids.length + 1 }, (_, depth) => ({
    values: allocate(bytes),
    byMove: allocate(bytes * (duel.ladder.bids.length + 1 - depth)),
    reach: allocate(bytes),
    range: allocate(other.bytes),
  }));
  const [rolled, dealt] = [
    allocate(bytes, duel.own.chances),
    allocate(other.bytes, duel.other.chances),
  ];
  const [zeros, spare] = [allocate(bytes), allocate(bytes)];
  const certain = allocate(
    bytes,
    duel.own.all.map(() => 1),
  );
  const clear = (vector: Vector): void => combine(vector, zeros, 0, zeros, 0, bytes);
  const history: number[] = [];
  const walked = new Set<Spot>();
  let pass: Pass;

  /** `reach` is by own hand. `share` is how much this seat's own moves make the line matter. */
  function ownTurn(spot: Spot, reach: Vector, share: number, range: Vector): Vector {
    const { moves, chances, regrets, isPlayed } = spot;
    const { values, byMove, reach: onward } = desks[history.length]!;
    const tried: number[] = [];
    const before = product(spare, reach, certain, bytes);
    walked.add(spot);
    clear(values);
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index]!;
      if (move !== CALL && !isPlayed[index] && pass.random() > RETRY.chance) continue;
      const row = index * bytes;
      tried.push(row);
      clear(byMove + row);
      if (move === CALL) addCall(history.at(-1)!, -1, range, byMove + row);
      else {
        const kept = product(onward, reach, chances + row, bytes) / before + pass.tremble;
        combine(onward, onward, 1, reach, pass.tremble, bytes);
        history.push(move);
        otherTurn(onward, share * Math.max(Math.sqrt(kept), RETRY.share), range, byMove + row);
        history.pop();
      }
      if (isPlayed[index]) addProduct(values, chances + row, byMove + row, bytes);
    }
    for (const row of tried) {
      combine(spare, byMove + row, 1, values, -1, bytes);
      addProduct(regrets + row, own.limits.memory === Infinity ? certain : reach, spare, bytes);
    }
    return values;
  }

  function otherTurn(reach: Vector, share: number, range: Vector, sums: Vector): void {
    const spot = spotAt(other, history);
    const { moves, chances, isPlayed } = spot;
    const onward = desks[history.length]!.range;
    for (let index = 0; index < moves.length; index++) {
      const row = index * other.bytes;
      const mass = isPlayed[index] ? product(onward, range, chances + row, other.bytes) : 0;
      if (mass < NEVER) continue;
      if (pass.weight > 0) {
        const average = (spot.sums ??= allocate(moves.length * other.bytes)) + row;
        combine(average, average, 1, onward, pass.weight, other.bytes);
      }
      if (moves[index] === CALL) addCall(history.at(-1)!, 1, onward, sums);
      else {
        history.push(moves[index]!);
        addRaise(reach, share, onward, mass, sums);
        history.pop();
      }
    }
  }

  /** Adds the usual worth of a raise by the other seat, corrected by a walk if one is drawn. */
  function addRaise(reach: Vector, share: number, range: Vector, mass: number, sums: Vector): void {
    const odds = Math.min((mass * share) / pass.unlikely, 1);
    if (odds < 1 && pass.random() >= odds) {
      const usual = own.spots.get(keyOf(own, history))?.usual;
      if (usual === undefined) addCall(history.at(-1)!, -1, range, sums);
      else combine(sums, sums, 1, usual, mass, bytes);
      return;
    }
    combine(range, range, 1 / odds, range, 0, other.bytes);
    const spot = spotAt(own, history);
    const values = ownTurn(spot, reach, share, range);
    const isNew = spot.usual === undefined;
    const usual = (spot.usual ??= allocate(bytes));
    const weight = isNew ? 1 : Math.min(1 / odds, MOST_WEIGHT);
    const surprise = spare;
    combine(surprise, values, odds / mass, usual, -1, bytes);
    combine(sums, sums, 1, usual, mass, bytes);
    combine(sums, sums, 1, surprise, mass * weight, bytes);
    combine(usual, usual, 1, surprise, isNew ? 1 : FRESHNESS, bytes);
  }

  return (next) => {
    pass = next;
    ownTurn(spotAt(own, history), rolled, 1, dealt);
    otherTurn(rolled, 1, dealt, desks[0]!.values);
    for (const spot of walked) matchRegrets(own, spot, spare);
    walked.clear();
  };
}

export interface Plan {
  readonly iterations: number;
  readonly unlikely: Pass['unlikely'];
  readonly tremble: Pass['tremble'];
  readonly own: Limits;
  /** The adversary is there only to find faults, so it is given more freedom and is not kept. */
  readonly adversary: Limits;
}

/** Play for the duel's own seat, as opener and not. The result lasts until the next solve. */
export function solve(duel: Duel, plan: Plan): Side {
  freeAll();
  const [own, adversary] = [createSide(duel, plan.own), createSide(turned(duel), plan.adversary)];
  const [learn, attack] = [createLearner(own, adversary), createLearner(adversary, own)];
  const { iterations, unlikely, tremble } = plan;
  const random = stream('solver');
  for (let iteration = 1; iteration <= iterations; iteration++) {
    // Weighting by the square of the iteration forgets the poor early play quickly.
    attack({ unlikely, tremble, random, weight: (iteration / iterations) ** 2 });
    learn({ unlikely, tremble, random, weight: 0 });
  }
  return own;
}
