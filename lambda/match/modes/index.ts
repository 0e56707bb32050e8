import { winnerOf } from '../../rules/game';
import type { OpenMatch } from '../match';
import { lesson } from './lesson';
import type { Mode } from './mode';
import { own } from './own';
import { real } from './real';

export const MODE_NAMES = ['own', 'real', 'lesson'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export const MODES: Readonly<Record<ModeName, Mode>> = { own, real, lesson };

export function modeOf({ mode }: Pick<OpenMatch, 'mode'>): Mode {
  return MODES[mode];
}

export function isOver(match: OpenMatch): boolean {
  return winnerOf(match.game) !== null || (Boolean(modeOf(match).tutor) && match.rounds.length > 0);
}
