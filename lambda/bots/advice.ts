import { pick, type Random } from '../rules/random';
import { standingBid, type Move, type View } from '../rules/round';
import { hardBot } from './load-hard';
import { hunchesOf } from './casual/hunches';
import { chanceTrue } from './odds';
import { prospectOf } from './casual/prospects';
import type { Read } from './reads';
import { sensibleMoves } from './sensible';

export interface Judgement {
  /** From 0 to 1: high for a good move that was not the obvious one. */
  readonly merit: number;
  /** From 0 to 1: the chance of keeping a die that was thrown away against `better`. */
  readonly cost: number;
  /** Null when the move was as good as any. */
  readonly better: Move | null;
}

/** The estimates are rough, so a smaller gap is no mistake. */
const TOLERANCE = 0.1;

/** The move the hard bot would most often make in this seat. */
export function suggest(view: View, reads: readonly Read[], random: Random): Move {
  const { moves, weights } = hardBot().hardMix(view, reads);
  const top = Math.max(...weights);
  return pick(
    moves.filter((_, index) => weights[index] === top),
    random,
  );
}

/** Other fair views of the table: its bids may be bluffs, and it may be slow to call. */
const SECOND_OPINIONS = [
  { trust: 0, leeway: 0 },
  { trust: 0.5, leeway: 1 },
] as const;

/** A move is a mistake only if it trails on every view, which spares a reasonable bluff. */
function leastLead(view: View, better: Move, made: Move): number {
  const leads = SECOND_OPINIONS.map(({ trust, leeway }) => {
    const hunches = hunchesOf(view, trust);
    return prospectOf(view, hunches, better, leeway) - prospectOf(view, hunches, made, leeway);
  });
  return Math.min(...leads);
}

/** Weighs a legal move on what the seat could know when it made it. */
export function judge(view: View, move: Move): Judgement {
  const hunches = hunchesOf(view, 1);
  const moves = sensibleMoves(view);
  const prospects = moves.map((other) => prospectOf(view, hunches, other));
  const [made, best] = [prospectOf(view, hunches, move), Math.max(...prospects)];
  if (best - made > TOLERANCE) {
    const better = moves[prospects.indexOf(best)]!;
    const cost = Math.min(best - made, leastLead(view, better, move), 1);
    return cost > TOLERANCE ? { merit: 0, cost, better } : { merit: 0, cost: 0, better: null };
  }
  // The lead over the best move of another kind, or for a bid, on another face.
  const kindOf = (other: Move): string | number => (other.move === 'bid' ? other.face : other.move);
  const rivals = prospects.filter((_, index) => kindOf(moves[index]!) !== kindOf(move));
  const lead = rivals.length > 0 ? made - Math.max(...rivals) : 0;
  const standing = standingBid(view);
  const odds = standing ? chanceTrue(view, standing) : 1;
  const closeness = 0.1 + 0.9 * 4 * odds * (1 - odds);
  return { merit: Math.min(Math.max(lead + TOLERANCE, 0) * closeness, 1), cost: 0, better: null };
}
