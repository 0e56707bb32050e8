import { lowestOnFace } from '../../rules/bids';
import { pick, type Random } from '../../rules/random';
import { diceInPlay, type Move, type View } from '../../rules/round';
import type { Style } from '../cast';
import { hunchesOf, seemsTrue, type Hunches } from './hunches';
import { lapsedMove, LAPSES, type Lapse } from './lapses';
import { chancePerDie, held } from '../odds';
import { prospectOf } from './prospects';
import { sensibleMoves } from '../sensible';

interface Temperament {
  /** How often it bids a face it does not hold, when such a bid is plausible. */
  readonly bluffing: number;
  /** Added to the appeal of a call. */
  readonly suspicion: number;
  /** Added to the appeal of a bid for each die above the least it needed. */
  readonly daring: number;
  /** How often each lapse takes it at the foot of the dial. */
  readonly lapses: Readonly<Record<Lapse, number>>;
}

const TEMPERAMENTS: Readonly<Record<Style, Temperament>> = {
  timid: { bluffing: 0.08, suspicion: -0.14, daring: -0.05, lapses: { eager: 0.6, trusting: 0.3 } },
  reckless: {
    bluffing: 0.15,
    suspicion: -0.06,
    daring: 0.03,
    lapses: { eager: 0.65, trusting: 0.1 },
  },
  counter: {
    bluffing: 0.1,
    suspicion: -0.06,
    daring: -0.01,
    lapses: { eager: 0.65, trusting: 0.1 },
  },
  bluffer: {
    bluffing: 0.4,
    suspicion: -0.08,
    daring: -0.01,
    lapses: { eager: 0.55, trusting: 0.15 },
  },
};

/** The most that chance adds to the appeal of a bid, at the top and at the foot of the dial. */
const BLUR = { sharp: 0.05, weak: 0.9 };
const PLAUSIBLE_BLUFF = 0.25;
const LONG_SHOT = { bid: 0.1, call: 0.25 };
const LONGEST_LEAP = 3;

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
    return above >= 0 && above <= LONGEST_LEAP;
  });
  return reasonable.length > 0 ? reasonable : moves.slice(0, 1);
}

/** The move that it would make on reflection: the odds, a little blurred, coloured by its style. */
function consideredMove(
  view: View,
  hunches: Hunches,
  moves: readonly Move[],
  { suspicion, daring }: Temperament,
  blur: number,
  random: Random,
): Move {
  const appeals = moves.map(
    (move) =>
      prospectOf(view, hunches, move) +
      (move.move === 'liar' ? suspicion : daring * diceAboveNeed(view, move)) +
      // Only bids get a lucky draw, so more blur means more belief, and never a call on a whim.
      blur * (move.move === 'bid' ? random() : 0.5),
  );
  return moves[appeals.indexOf(Math.max(...appeals))]!;
}

/** Lower on the dial, a bot hears less in the bids, misjudges more, and lapses more often. */
export function casualMove(strength: number, style: Style, view: View, random: Random): Move {
  const temperament = TEMPERAMENTS[style];
  const weakness = 1 - strength;
  const hunches = hunchesOf(view, strength);
  const moves = reasonableMoves(view, hunches);
  const blur = strength * BLUR.sharp + weakness * BLUR.weak;
  const best =
    LAPSES.filter((lapse) => random() < weakness * temperament.lapses[lapse])
      .map((lapse) => lapsedMove(lapse, view, moves))
      .find(Boolean) ?? consideredMove(view, hunches, moves, temperament, blur, random);
  if (best.move !== 'bid' || random() >= temperament.bluffing) return best;
  const bluffs = moves.filter(
    (move) =>
      move.move === 'bid' &&
      move.quantity <= best.quantity &&
      held(view, move.face) === 0 &&
      seemsTrue(hunches, move) >= PLAUSIBLE_BLUFF,
  );
  return bluffs.length > 0 ? pick(bluffs, random) : best;
}
