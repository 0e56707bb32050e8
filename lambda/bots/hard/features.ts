import { hasAceRules } from '../../rules/bids';
import { FACES, type Face } from '../../rules/dice';
import { diceInPlay, onesAreWild, standingBid } from '../../rules/round';
import type { Bid, Round, Seat, View } from '../../rules/round';
import { MAX_DICE, RULE_SETS } from '../../rules/rule-sets';
import { refuseCall } from '../../rules/showdown';
import { SLOTS, type Menu } from './menu';
import { atLeast, chancePerDie, chanceTrue, exactly, held } from '../odds';
import { habitsOf, NO_READ, type Habits, type Read } from '../reads';

/**
 * What the network is told: one row of numbers about the table and one about each face. The
 * shipped weights depend on every position here, so any change calls for new training.
 */
export const TABLE_FEATURES = 64;
export const FACE_FEATURES = 76;

/** A face's row: the hand and the odds, then the bids on it by each party, then the latest bids. */
const HISTORY_AT = 42;
const PER_PARTY = 7;
const RECENT_AT = 70;
const RECENT_BIDS = FACE_FEATURES - RECENT_AT;

const USUAL_THRESHOLD = 0.4;

interface Scene {
  readonly view: View;
  readonly total: number;
  readonly seats: number;
  readonly previous: Seat;
  readonly next: Seat;
  readonly habits: readonly Habits[];
}

function neighbour({ dice, seat }: View, step: number): Seat {
  let other = seat;
  do other = (other + step + dice.length) % dice.length;
  while (dice[other] === 0);
  return other;
}

/** How far a bid stands above the count expected with no dice seen, in deviations, softened. */
function boldness(round: Round, total: number, quantity: number, face: Face): number {
  const chance = chancePerDie(round, face);
  const deviations = (quantity - total * chance) / Math.sqrt(total * chance * (1 - chance));
  return Math.min(Math.max(deviations / 2, -1.5), 2);
}

/** A bid's place on the ladder, counted in dice. */
function height(round: Round, quantity: number, face: Face): number {
  return hasAceRules(round) && face === 1 ? 2 * quantity + 7 / 6 : quantity + face / 6;
}

/** The chance below which a seat seems to call, by its own dice. */
function thresholdOf({ calledAt, raisedAt }: Habits): number {
  if (raisedAt < USUAL_THRESHOLD) return (Math.max(calledAt, raisedAt - 0.2) + raisedAt) / 2;
  if (calledAt > USUAL_THRESHOLD) return (calledAt + Math.min(raisedAt, calledAt + 0.2)) / 2;
  return USUAL_THRESHOLD;
}

function writeHabits(habits: Habits, row: Float32Array, at: number): void {
  const evidence = habits.bids + 3;
  row[at] = habits.bids / (evidence + 3);
  row[at + 1] = habits.plainness / 6;
  row[at + 2] = 2 / (1 + Math.exp(-habits.plainness)) - 1;
  row[at + 3] = (2 * (habits.backing - 0.5 * habits.bids)) / evidence;
  row[at + 4] = (3 * (habits.bluffs - 0.2 * habits.bids)) / evidence;
  row[at + 5] = (2 * habits.jumps) / evidence;
  row[at + 6] = (3 * habits.follows) / evidence;
  row[at + 7] = 2 * habits.calledAt;
  row[at + 8] = 2 * Math.max(0.6 - habits.raisedAt, 0);
  row[at + 9] = (2 * (habits.frankOpenings - 0.6 * habits.openings)) / (habits.openings + 2);
}

