import { CHARACTERS } from '../bots/cast';
import { LEVELS, type Level, type Strength } from '../bots/levels';
import { rankOf } from '../bots/strengths';
import type { Settings } from '../match/modes/mode';
import { DEFAULT_RULES } from '../rules/rule-sets';

export type { Settings };

export const DEFAULT_SETTINGS: Settings = {
  rules: DEFAULT_RULES,
  level: 'easy',
  opponents: CHARACTERS.slice(0, 2),
  chosen: false,
  party: { people: ['red', 'blue'], bots: [], rules: DEFAULT_RULES, level: 'easy' },
};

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

export const DEFAULT_DELIVERY: Delivery = { style: 'normal', pace: 0, sounds: true, whisper: true };

/** The next named level up or down from any strength. */
export function neighbouringLevel(strength: Strength, direction: number): Level | undefined {
  const beyond = (level: Level): boolean => (rankOf(level) - rankOf(strength)) * direction > 0;
  return direction > 0 ? LEVELS.find(beyond) : LEVELS.findLast(beyond);
}
