import type { Random } from '../rules/random';
import type { Move, View } from '../rules/round';
import { STYLES, type Character } from './cast';
import { casualMove } from './casual/casual';
import { hardBot } from './load-hard';
import { pointOnDial, type Strength } from './levels';
import type { Read } from './reads';
import { drawMove } from './weighing';

export interface Bot {
  readonly level: Strength;
  readonly character: Character;
}

/** A legal move for the seat whose view this is. `reads` is by seat and may have gaps. */
export function decide(bot: Bot, view: View, reads: readonly Read[], random: Random): Move {
  return bot.level === 'hard'
    ? drawMove(hardBot().hardMix(view, reads), random)
    : casualMove(pointOnDial(bot.level), STYLES[bot.character], view, random);
}
