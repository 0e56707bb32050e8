import { CHARACTERS, type Character } from '../../lambda/bots/cast';
import { pick, stream, type Random } from '../../lambda/rules/random';
import type { Sitting } from '../arena/match';
import { botAt } from '../arena/player';
import { thresholdBot } from '../arena/threshold-bot';

/** Stands in for a newcomer who bids by the odds. */
export const PLAIN_PLAYER = thresholdBot(0.4);

export const HARD_PLAYER = botAt('hard', 'owl');

/** Set BENCH_SEED to any word for games that nothing was tuned on. */
export function benchStream(...names: readonly (string | number)[]): Random {
  return stream(process.env['BENCH_SEED'] ?? '', ...names);
}

/** Different characters, in any order. */
export function company(
  size: number,
  random: Random,
  from: readonly Character[] = CHARACTERS,
): Character[] {
  const chosen = new Set<Character>();
  while (chosen.size < size) chosen.add(pick(from, random));
  return [...chosen];
}

export function winRate(games: number, play: () => Sitting): number {
  return Array.from({ length: games }, play).filter(({ won }) => won).length / games;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
