import type { Language } from '../language';
import { labels } from './labels';

export const language: Language = {
  // A launch brings no words, so it does not load the parser.
  hear: (words) => require('./hear').hear(words),
  labels,
};
