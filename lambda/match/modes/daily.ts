import { CHARACTERS, type Character } from '../../bots/cast';
import { pick, stream } from '../../rules/random';
import { DEFAULT_RULES, type RuleSet } from '../../rules/rule-sets';
import { layMatch, type Match } from '../match';
import { weekdayOf, weekOf } from '../week';
import CHOSEN from './daily-deals.json';
import { gameFor, type Mode } from './mode';

interface Shape {
  readonly set: RuleSet;
  readonly opponents: number;
  readonly dice: number;
}

/** From Monday. Each is about eight decisions long. */
const SHAPES: readonly Shape[] = [
  { set: 'classic', opponents: 1, dice: 4 },
  { set: 'wild', opponents: 2, dice: 2 },
  { set: 'dudo', opponents: 1, dice: 3 },
  { set: 'classic', opponents: 2, dice: 3 },
  { set: 'wild', opponents: 1, dice: 4 },
  { set: 'dudo', opponents: 2, dice: 2 },
  { set: 'dudo', opponents: 1, dice: 4 },
];

/** Sharp enough to punish a careless move, and not so sharp that a good one goes unrewarded. */
const STRENGTH = 0.8;

/** One of the deals that a day might have. Nothing in it comes from the player. */
export function candidateFor(day: number, number: number): Match {
  const { set, opponents, dice } = SHAPES[weekdayOf(day)]!;
  const seed = `deal-${weekdayOf(day)}-${number}`;
  const random = stream(seed, 'table');
  const guests = new Set<Character>();
  while (guests.size < opponents) guests.add(pick(CHARACTERS, random));
  const names = ['you', ...guests] as const;
  const game = gameFor(names, { ...DEFAULT_RULES, set, dice }, seed);
  return layMatch({ mode: 'daily', stage: day, names, level: STRENGTH, game, seed });
}

/** The candidate that `npm run deals` chose. After its last week, the list begins again. */
export function dealOfDay(day: number): Match {
  return candidateFor(day, CHOSEN.at(weekOf(day) % CHOSEN.length)![weekdayOf(day)]!);
}

/** One short game a day, the same for everyone. Its stage is the day. */
export const daily: Mode = {
  lay: (_settings, _seed, day) => dealOfDay(day),
  settable: false,
  realCups: false,
  reads: false,
  hints: false,
};
