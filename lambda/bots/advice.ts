import { pick, type Random } from '../rules/random';
import { standingBid, type Move, type View } from '../rules/round';
import { calledBid } from '../rules/showdown';
import { hardBot } from './load-hard';
import { chanceExact, chanceTrue } from './odds';
import type { Read } from './reads';
import { chanceIn, isSameMove, type Mix } from './weighing';

export interface Judgement {
  /** From 0 to 1: high for a good move that was not the obvious one. */
  readonly merit: number;
  /** From 0 to 1: roughly the chance of keeping a die that was thrown away against `better`. */
  readonly cost: number;
  /** The hard bot's top move, or null when the move cost nothing. */
  readonly better: Move | null;
}

/** The values are rough, so a smaller loss is no mistake. */
const TOLERANCE = 0.23;

export function isMistake({ cost }: Pick<Judgement, 'cost'>): boolean {
  return cost >= TOLERANCE;
}

function asShare(value: number): number {
  return Math.round(100 * Math.min(Math.max(value, 0), 1)) / 100;
}

function favourites({ moves, weights }: Mix): Move[] {
  const top = Math.max(...weights);
  return moves.filter((_, index) => weights[index] === top);
}

/** The move the hard bot would most often make in this seat, short of one that it would fault. */
export function suggest(view: View, reads: readonly Read[], random: Random): Move {
  const move = pick(favourites(hardBot().hardMix(view, reads)), random);
  return judge(view, move).better ?? move;
}

/** The chance that a move is right if the cups lift on it, by the seat's own dice. */
function hopeOf(view: View, move: Move): number {
  if (move.move === 'bid') return chanceTrue(view, move);
  const bid = calledBid(view);
  return move.move === 'liar' ? 1 - chanceTrue(view, bid) : chanceExact(view, bid);
}

/** Weighs a legal move on what the seat could know, by the values that the hard bot plays by. */
export function judge(view: View, move: Move): Judgement {
  const [mix, values] = [hardBot().hardMix(view, []), hardBot().valuesOf(view)];
  const better = favourites(mix)[0]!;
  // The network values no move that is absurd, or far from the standing bid. The odds judge those.
  const byOdds = hopeOf(view, better) - hopeOf(view, move);
  const valued = values.find((other) => isSameMove(other.move, move));
  const loss = valued?.loss ?? byOdds;
  const wastesLastHope = !valued && byOdds > 0 && hopeOf(view, move) === 0;
  // Scores level off among bad moves, so the odds tell the worst from the bad.
  const isBad = loss >= TOLERANCE || wastesLastHope;
  const cost = asShare(isBad ? Math.max(loss, byOdds, TOLERANCE) : loss);
  if (cost > 0 && chanceIn(mix, move) === 0) return { merit: 0, cost, better };
  // The lead over the best move of another kind, or for a bid, on another face.
  const kindOf = (other: Move): string | number => (other.move === 'bid' ? other.face : other.move);
  const rivals = values.filter((other) => kindOf(other.move) !== kindOf(move));
  const lead =
    rivals.length > 0 ? Math.min(...rivals.map((rival) => rival.loss)) - Math.max(loss, 0) : 0;
  const standing = standingBid(view);
  const odds = standing ? chanceTrue(view, standing) : 1;
  const closeness = 0.1 + 0.9 * 4 * odds * (1 - odds);
  return { merit: asShare((lead + TOLERANCE / 2) * closeness), cost: 0, better: null };
}
