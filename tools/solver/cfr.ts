import type { Strategy } from './best-response';
import { CALL, movesAfter, otherSide, settle, type Duel, type Side } from './duel';

/** The moves a hand may learn, as flags in the order of `movesAfter`; null for all. */
export type Restriction = (
  side: Side,
  standing: number | undefined,
  hand: number,
) => boolean[] | null;

interface Solver {
  readonly iterate: () => void;
  /** Bars the lines that a side's hands take less often than `leastReach`, and averages afresh. */
  readonly narrow: (side: Side, leastReach: number) => void;
  /** The average so far, which approaches an equilibrium. */
  readonly strategy: Strategy;
}

interface Options {
  readonly moves: readonly number[];
  /** By hand, then move, like a node's tables. */
  readonly allowed: Uint8Array;
  /** For a hand with no regrets: its first allowed move. */
  readonly fallbacks: readonly number[];
}

interface Node {
  readonly side: Side;
  readonly standing: number | undefined;
  options: Options;
  readonly regrets: Float32Array;
  readonly totals: Float32Array;
  readonly children: (Node | undefined)[];
}

/** Working space for one depth of the walk, as allocating it would cost more than the sums. */
interface Desk {
  readonly chances: Float64Array;
  readonly onward: Float64Array;
  readonly after: readonly Float64Array[];
}

/** In between, a move that no hand plays is not looked into. */
const FULL_WALK_EVERY = 4;
const TIE = 1e-7;
const LEAST_REACH = 0.003;

/** Each hand's row of a table, scaled to add up to one. */
function normalise(
  { moves, fallbacks }: Options,
  table: Float32Array,
  chances: Float64Array,
): Float64Array {
  for (let hand = 0, row = 0; hand < fallbacks.length; hand++, row += moves.length) {
    let total = 0;
    for (let move = 0; move < moves.length; move++) total += table[row + move]!;
    const scale = total > 0 ? 1 / total : 0;
    for (let cell = row; cell < row + moves.length; cell++) chances[cell] = table[cell]! * scale;
    if (total === 0) chances[row + fallbacks[hand]!] = 1;
  }
  return chances;
}

/** Keeps each hand's usual moves at a node. Returns, by move, how often each hand makes it. */
function narrowNode(node: Node, reach: readonly number[], leastReach: number): number[][] {
  const { moves } = node.options;
  const chances = normalise(node.options, node.totals, new Float64Array(node.totals.length));
  const rows = reach.map((often, hand) => {
    const row = Array.from(moves, (_, move) => often * chances[hand * moves.length + move]!);
    const least = Math.min(leastReach, Math.max(...row));
    return row.map((chance) => (chance >= least ? chance : 0));
  });
  const allowed = Uint8Array.from(rows.flat(), (chance) => Number(chance > 0));
  node.options = { moves, allowed, fallbacks: rows.map((row) => row.indexOf(Math.max(...row))) };
  allowed.forEach((flag, cell) => (node.regrets[cell]! *= flag));
  return moves.map((_, move) => rows.map((row) => row[move]!));
}

function narrowTree(node: Node, side: Side, reach: readonly number[], leastReach: number): void {
  const byMove = node.side === side ? narrowNode(node, reach, leastReach) : null;
  node.totals.fill(0);
  node.children.forEach((child, move) => {
    const onward = byMove?.[move] ?? reach;
    if (child && onward.some((often) => often > 0)) narrowTree(child, side, onward, leastReach);
    else node.children[move] = undefined;
  });
}

/**
 * CFR+ over all hands at once. A hand with no regrets calls, and lines that the other side never
 * plays are skipped, so only a sliver of the 2^rungs histories is ever built.
 */
