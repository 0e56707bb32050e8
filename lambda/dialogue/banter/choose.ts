import type { Character } from '../../bots/cast';
import { hasHeard, type LinesHeard } from '../../player/acquaintance';
import { pick, type Random } from '../../rules/random';
import { lineId, type Cue, type Fact, type Script } from './script';

/** A character's chance to speak. */
export interface Opening {
  readonly speaker: Character;
  readonly cue: Cue;
  readonly facts: readonly Fact[];
}

export interface Chosen {
  readonly speaker: Character;
  readonly line: string;
}

/** A moment that will not come again outranks one that is merely true again. */
const RARE: readonly Fact[] = ['firstMeeting', 'firstWin', 'daysAway', 'weeksAway'];

function specificity(facts: readonly Fact[]): number {
  return facts.length + facts.filter((fact) => RARE.includes(fact)).length;
}

/** The most specific line that is true and has not been heard lately, if there is one. */
export function chooseLine(
  script: Script,
  openings: readonly Opening[],
  linesHeard: LinesHeard,
  random: Random,
): Chosen | null {
  const fresh = openings.flatMap(({ speaker, cue, facts }) =>
    script[speaker].lines
      .filter(({ on, when = [] }) => on === cue && when.every((fact) => facts.includes(fact)))
      .flatMap(({ says, when = [] }) =>
        says.map((words) => ({ speaker, line: lineId(words), rank: specificity(when) })),
      )
      .filter(({ line }) => !hasHeard(linesHeard, line)),
  );
  if (fresh.length === 0) return null;
  const best = Math.max(...fresh.map(({ rank }) => rank));
  const { speaker, line } = pick(
    fresh.filter(({ rank }) => rank === best),
    random,
  );
  return { speaker, line };
}
