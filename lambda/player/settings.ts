import type { Character } from '../bots/cast';
import type { Level } from '../bots/levels';
import type { Rules } from '../rules/rule-sets';

/** What the next game will be. */
export interface Settings {
  readonly rules: Rules;
  readonly level: Level;
  readonly opponents: readonly Character[];
  /** Who sits at the table with real dice. */
  readonly party: { readonly people: number; readonly bots: readonly Character[] };
}

export const SPEECH_STYLES = ['brief', 'normal', 'chatty'] as const;
export type SpeechStyle = (typeof SPEECH_STYLES)[number];

export const MAX_PACE = 2;

/** How the game sounds. */
export interface Delivery {
  readonly style: SpeechStyle;
  /** Steps slower (negative) or faster than normal. */
  readonly pace: number;
  readonly sounds: boolean;
  readonly whisper: boolean;
}
