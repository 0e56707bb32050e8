import { judge } from '../../lambda/bots/advice';
import type { Strength } from '../../lambda/bots/levels';
import type { Setting } from '../../lambda/bots/strengths';
import { decisionsIn } from '../../lambda/player/moments';
import { outlastedIn, type Placing } from '../../lambda/player/rating';
import type { Random } from '../../lambda/rules/random';
import { DEFAULT_RULES } from '../../lambda/rules/rule-sets';
import { sit, strangers } from '../arena/match';
import { botAt, type Player } from '../arena/player';
import { mean } from '../trials/figures';
import { company, HARD_PLAYER } from '../trials/sitting';

/** One game against any of the cast. */
export function playFor(
  player: Player,
  setting: Setting,
  level: Strength,
  random: Random,
): Placing {
  const { seats } = setting;
  const rules = { ...DEFAULT_RULES, ...setting.rules };
  const bots = company(seats - 1, random).map((character) => botAt(level, character));
  const reads = level === 'hard' || player === HARD_PLAYER ? strangers(seats) : [];
  const { showdowns } = sit(rules, [player, ...bots], random, reads);
  const costs = showdowns
    .flatMap((showdown) => decisionsIn(rules, showdown))
    .map(({ view, move }) => judge(view, move).cost);
  const moves = { chosen: costs.length, meanCost: mean(costs) || 0 };
  return { ...setting, ...moves, level, outlasted: outlastedIn(showdowns) };
}
