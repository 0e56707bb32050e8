import type { Command } from '../../dialogue/commands';
import type { Language } from '../language';
import { plainBid } from '../plain-bid';
import { CAST } from './cast';
import { labels } from './labels';
import { say } from './say';

/** The parser is loaded only for words that need it. */
function hear(words: string): Command {
  if (words === 'lüge') return { do: 'call', call: 'liar' };
  return plainBid(words, labels) ?? require('./hear').hear(words);
}

export const language: Language = {
  hear,
  say,
  cast: CAST,
  labels,
  timeZones: { 'de-DE': 'Europe/Berlin' },
};
