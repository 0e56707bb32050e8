import type { Command } from '../../dialogue/commands';
import type { Slots } from '../slots';

/**
 * Phrases in this folder are patterns, which the model generator expands:
 * `(a|b)` is either, `[a]` is optional, and `{name}` is a slot.
 */
export type Patterns = readonly string[];

/** A custom slot type: the phrases for each id. */
export type SlotType = Readonly<Record<string, Patterns>>;

export interface Intent {
  readonly name: string;
  readonly samples: Patterns;
  /** Null when the slots do not bear the intent out. */
  readonly decode: (slots: Slots) => Command | null;
}

/** An intent that always means the same, whatever else was said. */
export function fixed(name: string, command: Command, ...samples: Patterns): Intent {
  return { name, samples, decode: () => command };
}
