import type { Command } from '../../dialogue/commands';
import { commandOf } from './commands';
import type { Grammar, Meaning } from './grammar';
import type { Sentence } from './matcher';
import { isFlagged, phrasesOf, type Phrase } from './phrases';
import { cueEndsAt, weigh } from './weighing';

export interface FoundRequest {
  readonly command: Command;
  /** Nothing but the request and harmless chatter was said. */
  readonly alone: boolean;
}

/** These come in parts, which add up: "new game, two bots, no wilds". */
const PARTS: Partial<Record<Meaning, readonly Phrase['kind'][]>> = {
  newGame: ['newGame', 'set'],
  set: ['set'],
  deliver: ['deliver'],
  shares: ['shares'],
};

export function findRequest(sentence: Sentence, grammar: Grammar): FoundRequest | undefined {
  const phrases = phrasesOf(sentence, grammar.requests, grammar.chatter);
  const [meaning] =
    grammar.requests.find(([rule]) => phrases.some(({ kind }) => kind === rule)) ?? [];
  const last = phrases.findLast(({ kind }) => kind === meaning);
  if (!meaning || !last) return undefined;
  const parts = phrases.filter(
    (phrase) => phrase === last || PARTS[meaning]?.includes(phrase.kind),
  );
  const alone = phrases.every(({ kind }) => kind !== 'stray');
  const isSure = (part: Phrase): boolean => weigh(sentence, grammar.cues, phrases, part) === 'sure';
  // A bare "yes" or "hang on" is itself what would withdraw something else.
  const needsWeighing = !alone || meaning in PARTS;
  if (needsWeighing && !parts.some(isSure)) return undefined;
  const hinted = parts.every((part) => isFlagged(part, 'doubtful'));
  const tags = parts.flatMap((part) => part.tags).filter(([name]) => hinted || name !== 'doubtful');
  const command = commandOf(meaning, tags);
  return command && { command, alone };
}

export function findKeywords(sentence: Sentence, { keywords, cues }: Grammar): Command | undefined {
  for (const [meaning, pattern] of keywords) {
    for (let start = 0; start < sentence.words.length; start++) {
      const matches = sentence.matches(pattern, start);
      if (matches.length === 0 || cueEndsAt(sentence, cues.denies, start)) continue;
      const longest = matches.reduce((one, other) => (other.end > one.end ? other : one));
      const command = commandOf(meaning, longest.tags);
      if (command) return command;
    }
  }
  return undefined;
}
