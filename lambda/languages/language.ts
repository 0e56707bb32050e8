import type { Command } from '../dialogue/commands';
import type { Labels } from './labels';

/** What a language's folder exports, as `language`, from its index. */
export interface Language {
  /** What some words mean, as Alexa writes them or as a person types them. */
  readonly hear: (words: string) => Command;
  readonly labels: Labels;
}
