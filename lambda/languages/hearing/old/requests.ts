import type { Command } from '../../../dialogue/commands';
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

const HALVES: readonly Phrase['kind'][] = ['number', 'face', 'oddFace'];
const LONGEST_INTERJECTION = 2;

/** "Four five six" holds no half of a bid, though "four, no, five" does. */
function isOneOfSeveral(last: Phrase, phrases: readonly Phrase[]): boolean {
  const since = phrases.findLastIndex(({ kind, end }) => kind === 'pivot' && end <= last.start);
  const others = phrases.slice(since + 1).filter(({ kind }) => HALVES.includes(kind));
  const corrects = isFlagged(last, 'corrects') && others.at(-1) === last;
  return !corrects && others.some(({ tags }) => String(tags) !== String(last.tags));
}

/** A yes may accept a move, so it is not found in "okay, I'm not calling". */
function isTalk({ kind, start, end }: Phrase): boolean {
  return kind === 'stray' || (kind === 'aside' && end - start > LONGEST_INTERJECTION);
}

/** "Don't" is a no by itself, but before a request it is that request's own word. */
function withNegations(sentence: Sentence, { cues }: Grammar, phrases: Phrase[]): Phrase[] {
  return phrases.map((phrase, index) => {
    const next = phrases[index + 1];
    const negates =
      phrase.kind === 'no' &&
      next &&
      next.kind !== 'no' &&
      cueEndsAt(sentence, cues.embeds, phrase.end);
    return negates && !['aside', 'filler'].includes(next.kind)
      ? { ...phrase, kind: 'stray' }
      : phrase;
  });
}

export function findRequest(sentence: Sentence, grammar: Grammar): FoundRequest | undefined {
  const cut = phrasesOf(sentence, grammar.requests, grammar.chatter);
  const phrases = withNegations(sentence, grammar, cut);
  const [meaning] =
    grammar.requests.find(([rule]) => phrases.some(({ kind }) => kind === rule)) ?? [];
  const last = phrases.findLast(({ kind }) => kind === meaning);
  if (!meaning || !last) return undefined;
  if (HALVES.includes(meaning) && isOneOfSeveral(last, phrases)) return undefined;
  if (meaning === 'yes' && phrases.some(isTalk)) return undefined;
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
