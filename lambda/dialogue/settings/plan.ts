import type { Match } from '../../match/match';
import { MODES } from '../../match/modes';
import type { ModeName } from '../../match/names';
import type { Settings } from '../../player/settings';

export const SET_UP = ['people', 'bots'] as const;

/** The real-dice table is being laid. Its settings are not the player's until it is. */
export interface SetUp {
  readonly ask: (typeof SET_UP)[number];
  readonly settings: Settings;
}

/**
 * A table that has been asked for. While it awaits a yes it lives in that question alone, so a no
 * leaves nothing behind, and the question's words and its yes cannot mean different tables.
 */
export interface Plan {
  readonly mode: ModeName;
  readonly stage: number;
  readonly settings: Settings;
  /** A new game was asked for, and not only a setting. */
  readonly deals: boolean;
  /** The real-dice question to ask before dealing. */
  readonly next: SetUp['ask'] | null;
}

export function tableOf({ mode, settings, stage }: Plan): Match {
  return MODES[mode].lay(settings, '', stage);
}

/** The game that a yes would end, as its question names it. */
export interface Dropped extends Pick<Match, 'mode' | 'stage'> {
  readonly loses: boolean;
}
