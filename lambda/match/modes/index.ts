import { winnerOf } from '../../rules/game';
import type { OpenMatch } from '../match';
import type { ModeName } from '../names';
import { daily } from './daily';
import { lesson } from './lesson';
import type { Mode } from './mode';
import { own } from './own';
import { real } from './real';
import { tour } from './tour';

export const MODES: Readonly<Record<ModeName, Mode>> = { own, real, lesson, tour, daily };

export function modeOf({ mode }: Pick<OpenMatch, 'mode'>): Mode {
  return MODES[mode];
}

export function isOver(match: OpenMatch): boolean {
  return winnerOf(match.game) !== null || (Boolean(modeOf(match).tutor) && match.rounds.length > 0);
}
