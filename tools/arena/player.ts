import { CHARACTERS, type Character } from '../../lambda/bots/cast';
import { decide } from '../../lambda/bots/decide';
import type { Strength } from '../../lambda/bots/levels';
import type { Read } from '../../lambda/bots/reads';
import { pick, type Random } from '../../lambda/rules/random';
import type { Move, View } from '../../lambda/rules/round';

export type Player = (view: View, reads: readonly Read[], random: Random) => Move;

export function botAt(level: Strength, character: Character): Player {
  return (view, reads, random) => decide({ level, character }, view, reads, random);
}

/** One of the skill's own bots, drawn from the cast. */
export function castMember(level: Strength, random: Random): Player {
  return botAt(level, pick(CHARACTERS, random));
}
