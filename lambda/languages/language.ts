import type { Script } from '../dialogue/banter/script';
import type { Command } from '../dialogue/commands';
import type { Labels } from './labels';
import type { Phrasebook } from './saying/phrasebook';

/** What a language's folder exports, as `language`, from its index. */
export interface Language {
  /** What some words mean, as Alexa writes them or as a person types them. */
  readonly hear: (words: string) => Command;
  readonly say: Phrasebook;
  readonly cast: Script;
  readonly labels: Labels;
  /** Each locale's main time zone. The first also serves a locale that is not listed. */
  readonly timeZones: Readonly<Record<string, string>>;
}
