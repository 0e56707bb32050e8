import type { Command } from '../../dialogue/commands';
import type { Language } from '../language';
import { plainBid } from '../plain-bid';
import { labels } from './labels';

/** The parser is loaded only for words that need it. */
function hear(words: string): Command {
  if (words === 'liar') return { do: 'call', call: 'liar' };
  return plainBid(words, labels) ?? require('./hear').hear(words);
}

export const language: Language = { hear, labels };