function writeTable(scene: Scene, row: Float32Array, at: number): void {
  const { view, total, seats, previous, next, habits } = scene;
  const { rules, dice, hand, bids } = view;
  const standing = standingBid(view);
  row[at] = 1;
  row[at + 1 + RULE_SETS.indexOf(rules.set)] = 1;
  row[at + 4] = Number(view.palificoRound);
  row[at + 5] = Number(!refuseCall(view, 'calza'));
  row[at + 6] = row[at + 5]! * Number(hand.length < rules.dice);
  row[at + 6 + hand.length] = 1;
  row[at + 11 + dice[previous]!] = 1;
  row[at + 16 + dice[next]!] = 1;
  row[at + 20 + seats] = 1;
  row[at + 27] = total / (3 * seats);
  row[at + 28] = hand.length / total;
  row[at + 29] = onesAreWild(view) ? held(view, 1) / 2 : 0;
  row[at + 30] = Math.min(bids.length / seats, 4) / 2;
  if (standing) {
    row[at + 31] = boldness(view, total, standing.quantity, standing.face);
    row[at + 32] = 2 * chanceTrue(view, standing) - 1;
    row[at + 33] = held(view, standing.face) / 2;
    row[at + 34] = Number(bids.length < seats);
    row[at + 35] = Number(bids[0]!.seat === view.seat);
    row[at + 36] = boldness(view, total, bids[0]!.quantity, bids[0]!.face);
  } else row[at + 37] = 1;
  for (let back = 0; back < 4 && back < bids.length - 1; back++) {
    const [bid, before] = [bids[bids.length - 1 - back]!, bids[bids.length - 2 - back]!];
    const rise = height(view, bid.quantity, bid.face) - height(view, before.quantity, before.face);
    row[at + 38 + back] = Math.min(rise, 3);
  }
  writeHabits(habits[previous]!, row, at + 42);
  writeHabits(habits[next]!, row, at + 52);
  dice.forEach((count, seat) => {
    if (count === 0 || seat === view.seat) return;
    row[at + 62]! += habits[seat]!.plainness / (6 * (seats - 1));
    row[at + 63]! += (3 * (thresholdOf(habits[seat]!) - USUAL_THRESHOLD)) / (seats - 1);
  });
}

/** This seat, the one before, the one after, or any other. */
function partyOf({ view, previous, next }: Scene, seat: Seat): number {
  return seat === view.seat ? 0 : seat === previous ? 1 : seat === next ? 2 : 3;
}

function leastQuantity(round: Round, before: Bid | undefined, face: Face): number {
  if (!before) return 1;
  const over = height(round, before.quantity, before.face) + 1e-6;
  const perDie = hasAceRules(round) && face === 1 ? 2 : 1;
  return Math.ceil((over - height(round, 0, face)) / perDie);
}

function writeHistory(scene: Scene, rows: Float32Array, at: number): void {
  const { view, total } = scene;
  let [facesBid, seatsHeard] = [0, 0];
  view.bids.forEach(({ seat, quantity, face }, turn) => {
    const party = HISTORY_AT + partyOf(scene, seat) * PER_PARTY;
    const row = at + (face - 1) * FACE_FEATURES;
    const before = view.bids[turn - 1];
    const age = view.bids.length - 1 - turn;
    rows[row + party]! += rows[row + party]! < 2 ? 0.7 : 0;
    rows[row + party + 1] = 0.8 ** age;
    rows[row + party + 2]! += Number(!(seatsHeard & (1 << seat)));
    rows[row + party + 3]! += Number(!(facesBid & (1 << face)));
    rows[row + party + 4] = Math.min((quantity - leastQuantity(view, before, face)) / 2, 2);
    rows[row + party + 5] = 1 + boldness(view, total, quantity, face);
    if (age < RECENT_BIDS) rows[row + RECENT_AT + age] = 1;
    for (const other of FACES) {
      // Passing over a face that needed no more dice hints at holding few of it.
      if (other === face) continue;
      const saving = quantity - leastQuantity(view, before, other);
      const cell = at + (other - 1) * FACE_FEATURES + party + 6;
      if (saving >= 0 && rows[cell]! < 2) rows[cell]! += saving > 0 ? 0.7 : 0.35;
    }
    facesBid |= 1 << face;
    seatsHeard |= 1 << seat;
  });
}

const nextHolds = new Float64Array(MAX_DICE + 1);

