import { FACES, type Face } from '../../../rules/dice';
import { onesAreWild, standingBid } from '../../../rules/round';
import { MAX_DICE } from '../../../rules/rule-sets';
import { atLeast, chancePerDie, exactly, held } from '../../odds';
import { SLOTS, type Menu } from '../menu';
import { FACE, FORESEEN, SHORTFALL } from './layout';
import { boldness, height, thresholdOf, type Scene } from './scene';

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
  for (let slot = -1; slot < FORESEEN; slot++) {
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
    rows[at + FACE.truthByOwnDice + slot + 1] = atLeast(
      quantity - holding,
      total - view.hand.length,
      chance,
    );
    rows[at + FACE.truthByBids + slot + 1] = truth;
    if (slot < 0) continue;
    rows[at + FACE.calledIfTrue + slot] = 2 * calledIfTrue;
    rows[at + FACE.calledIfFalse + slot] = calledIfFalse;
  }
}

export function writeFace(
  scene: Scene,
  menu: Menu,
  face: Face,
  rows: Float32Array,
  at: number,
): void {
  const { view, total } = scene;
  const standing = standingBid(view);
  const holding = held(view, face);
  const lowest = menu.quantities[(face - 1) * SLOTS]!;
  rows[at + FACE.heldExactly + holding] = 1;
  rows[at + FACE.held] = holding / 2;
  rows[at + FACE.isWild] = Number(face === 1 && onesAreWild(view));
  rows[at + FACE.rank] = (face - 3.5) / 2.5;
  rows[at + FACE.isStanding] = Number(standing?.face === face);
  rows[at + FACE.isMostHeld] = Number(FACES.every((other) => held(view, other) <= holding));
  if (lowest === 0) return;
  const chance = chancePerDie(view, face);
  rows[at + FACE.canBid] = Number(lowest <= total);
  rows[at + FACE.rise] = standing
    ? height(view, lowest, face) - height(view, standing.quantity, standing.face)
    : 0;
  rows[at + FACE.lowestBoldness] = boldness(view, total, lowest, face);
  rows[at + FACE.secondBoldness] = boldness(
    view,
    total,
    menu.quantities[(face - 1) * SLOTS + 1]!,
    face,
  );
  const shortfall = Math.min(Math.max(lowest - holding, SHORTFALL.least), SHORTFALL.most);
  rows[at + FACE.shortfall + shortfall - SHORTFALL.least] = 1;
  rows[at + FACE.exactlyOneUnder] =
    2 * exactly(lowest - 1 - holding, total - view.hand.length, chance);
  rows[at + FACE.lowestQuantity] = Math.min(lowest, 8) / 4;
  rows[at + FACE.isSix] = Number(face === 6);
  writeOutlook(scene, menu, face, rows, at);
}
