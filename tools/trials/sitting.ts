import { CHARACTERS, type Character } from '../../lambda/bots/cast';
import { chanceTrue, held } from '../../lambda/bots/odds';
import { bidMove, LIAR } from '../../lambda/bots/sensible';
import { lowestRaises } from '../../lambda/rules/bids';
import { pick, stream, type Random } from '../../lambda/rules/random';
import { standingBid } from '../../lambda/rules/round';
import type { Sitting } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { thresholdBot } from '../arena/threshold-bot';

/** The hobby bot, which bids a face at random now and then. */
export const THRESHOLD_PLAYER = thresholdBot(0.4);

const DOUBTFUL = 0.4;

/** A newcomer who calls by the odds, and else makes the low raise that their dice best support. */
export const PLAIN_PLAYER: Player = (view) => {
  const standing = standingBid(view);
  if (standing && chanceTrue(view, standing) < DOUBTFUL) return LIAR;
  const [raise] = lowestRaises(view).sort(
    (one, other) =>
      chanceTrue(view, other) - chanceTrue(view, one) ||
      held(view, other.face) - held(view, one.face),
  );
  return raise ? bidMove(raise) : LIAR;
};

/** Plays by the same odds, but never looks under their cup. */
export const BLIND_PLAYER: Player = (view, reads, random) =>
  PLAIN_PLAYER({ ...view, hand: [] }, reads, random);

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

export function shareWon(sittings: readonly Sitting[]): number {
  return sittings.filter(({ won }) => won).length / sittings.length;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