/** What follows the lowest bids on a face if others bid what they hold and call by the odds. */
function writeOutlook(scene: Scene, menu: Menu, face: Face, rows: Float32Array, at: number): void {
  const { view, total, next } = scene;
  const [chance, holding, nextDice] = [
    chancePerDie(view, face),
    held(view, face),
    view.dice[next]!,
  ];
  let [lean, support] = [0, 0];
  for (const bid of view.bids) {
    if (bid.seat === next) lean += bid.face === face ? 1 : -0.2;
    else if (bid.seat !== view.seat)
      support += (bid.face === face ? 0.16 : -0.03) * view.dice[bid.seat]!;
  }
  const tilt = Math.max(1 + 1.3 * lean, 0.5);
  let sum = 0;
  for (let count = 0, weight = 1; count <= nextDice; count++, weight *= tilt) {
    sum += nextHolds[count] = exactly(count, nextDice, chance) * weight;
  }
  const rest = total - view.hand.length - nextDice;
  const shift = Math.min(support, rest / 2);
  const [whole, part] = [Math.floor(shift), shift - Math.floor(shift)];
  const threshold = thresholdOf(scene.habits[next]!);
  const row = (face - 1) * SLOTS;
  for (let slot = -1; slot < 4; slot++) {
    const quantity = slot < 0 ? menu.quantities[row]! - 1 : menu.quantities[row + slot]!;
    let [truth, calledIfTrue, calledIfFalse] = [0, 0, 0];
    for (let count = 0; count <= nextDice; count++) {
      const needed = quantity - holding - count - whole;
      const isTrue =
        (1 - part) * atLeast(needed, rest, chance) + part * atLeast(needed - 1, rest, chance);
      const share = nextHolds[count]! / sum;
      truth += share * isTrue;
      if (atLeast(quantity - count, total - nextDice, chance) >= threshold) continue;
      calledIfTrue += share * isTrue;
      calledIfFalse += share * (1 - isTrue);
    }
    rows[at + 23 + slot] = atLeast(quantity - holding, total - view.hand.length, chance);
    rows[at + 28 + slot] = truth;
    if (slot < 0) continue;
    rows[at + 32 + slot] = 2 * calledIfTrue;
    rows[at + 36 + slot] = calledIfFalse;
  }
}

function writeFace(scene: Scene, menu: Menu, face: Face, rows: Float32Array, at: number): void {
  const { view, total } = scene;
  const standing = standingBid(view);
  const holding = held(view, face);
  const lowest = menu.quantities[(face - 1) * SLOTS]!;
  rows[at + holding] = 1;
  rows[at + 6] = holding / 2;
  rows[at + 7] = Number(face === 1 && onesAreWild(view));
  rows[at + 8] = (face - 3.5) / 2.5;
  rows[at + 9] = Number(standing?.face === face);
  rows[at + 10] = Number(FACES.every((other) => held(view, other) <= holding));
  if (lowest === 0) return;
  const chance = chancePerDie(view, face);
  rows[at + 11] = Number(lowest <= total);
  rows[at + 12] = standing
    ? height(view, lowest, face) - height(view, standing.quantity, standing.face)
    : 0;
  rows[at + 13] = boldness(view, total, lowest, face);
  rows[at + 14] = boldness(view, total, menu.quantities[(face - 1) * SLOTS + 1]!, face);
  rows[at + 16 + Math.min(Math.max(lowest - holding, -1), 4)] = 1;
  rows[at + 21] = 2 * exactly(lowest - 1 - holding, total - view.hand.length, chance);
  rows[at + 40] = Math.min(lowest, 8) / 4;
  rows[at + 41] = Number(face === 6);
  writeOutlook(scene, menu, face, rows, at);
}

/** Fills one table row and six face rows for the seat to move; `index` places them in a batch. */
export function writeFeatures(
  view: View,
  reads: readonly Read[],
  menu: Menu,
  { table, faces }: { readonly table: Float32Array; readonly faces: Float32Array },
  index = 0,
): void {
  const scene: Scene = {
    view,
    total: diceInPlay(view),
    seats: view.dice.filter((count) => count > 0).length,
    previous: neighbour(view, -1),
    next: neighbour(view, 1),
    habits: view.dice.map((_, seat) => habitsOf(reads[seat] ?? NO_READ)),
  };
  const [tableAt, facesAt] = [index * TABLE_FEATURES, index * FACES.length * FACE_FEATURES];
  table.fill(0, tableAt, tableAt + TABLE_FEATURES);
  faces.fill(0, facesAt, facesAt + FACES.length * FACE_FEATURES);
  writeTable(scene, table, tableAt);
  writeHistory(scene, faces, facesAt);
  for (const face of FACES)
    writeFace(scene, menu, face, faces, facesAt + (face - 1) * FACE_FEATURES);
}
