import { quantityNeeded } from '../../rules/bids';
import { FACES } from '../../rules/dice';
import { diceInPlay, standingBid, type Move, type View } from '../../rules/round';
import { refuseCall } from '../../rules/showdown';
import { chancePerDie, held } from '../odds';
import { CALZA, LIAR } from '../sensible';

/** Each face has a row of slots: six bids, then the two calls if the standing bid is on it. */
export const BID_SLOTS = 6;
export const LIAR_SLOT = 6;
const CALZA_SLOT = 7;
export const SLOTS = 8;

/** The moves the network chooses among, all of them sensible. */
export interface Menu {
  /** By slot: the quantity bid or called; 0 on a face that is barred. */
  readonly quantities: readonly number[];
  /** The slots that may be played. Empty only when every move is hopeless. */
  readonly open: readonly number[];
}

export function menuOf(view: View): Menu {
  const quantities = Array<number>(FACES.length * SLOTS).fill(0);
  const open: number[] = [];
  const standing = standingBid(view);
  const total = diceInPlay(view);
  for (const face of FACES) {
    const row = (face - 1) * SLOTS;
    const holding = held(view, face);
    const most = holding + total - view.hand.length;
    if (standing?.face === face) {
      quantities[row + LIAR_SLOT] = quantities[row + CALZA_SLOT] = standing.quantity;
      if (standing.quantity > most) return { quantities, open: [row + LIAR_SLOT] };
      if (standing.quantity > holding) open.push(row + LIAR_SLOT);
      if (standing.quantity >= holding && !refuseCall(view, 'calza')) open.push(row + CALZA_SLOT);
    }
    const lowest = quantityNeeded(view, face);
    if (lowest === null) continue;
    // After the lowest raise, skip to where bids start to carry risk.
    const base = Math.max(lowest, Math.round(total * chancePerDie(view, face)) - 3);
    for (let slot = 0; slot < BID_SLOTS; slot++) {
      const quantity = slot === 0 ? lowest : base + slot;
      quantities[row + slot] = quantity;
      if (quantity <= most) open.push(row + slot);
    }
  }
  return { quantities, open };
}

export function moveAt({ quantities }: Menu, slot: number): Move {
  if (slot % SLOTS === LIAR_SLOT) return LIAR;
  if (slot % SLOTS === CALZA_SLOT) return CALZA;
  return { move: 'bid', quantity: quantities[slot]!, face: FACES[Math.floor(slot / SLOTS)]! };
}
