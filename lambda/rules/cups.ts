import { FACES, type Hand } from './dice';
import { pick, type Random } from './random';
import type { Round, Seat, View } from './round';

/** Every seat's hidden hand. Bots may not import this module. */
export type Cups = readonly Hand[];

export function rollCups(dice: readonly number[], random: Random): Cups {
  return dice.map((count) => Array.from({ length: count }, () => pick(FACES, random)).sort());
}

export function viewOf(game: Round, cups: Cups, seat: Seat): View {
  const { rules, round, palificoRound, dice, bids } = game;
  return { rules, round, palificoRound, dice, bids, seat, hand: cups[seat] ?? [] };
}
