import { diceInPlay, seatsInPlay, type Bid, type Seat, type View } from '../rules/round';
import type { Rules } from '../rules/rule-sets';
import type { Showdown } from '../rules/showdown';
import { chancePerDie, chanceTrue, held } from './odds';
import { plainBids } from './plain-play';

/** What is known of one opponent: their `Habits` as eleven bounded numbers, saved between games. */
export type Read = readonly number[];

export const NO_READ: Read = [];

/** Tallies fade with each bid, so recent play counts for most and no number grows. */
export interface Habits {
  readonly bids: number;
  /** Log-odds that they bid plainly, by the odds of their own dice. */
  readonly plainness: number;
  /** Dice held of the faces they bid, above what a random hand would hold. */
  readonly backing: number;
  readonly bluffs: number;
  /** Bids higher than a plain player's on that face. */
  readonly jumps: number;
  /** Bids on another seat's face when their own dice favoured a different one. */
  readonly follows: number;
  /** The likeliest bid they have lately called, by their own dice. */
  readonly calledAt: number;
  /** The least likely bid they have lately raised, by their own dice. */
  readonly raisedAt: number;
  readonly openings: number;
  /** Openings on their best face. */
  readonly frankOpenings: number;
  /** Two-seat rounds won, less those lost. Older saves end before this number. */
  readonly lead: number;
}

const MEMORY = 0.97;
const OPENING_MEMORY = 0.9;
const MAX_TALLY = 1 / (1 - MEMORY);
const MAX_PLAINNESS = 8;
const LEAD_MEMORY = 0.95;
/** Small, so that losing on purpose buys little. */
const MAX_LEAD = 5;
const RELAXATION = 0.01;

function within(least: number, value: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Missing numbers mean "nothing known", and a saved one out of range is brought into it. */
export function habitsOf(read: Read): Habits {
  const bids = within(0, read[0] ?? 0, MAX_TALLY);
  const openings = within(0, read[8] ?? 0, MAX_TALLY);
  return {
    bids,
    plainness: within(-MAX_PLAINNESS, read[1] ?? 0, MAX_PLAINNESS),
    backing: within(-2 * bids, read[2] ?? 0, 5 * bids),
    bluffs: within(0, read[3] ?? 0, bids),
    jumps: within(0, read[4] ?? 0, bids),
    follows: within(0, read[5] ?? 0, bids),
    calledAt: within(0, read[6] ?? 0, 1),
    raisedAt: within(0, read[7] ?? 1, 1),
    openings,
    frankOpenings: within(0, read[9] ?? 0, openings),
    lead: within(-MAX_LEAD, read[10] ?? 0, MAX_LEAD),
  };
}

function readOf(habits: Habits): Read {
  const { bids, plainness, backing, bluffs, jumps, follows } = habits;
  const { calledAt, raisedAt, openings, frankOpenings, lead } = habits;
  return [
    ...[bids, plainness, backing, bluffs, jumps, follows],
    ...[calledAt, raisedAt, openings, frankOpenings, lead],
  ].map((value) => {
    const steps = value < 0 || value >= 10 ? 10 : 100;
    // Adding zero turns -0, which JSON cannot hold, into 0.
    return Math.round(value * steps) / steps + 0;
  });
}

/** How much likelier a bid is from a plain player than from anyone else, as a logarithm. */
function evidenceOfPlainness(isPlainQuantity: boolean, isLikeliest: boolean, ties: number): number {
  if (!isPlainQuantity) return -3;
  const share = isLikeliest ? 1 / ties : 0;
  return Math.log((0.9 * share + 0.1 / 6) / (0.8 * (0.5 * share + 0.5 / 6)));
}

function afterBid(habits: Habits, view: View, bid: Bid): Habits {
  const { all, likeliest } = plainBids(view);
  const standing = view.bids.at(-1);
  const chance = chancePerDie(view, bid.face);
  const plain = all.find(({ face }) => face === bid.face)?.quantity ?? 0;
  // Some open by the count expected of the table, without looking at their own dice.
  const blindOpening = Math.max(Math.floor(diceInPlay(view) * chance + 1e-9) - 1, 1);
  const isPlainQuantity = bid.quantity === plain || (!standing && bid.quantity === blindOpening);
  const isLikeliest = likeliest.some(({ face }) => face === bid.face);
  const isFollowing = view.bids.some(({ seat, face }) => seat !== view.seat && face === bid.face);
  const evidence = evidenceOfPlainness(isPlainQuantity, isLikeliest, likeliest.length);
  const odds = standing ? chanceTrue(view, standing) : 1;
  const holding = held(view, bid.face);
  return {
    ...habits,
    bids: habits.bids * MEMORY + 1,
    plainness: within(-MAX_PLAINNESS, habits.plainness + evidence, MAX_PLAINNESS),
    backing: habits.backing * MEMORY + holding - view.hand.length * chance,
    bluffs: habits.bluffs * MEMORY + Number(holding === 0),
    jumps: habits.jumps * MEMORY + Number(bid.quantity > plain),
    follows: habits.follows * MEMORY + Number(isFollowing && !isLikeliest),
    raisedAt: Math.min(odds, habits.raisedAt + (odds < 0.6 ? RELAXATION : 0)),
    openings: standing ? habits.openings : habits.openings * OPENING_MEMORY + 1,
    frankOpenings: standing
      ? habits.frankOpenings
      : habits.frankOpenings * OPENING_MEMORY + Number(isLikeliest),
  };
}

function afterCall(habits: Habits, view: View): Habits {
  const standing = view.bids.at(-1);
  const hadChoice = standing && plainBids(view).all.length > 0;
  if (!hadChoice) return habits;
  const calledAt = Math.max(chanceTrue(view, standing), habits.calledAt - RELAXATION);
  return { ...habits, calledAt };
}

/** The read on a seat after one more showdown, which replays the round from that seat's hand. */
export function observe(read: Read, rules: Rules, showdown: Showdown, seat: Seat): Read {
  const { round, palificoRound, bids, hands, call, caller, loser } = showdown;
  const hand = hands[seat] ?? [];
  if (hand.length === 0) return read;
  const dice = hands.map((other) => other.length);
  // A seat that took part but shows no hand has a real cup, and then the odds are unknown.
  if (!dice[caller] || bids.some((bid) => !dice[bid.seat] || bid.quantity > diceInPlay({ dice }))) {
    return read;
  }
  const viewAt = (turn: number): View => {
    return { rules, round, palificoRound, dice, bids: bids.slice(0, turn), seat, hand };
  };
  const before = habitsOf(read);
  let habits = before;
  bids.forEach((bid, turn) => {
    if (bid.seat === seat) habits = afterBid(habits, viewAt(turn), bid);
  });
  if (caller === seat && call === 'liar') habits = afterCall(habits, viewAt(bids.length));
  if (seatsInPlay({ dice }).length === 2) {
    const lead = habits.lead * LEAD_MEMORY + (loser === seat ? -1 : 1);
    habits = { ...habits, lead: within(-MAX_LEAD, lead, MAX_LEAD) };
  }
  return habits === before ? read : readOf(habits);
}
