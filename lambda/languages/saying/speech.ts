import type { Character } from '../../bots/cast';

export type Sound =
  | ('dice' | 'cups' | 'good' | 'bad' | 'cheer' | 'applause' | 'fanfare' | 'music')
  | ('door' | 'water' | 'fire' | 'crowd' | 'bell' | 'boat' | 'thunder' | 'drum');

export const MUSIC_SECONDS = 30;

/** An Amazon Polly voice and the locale that it speaks. Pitch and rate are in percent, up or down. */
export interface Voice {
  readonly name: string;
  readonly locale: string;
  readonly pitch?: number;
  readonly rate?: number;
}

/** A bare string is the host speaking. */
export type Part =
  | string
  | { readonly aside: string }
  | { readonly character: Character; readonly says: string }
  | { readonly sound: Sound }
  | { readonly pauseSeconds: number };
export type Speech = readonly Part[];

const SENTENCE_START = /(^|(?<!\.)[.!?] )([¿¡]?\p{Ll})/gu;

export function sentenceCase(text: string): string {
  return text.replace(SENTENCE_START, (_, end: string, first: string) => end + first.toUpperCase());
}

/** Begins every sentence with a capital, so that a phrasebook can put any word first. */
export function withCapitals(speech: Speech): Speech {
  let trailing = false;
  return speech.map((part) => {
    if (typeof part === 'string') {
      const words = trailing ? sentenceCase(`-${part}`).slice(1) : sentenceCase(part);
      trailing = part.endsWith('...');
      return words;
    }
    if ('aside' in part) return { aside: sentenceCase(part.aside) };
    return 'says' in part ? { ...part, says: sentenceCase(part.says) } : part;
  });
}
