import { BID_SLOTS, SLOTS, type Menu } from '../../lambda/bots/hard/menu';
import { POLICY_LAYERS, type Layer } from '../../lambda/bots/hard/network';
import { atLeast, chancePerDie } from '../../lambda/bots/odds';
import type { Cups } from '../../lambda/rules/cups';
import { FACES, type Hand } from '../../lambda/rules/dice';
import { diceInPlay, onesAreWild, type Call, type Seat, type View } from '../../lambda/rules/round';
import { calledBid, loserOf } from '../../lambda/rules/showdown';

const SECRETS = 24;
const EACH_FACE = FACES.length;

/** The policy plus a critic, which sees every hand and values each bid. It is never shipped. */
export const TRAINING_LAYERS: readonly Layer[] = [
  ...POLICY_LAYERS,
  { name: 'secrets', rows: EACH_FACE, width: SECRETS, from: [], rectified: false },
  { name: 'insight', rows: EACH_FACE, width: 32, from: ['together', 'secrets'], rectified: true },
  { name: 'worths', rows: EACH_FACE, width: SLOTS, from: ['insight'], rectified: false },
];

/** The matching dice for each face, from one to six. */
export function countsIn(hands: readonly Hand[], wild: boolean): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const hand of hands) for (const die of hand) counts[die - 1]!++;
  return wild ? counts.map((count, face) => (face > 0 ? count + counts[0]! : count)) : counts;
}

/** What a round is worth to a seat: -1 for a die lost, with the others sharing the gain. */
export function rewardOf(view: View, caller: Seat, loser: Seat | null): number {
  const change = loser !== null ? -1 : Number(view.dice[caller]! < view.rules.dice);
  const others = view.dice.filter((count) => count > 0).length - 1;
  return (loser ?? caller) === view.seat ? change : -change / others;
}

/** A call needs no estimate, as the hands settle it. */
export function worthOfCall(view: View, counts: readonly number[], call: Call): number {
  const bid = calledBid(view);
  return rewardOf(view, view.seat, loserOf(bid, call, view.seat, counts[bid.face - 1]!));
}

export interface Secrets {
  readonly cups: Cups;
  readonly counts: readonly number[];
  readonly next: Seat;
  /** What kind of player the next seat is, as its place in `KINDS`. */
  readonly nextKind: number;
}

export function writeSecrets(
  view: View,
  { quantities }: Menu,
  { cups, counts, next, nextKind }: Secrets,
  rows: Float32Array,
  index: number,
): void {
  const theirs = countsIn([cups[next]!], onesAreWild(view));
  const unseen = diceInPlay(view) - view.dice[next]!;
  const theirBest = theirs.lastIndexOf(Math.max(...theirs));
  const most = Math.max(...counts);
  rows.fill(0, index * EACH_FACE * SECRETS, (index + 1) * EACH_FACE * SECRETS);
  for (let face = 0; face < EACH_FACE; face++) {
    const at = (index * EACH_FACE + face) * SECRETS;
    const lowest = quantities[face * SLOTS]!;
    const chance = chancePerDie(view, FACES[face]!);
    const margin = (count: number): number => Math.min(Math.max(count - lowest, -3), 3) / 2;
    for (let slot = 0; slot < BID_SLOTS; slot++) {
      const quantity = quantities[face * SLOTS + slot]!;
      rows[at + slot] = counts[face]! >= quantity ? 1 : -1;
      if (slot < 4) rows[at + 6 + slot] = 2 * atLeast(quantity - theirs[face]!, unseen, chance) - 1;
    }
    rows[at + 10 + Math.min(theirs[face]!, 3)] = 1;
    rows[at + 14] = margin(counts[face]!);
    rows[at + 15] = margin(most);
    rows[at + 16] = margin(theirs[theirBest]!);
    rows[at + 17] = margin(counts[theirBest]!);
    rows[at + 18] = Number(theirBest > face);
    rows[at + 19] = Number(theirBest === face);
    rows[at + 20 + nextKind] = 1;
  }
}
