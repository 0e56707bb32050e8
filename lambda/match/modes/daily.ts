import { CHARACTERS, type Character } from '../../bots/cast';
import { pick, stream } from '../../rules/random';
import { DEFAULT_RULES, RULE_SETS } from '../../rules/rule-sets';
import { layMatch, type Match } from '../match';
import { gameFor, type Mode } from './mode';
import { DAILY_TABLE } from './tour-tables';

/** Everything comes from the day, counted from 1970, and nothing from the player. */
export function dealOfDay(day: number): Match {
  const seed = `daily-${day}`;
  const random = stream(seed, 'table');
  const rules = { ...DEFAULT_RULES, set: pick(RULE_SETS, random), dice: DAILY_TABLE.dice };
  const guests = new Set<Character>();
  while (guests.size < DAILY_TABLE.opponents) guests.add(pick(CHARACTERS, random));
  const names = ['you', ...guests] as const;
  const game = gameFor(names, rules, seed);
  return layMatch({ mode: 'daily', stage: day, names, level: DAILY_TABLE.strength, game, seed });
}

/** One short game a day, the same for everyone. Its stage is the day. */
export const daily: Mode = {
  lay: (_settings, _seed, day) => dealOfDay(day),
  settable: false,
  realCups: false,
  reads: false,
  hints: false,
};
