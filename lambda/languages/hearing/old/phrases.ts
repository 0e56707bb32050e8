import type { Chatter, Meaning, Pattern, Rule } from './grammar';
import type { Sentence } from './matcher';
import type { Tag } from './patterns';

export interface Phrase {
  readonly kind: Meaning | keyof Chatter | 'stray';
  readonly start: number;
  readonly end: number;
  readonly tags: readonly Tag[];
}

const STRAY_COST = 100;

/** The last value given, as a speaker who corrects themselves would want. */
export function tagIn(tags: readonly Tag[], name: string): string | undefined {
  return tags.findLast((tag) => tag[0] === name)?.[1];
}

export function isFlagged({ tags }: Pick<Phrase, 'tags'>, flag: string): boolean {
  return tagIn(tags, flag) !== undefined;
}

/**
 * Cuts a sentence into phrases: with the fewest stray words, then the fewest phrases, then the
 * longest first. So "I'm not lying" is one aside, and not two strays and a call. Gives
 * nothing if no rule fits anywhere.
 */
export function phrasesOf(sentence: Sentence, rules: readonly Rule[], chatter: Chatter): Phrase[] {
  const { length } = sentence.words;
  // Most utterances are one phrase or hold none, and so need not pay for the chatter.
  for (const [kind, pattern] of rules) {
    const whole = sentence.matches(pattern, 0).find(({ end }) => end === length && end > 0);
    if (whole) return [{ kind, start: 0, ...whole }];
  }
  const startsHere = (start: number): boolean =>
    rules.some(([, pattern]) => sentence.matches(pattern, start).length > 0);
  if (!sentence.words.some((_, start) => startsHere(start))) return [];

  const kinds = [...rules, ...Object.entries(chatter)] as [Phrase['kind'], Pattern][];
  const best: { readonly cost: number; readonly phrase: Phrase }[] = [];
  const costFrom = (start: number): number => best[start]?.cost ?? 0;
  for (let start = length - 1; start >= 0; start--) {
    let phrase: Phrase = { kind: 'stray', start, end: start + 1, tags: [] };
    let least = STRAY_COST + costFrom(start + 1);
    for (const [kind, pattern] of kinds) {
      for (const { end, tags } of sentence.matches(pattern, start)) {
        const cost = 1 + costFrom(end);
        if (end === start || cost > least || (cost === least && end <= phrase.end)) continue;
        phrase = { kind, start, end, tags };
        least = cost;
      }
    }
    best[start] = { cost: least, phrase };
  }
  const phrases: Phrase[] = [];
  for (let next = best[0]; next; next = best[next.phrase.end]) phrases.push(next.phrase);
  return phrases;
}
