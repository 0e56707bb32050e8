import type { State } from '../../../lambda/dialogue/state';
import type { Match } from '../../../lambda/match/match';
import { isOver } from '../../../lambda/match/modes';
import type { ModeName } from '../../../lambda/match/names';

/** A lesson comes and goes freely, so it is not among them. */
export const KEPT = ['own', 'real', 'tour', 'daily'] as const;
export type Kept = (typeof KEPT)[number];

/**
 * What a turn can do to the record. `deal` takes the place of nothing that was being played, and
 * `drop` of a game that was.
 */
export type Change =
  `${'play' | 'deal' | 'drop' | 'score'} ${Kept}` | `settings ${'own' | 'real'}` | 'delivery';

export function gameOf({ matches }: State, mode: ModeName): Match | undefined {
  return matches.find((match) => match.mode === mode);
}

function isUnderWay(match: Match | undefined): boolean {
  return Boolean(match?.begun && !isOver(match));
}

/** The game that the player is at, or that a lesson has interrupted. */
export function placeOf({ matches }: State): Kept {
  return (
    KEPT.find((mode) => mode === matches.find((match) => match.mode !== 'lesson')?.mode) ?? 'own'
  );
}

function gameChange(mode: Kept, was: Match | undefined, is: Match | undefined): Change[] {
  if (was?.seed !== is?.seed) return [isUnderWay(was) ? `drop ${mode}` : `deal ${mode}`];
  return JSON.stringify([was?.game, was?.call]) === JSON.stringify([is?.game, is?.call])
    ? []
    : [`play ${mode}`];
}

function lasting({ player }: State): Partial<Record<Change, unknown>> {
  const { party, ...own } = player.settings;
  const { won, feats, losses } = player.tour;
  return {
    'settings own': own,
    'settings real': party,
    delivery: player.delivery,
    'score own': player.career,
    'score real': player.evening,
    'score tour': { won, feats, losses },
    'score daily': player.daily,
  };
}

export function changesBetween(before: State, after: State): Change[] {
  const [was, is] = [lasting(before), lasting(after)];
  const parts = Object.keys(was) as Change[];
  return [
    ...KEPT.flatMap((mode) => gameChange(mode, gameOf(before, mode), gameOf(after, mode))),
    ...parts.filter((part) => JSON.stringify(was[part]) !== JSON.stringify(is[part])),
  ];
}
