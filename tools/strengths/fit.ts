import { PER_POINT, PLAIN_RATING } from '../../lambda/bots/strengths';
import { chanceToOutlast } from '../../lambda/player/rating';
import { MAX_DICE } from '../../lambda/rules/rule-sets';
import { mean } from '../trials/figures';

/** Some games of one player against one kind of bot. */
export interface Trial {
  readonly player: string;
  readonly bots: string;
  readonly dice: number;
  readonly met: number;
  readonly outlasted: number;
  readonly size: string;
  readonly moves: number;
  readonly cost: number;
}

export interface Fit {
  readonly ratings: ReadonlyMap<string, number>;
  /** By the number of dice, from one. */
  readonly skillShown: readonly number[];
}

/** The straight line that comes nearest to some points, by least squares. */
export function lineThrough(points: readonly (readonly [x: number, y: number])[]): {
  readonly atZero: number;
  readonly slope: number;
} {
  const [meanX, meanY] = [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))];
  const spread = mean(points.map(([x]) => (x - meanX) ** 2));
  const slope = mean(points.map(([x, y]) => (x - meanX) * (y - meanY))) / spread;
  return { atZero: meanY - slope * meanX, slope };
}

const PASSES = 300;

/** The Bradley-Terry ratings that make the trials likeliest, with `anchor` as the plain player. */
export function fit(trials: readonly Trial[], anchor: string): Fit {
  const names = trials.flatMap(({ player, bots }) => [player, bots]);
  const ratings = new Map(names.map((name) => [name, PLAIN_RATING]));
  const skillShown = Array<number>(MAX_DICE).fill(1);
  const gap = ({ player, bots }: Trial): number => ratings.get(player)! - ratings.get(bots)!;
  const shown = ({ dice }: Trial): number => skillShown[dice - 1]!;

  /** Half of Newton's step for one unknown, given how much it adds to each trial's lead. */
  const step = (effect: (trial: Trial) => number): number => {
    let [slope, curve] = [0, 0];
    for (const trial of trials) {
      const [expected, scale] = [chanceToOutlast(shown(trial) * gap(trial)), effect(trial)];
      slope += scale * (trial.outlasted - trial.met * expected);
      curve += scale ** 2 * trial.met * expected * (1 - expected);
    }
    return slope / curve / PER_POINT / 2;
  };

  for (let pass = 0; pass < PASSES; pass++) {
    for (const [name, rating] of ratings) {
      const side = ({ player, bots }: Trial): number => +(player === name) - +(bots === name);
      ratings.set(name, rating + step((trial) => side(trial) * shown(trial)));
    }
    for (let dice = 1; dice < MAX_DICE; dice++) {
      skillShown[dice - 1]! += step((trial) => (trial.dice === dice ? gap(trial) : 0));
    }
  }
  const shift = PLAIN_RATING - ratings.get(anchor)!;
  return {
    ratings: new Map([...ratings].map(([name, rating]) => [name, Math.round(rating + shift)])),
    skillShown,
  };
}
