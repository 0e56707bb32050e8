import { RULE_SETS, type RuleSet } from '../../lambda/rules/rule-sets';
import { shareWon } from '../solver/best-response';
import { COUNTS } from '../solver/chapters';
import { exploit } from '../solver/exploit';
import { startProgress } from './progress';

type Dice = readonly [number, number];

/** By the dice in play, how rare a line the best response follows. Each die widens the tree. */
function unlikelyFor(dice: number): number {
  return dice <= 6 ? 1e-4 : 3e-4;
}

/** The share of rounds that a best response wins from the hard bot, over both sides of a pair. */
export function conceded(set: RuleSet, [more, fewer]: Dice): number {
  const sides: Dice[] =
    more === fewer
      ? [[more, more]]
      : [
          [more, fewer],
          [fewer, more],
        ];
  return shareWon(sides.map((dice) => exploit(set, dice, unlikelyFor(more + fewer))));
}

/** Every two-seat size, with a share for each rule set. */
export function soundnessTable(): { readonly dice: Dice; readonly shares: number[] }[] {
  const sizes = COUNTS.flatMap((more) => COUNTS.slice(0, more).map((fewer): Dice => [more, fewer]));
  const bar = startProgress('Best responses', sizes.length);
  const rows = sizes.map((dice) => {
    const shares = RULE_SETS.map((set) => conceded(set, dice));
    bar.increment();
    return { dice, shares };
  });
  bar.stop();
  return rows;
}
