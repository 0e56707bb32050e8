import { hasAceRules } from '../../../rules/bids';
import { FACES, type Face } from '../../../rules/dice';
import type { Bid, Round, Seat } from '../../../rules/round';
import { FACE, PARTY, RECENT_BIDS } from './layout';
import { boldness, height, type Scene } from './scene';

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

export function writeHistory(scene: Scene, rows: Float32Array, at: number): void {
  const { view, total } = scene;
  let [facesBid, seatsHeard] = [0, 0];
  view.bids.forEach(({ seat, quantity, face }, turn) => {
    const party = FACE.parties + partyOf(scene, seat) * PARTY.width;
    const row = at + (face - 1) * FACE.width;
    const before = view.bids[turn - 1];
    const age = view.bids.length - 1 - turn;
    rows[row + party + PARTY.times]! += rows[row + party + PARTY.times]! < 2 ? 0.7 : 0;
    rows[row + party + PARTY.recency] = 0.8 ** age;
    rows[row + party + PARTY.wasFirstWord]! += Number(!(seatsHeard & (1 << seat)));
    rows[row + party + PARTY.broughtItUp]! += Number(!(facesBid & (1 << face)));
    rows[row + party + PARTY.jump] = Math.min(
      (quantity - leastQuantity(view, before, face)) / 2,
      2,
    );
    rows[row + party + PARTY.boldness] = 1 + boldness(view, total, quantity, face);
    if (age < RECENT_BIDS) rows[row + FACE.recentBids + age] = 1;
    for (const other of FACES) {
      // Passing over a face that needed no more dice hints at holding few of it.
      if (other === face) continue;
      const saving = quantity - leastQuantity(view, before, other);
      const cell = at + (other - 1) * FACE.width + party + PARTY.passedOver;
      if (saving >= 0 && rows[cell]! < 2) rows[cell]! += saving > 0 ? 0.7 : 0.35;
    }
    facesBid |= 1 << face;
    seatsHeard |= 1 << seat;
  });
}
