import type { Command } from '../../dialogue/commands';
import type { Language } from '../language';
import { plainBid } from '../plain-bid';
import { CAST } from './cast';
import { labels } from './labels';
import { say } from './say';

/** The parser is loaded only for words that need it. */
function hear(words: string): Command {
  if (words === 'dudo') return { do: 'call', call: 'liar', namesDudo: 'ifAsked' };
  return plainBid(words, labels) ?? require('./hear').hear(words);
}

export const language: Language = {
  hear,
  say,
  cast: CAST,
  labels,
  timeZones: {
    'es-ES': 'Europe/Madrid',
    'es-MX': 'America/Mexico_City',
    'es-US': 'America/Chicago',
  },
};
