import { lowestOnFace } from '../../rules/bids';
import { pick, type Random } from '../../rules/random';
import { diceInPlay, type Move, type View } from '../../rules/round';
import type { Style } from '../cast';
import { hunchesOf, seemsTrue, type Hunches } from './hunches';
import { chancePerDie, held } from '../odds';
import { prospectOf } from './prospects';
import { sensibleMoves } from '../sensible';

export type CasualLevel = 'easy' | 'normal';

interface Temperament {
  /** How often it bids a face it does not hold, when such a bid is plausible. */
  readonly bluffing: number;
  /** Added to the appeal of a call. */
  readonly suspicion: number;
  /** Added to the appeal of a bid for each die above the least it needed. */
  readonly daring: number;
  /** Scales the level's misjudgement. */
  readonly whim: number;
}

const TEMPERAMENTS: Readonly<Record<Style, Temperament>> = {
  timid: { bluffing: 0.1, suspicion: -0.06, daring: -0.08, whim: 1 },
  reckless: { bluffing: 0.15, suspicion: 0.03, daring: 0.05, whim: 1.1 },
  counter: { bluffing: 0.1, suspicion: 0, daring: -0.01, whim: 0.7 },
  bluffer: { bluffing: 0.4, suspicion: 0, daring: -0.01, whim: 1 },
};

/** Easy ignores what the bids give away and misjudges its chances; normal does neither much. */
const SKILLS: Readonly<Record<CasualLevel, { readonly trust: number; readonly blur: number }>> = {
  easy: { trust: 0, blur: 0.7 },
  normal: { trust: 1, blur: 0.05 },
};

const PLAUSIBLE_BLUFF = 0.25;
const LONG_SHOT = { bid: 0.15, call: 0.25 };

function diceAboveNeed(view: View, move: Move): number {
  if (move.move !== 'bid') return 0;
  // Nobody opens a full table on one die, so an opening is measured from near the usual count.
  const usual = Math.floor(diceInPlay(view) * chancePerDie(view, move.face)) - 1;
  const lowest = lowestOnFace(view, move.face)?.quantity ?? 1;
  return move.quantity - Math.max(lowest, usual);
}

/** Leaves out what no blur should excuse: long shots, and crawling up from far too low. */
function reasonableMoves(view: View, hunches: Hunches): Move[] {
  const moves = sensibleMoves(view);
  const reasonable = moves.filter((move) => {
    if (move.move !== 'bid') return prospectOf(view, hunches, move) >= LONG_SHOT.call;
    if (seemsTrue(hunches, move) < LONG_SHOT.bid) return false;
    const above = diceAboveNeed(view, move);
    return above >= 0 && above <= 2;
  });
  return reasonable.length > 0 ? reasonable : moves.slice(0, 1);
}

/** The move of an easy or normal bot: the odds, coloured by its style. */
export function casualMove(level: CasualLevel, style: Style, view: View, random: Random): Move {
  const { bluffing, suspicion, daring, whim } = TEMPERAMENTS[style];
  const { trust, blur } = SKILLS[level];
  const hunches = hunchesOf(view, trust);
  const moves = reasonableMoves(view, hunches);
  const appeals = moves.map(
    (move) =>
      prospectOf(view, hunches, move) +
      (move.move === 'liar' ? suspicion : daring * diceAboveNeed(view, move)) +
      // A calza made on a whim looks like a bug, so it gets no lucky draw.
      blur * whim * (move.move === 'calza' ? 0.5 : random()),
  );
  const best = moves[appeals.indexOf(Math.max(...appeals))]!;
  if (best.move !== 'bid' || random() >= bluffing) return best;
  const bluffs = moves.filter(
    (move) =>
      move.move === 'bid' &&
      move.quantity <= best.quantity &&
      held(view, move.face) === 0 &&
      seemsTrue(hunches, move) >= PLAUSIBLE_BLUFF,
  );
  return bluffs.length > 0 ? pick(bluffs, random) : best;
}