function createSolver(duel: Duel, restriction?: Restriction): Solver {
  const knownOptions = new Map<string, Options>();
  const hands = Math.max(...duel.rolls.map((rolls) => rolls.length));
  const rungs = duel.ladder.bids.length;
  const desks = Array.from({ length: rungs + 1 }, (): Desk => ({
    chances: new Float64Array(hands * rungs),
    onward: new Float64Array(hands),
    after: Array.from({ length: rungs }, () => new Float64Array(hands)),
  }));
  let iterations = 0;
  let isFullWalk = true;
  let learner: Side = 0;

  function optionsAt(side: Side, standing: number | undefined): Options {
    const key = `${side} ${standing}`;
    if (!knownOptions.has(key)) {
      const moves = movesAfter(duel, standing);
      const flags = duel.rolls[side].map(
        (_, hand) => restriction?.(side, standing, hand) ?? moves.map(() => true),
      );
      const fallbacks = flags.map((row) => row.indexOf(true));
      knownOptions.set(key, { moves, allowed: Uint8Array.from(flags.flat(), Number), fallbacks });
    }
    return knownOptions.get(key)!;
  }

  function createNode(side: Side, standing: number | undefined): Node {
    const options = optionsAt(side, standing);
    const table = (): Float32Array => new Float32Array(options.allowed.length);
    return { side, standing, options, regrets: table(), totals: table(), children: [] };
  }

  function valueMove(node: Node, index: number, depth: number, reach: Float64Array): Float64Array {
    const move = node.options.moves[index]!;
    const values = desks[depth]!.after[index]!;
    if (move === CALL) {
      return settle(duel, learner, node.standing!, node.side !== learner, reach, values);
    }
    return walk(
      (node.children[index] ??= createNode(otherSide(node.side), move)),
      depth + 1,
      reach,
      values,
    );
  }

  /** Sets the learner's value for each hand, given how often each other hand gets here. */
  function walk(
    node: Node,
    depth: number,
    reach: Float64Array,
    values: Float64Array,
  ): Float64Array {
    normalise(node.options, node.regrets, desks[depth]!.chances);
    (node.side === learner ? ownTurn : theirTurn)(node, depth, reach, values);
    return values;
  }

  function ownTurn(node: Node, depth: number, reach: Float64Array, values: Float64Array): void {
    const { options, regrets } = node;
    const { chances, after } = desks[depth]!;
    const width = options.moves.length;
    let tried = 0;
    for (let move = 0; move < width; move++) {
      let isWorthTrying = false;
      for (let cell = move; cell < regrets.length && !isWorthTrying; cell += width) {
        isWorthTrying = isFullWalk ? options.allowed[cell] === 1 : chances[cell]! > 0;
      }
      if (!isWorthTrying) continue;
      valueMove(node, move, depth, reach);
      tried |= 1 << move;
    }
    for (let hand = 0, row = 0; row < regrets.length; hand++, row += width) {
      let value = 0;
      for (let move = 0; move < width; move++) value += chances[row + move]! * after[move]![hand]!;
      // Only the best of the unplayed moves may join, or ties would spread play over every line.
      let newcomer = -1;
      let lead = 0;
      for (let move = 0; move < width; move++) {
        if (!options.allowed[row + move] || !(tried & (1 << move))) continue;
        const gain = after[move]![hand]! - value;
        const regret = regrets[row + move]!;
        if (regret > 0) regrets[row + move] = regret + gain > 0 ? regret + gain : 0;
        else if (gain > lead + TIE) {
          newcomer = move;
          lead = gain;
        }
      }
      if (newcomer >= 0) regrets[row + newcomer] = lead;
      values[hand] = value;
    }
  }

  function theirTurn(node: Node, depth: number, reach: Float64Array, values: Float64Array): void {
    const { options, totals } = node;
    const { chances, onward } = desks[depth]!;
    const width = options.moves.length;
    for (let hand = 0; hand < hands; hand++) values[hand] = 0;
    for (let move = 0; move < width; move++) {
      let total = 0;
      for (let hand = 0; hand < options.fallbacks.length; hand++) {
        total += onward[hand] = reach[hand]! * chances[hand * width + move]!;
        // Weighting by the square of the iteration forgets the poor early play quickly.
        totals[hand * width + move]! += iterations * iterations * onward[hand]!;
      }
      if (total === 0) continue;
      const after = valueMove(node, move, depth, onward);
      for (let hand = 0; hand < hands; hand++) values[hand]! += after[hand]!;
    }
  }

  const root = createNode(0, undefined);
  const dealt = (side: Side): Float64Array =>
    Float64Array.from(duel.rolls[side], ({ chance }) => chance);
  return {
    iterate: () => {
      isFullWalk = iterations++ % FULL_WALK_EVERY === 0;
      for (learner of [0, 1] as const)
        walk(root, 0, dealt(otherSide(learner)), new Float64Array(hands));
    },
    narrow: (side, leastReach) =>
      narrowTree(
        root,
        side,
        duel.rolls[side].map(() => 1),
        leastReach,
      ),
    strategy: (history, hand) => {
      const { options, totals } = history.reduce(
        (node, rung) =>
          node.children[node.options.moves.indexOf(rung)] ?? createNode(otherSide(node.side), rung),
        root,
      );
      const [width, fallbacks] = [options.moves.length, [options.fallbacks[hand]!]];
      const row = totals.subarray(hand * width, (hand + 1) * width);
      return normalise({ ...options, fallbacks }, row, new Float64Array(width));
    },
  };
}

/**
 * One side's play. The first third of the iterations finds the lines worth playing; the rest
 * settle how often to play each, which is quicker and keeps the strategy small.
 */
export function solveSide(
  duel: Duel,
  side: Side,
  iterations: number,
  {
    restriction,
    onIteration,
  }: { readonly restriction?: Restriction; readonly onIteration?: () => void } = {},
): Strategy {
  const solver = createSolver(duel, restriction);
  for (let done = 1; done <= iterations; done++) {
    solver.iterate();
    if (done === Math.floor(iterations / 3)) solver.narrow(side, LEAST_REACH);
    onIteration?.();
  }
  return solver.strategy;
}
