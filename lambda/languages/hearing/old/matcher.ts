import type { Grammar, Pattern } from './grammar';
import { createPatterns, type Choice, type Item, type Match, type Tag } from './patterns';

/** One utterance, ready for patterns to be tried on it. */
export interface Sentence {
  readonly words: readonly string[];
  /** The ways in which a pattern fits from a word onwards: one for each place where it can end. */
  readonly matches: (pattern: Pattern, start: number) => readonly Match[];
}

const LONGEST_GAP = 6;
const MOST_SKIPPED = 3;
const NUMBER = /^\d{1,4}$/;
const NO_TAGS: readonly Tag[] = [];
const NO_MATCHES: readonly Match[] = [];

/**
 * A pattern is tried once at each word, and gives one match for each end, so the time is linear in
 * the words. Loops are counted, as iterators are slow in a process that has only just started.
 */
export function createMatcher(grammar: Grammar): (words: readonly string[]) => Sentence {
  const { choiceOf, file, parse } = createPatterns(grammar);
  const skippable = new Set(grammar.skippable);

  return (words) => {
    const anywhere = new Map<Choice, Match | undefined>();

    function fit(choice: Choice, start: number): readonly Match[] {
      const { byWord, others } = choice.filed ?? file(choice);
      const filed = byWord.get(words[start] ?? '');
      if (!filed && others.length === 0) return NO_MATCHES;
      if (choice.triedOn !== words) {
        choice.triedOn = words;
        choice.matches = [];
      }
      const known = choice.matches[start];
      if (known) return known;
      const found: Match[] = [];
      const alternatives = filed ? filed.concat(others) : others;
      for (let index = 0, one; (one = alternatives[index]); index++) {
        follow(one.items ?? parse(one), 0, start, start, NO_TAGS, found);
      }
      return (choice.matches[start] = found);
    }

    function firstFit(choice: Choice): Match | undefined {
      if (!anywhere.has(choice)) {
        const start = words.findIndex((_, at) => fit(choice, at).length > 0);
        anywhere.set(choice, start < 0 ? undefined : fit(choice, start)[0]);
      }
      return anywhere.get(choice);
    }

    /** Adds to `found` each way in which the items from `index` on fit the words from `at` on. */
    function follow(
      items: readonly Item[],
      index: number,
      start: number,
      at: number,
      tags: readonly Tag[],
      found: Match[],
      skipped = 0,
    ): void {
      const item = items[index];
      const word = words[at] ?? '';
      const next = index + 1;
      if (item === undefined) {
        if (!found.some(({ end }) => end === at)) found.push({ end: at, tags });
        return;
      }
      if (typeof item === 'string') {
        if (item === word) follow(items, next, start, at + 1, tags, found);
      } else if (item.is === 'group') {
        const inner = fit(item.choice, at);
        for (let way = 0, match; (match = inner[way]); way++) {
          const all = match.tags.length > 0 ? tags.concat(match.tags) : tags;
          follow(items, next, start, match.end, all, found);
        }
        if (item.optional) follow(items, next, start, at, tags, found);
      } else if (item.is === 'unless') {
        if (fit(item.choice, at).length === 0) follow(items, next, start, at, tags, found);
        return;
      } else if (item.is === 'anywhere') {
        const match = firstFit(item.choice);
        if (match) follow(items, next, start, at, tags.concat(match.tags), found);
        return;
      } else if (item.is === 'tag') {
        follow(items, next, start, at, [...tags, item.tag], found);
      } else if (item.is === 'number') {
        if (NUMBER.test(word))
          follow(items, next, start, at + 1, [...tags, [item.name, word]], found);
      } else if (item.is === 'ending') {
        if (word && word.endsWith(item.name)) follow(items, next, start, at + 1, tags, found);
      } else if (item.is === 'gap') {
        for (let end = at; end <= Math.min(at + LONGEST_GAP, words.length); end++) {
          follow(items, next, start, end, tags, found);
        }
      } else if (at === (item.is === 'start' ? 0 : words.length)) {
        follow(items, next, start, at, tags, found);
      }
      if (at > start && skipped < MOST_SKIPPED && skippable.has(word)) {
        follow(items, index, start, at + 1, tags, found, skipped + 1);
      }
    }

    return { words, matches: (pattern, start) => fit(choiceOf(pattern), start) };
  };
}
