import { CHARACTERS } from '../../lambda/bots/cast';
import { decide } from '../../lambda/bots/decide';
import type { Level } from '../../lambda/bots/levels';
import type { Read } from '../../lambda/bots/reads';
import { pick, type Random } from '../../lambda/rules/random';
import type { Move, View } from '../../lambda/rules/round';

export type Player = (view: View, reads: readonly Read[], random: Random) => Move;

/** One of the skill's own bots, drawn from the cast. */
export function castMember(level: Level, random: Random): Player {
  const bot = { level, character: pick(CHARACTERS, random) };
  return (view, reads, choices) => decide(bot, view, reads, choices);
}
