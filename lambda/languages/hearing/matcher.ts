import type { Grammar, Pattern } from './grammar';
import { parsePattern, type Choice, type Item, type Tag } from './patterns';

export interface Match {
  readonly end: number;
  readonly tags: readonly Tag[];
}

/** One utterance, ready for patterns to be tried on it. */
export interface Sentence {
  readonly words: readonly string[];
  /** The ways in which a pattern fits from a word onwards: one for each place where it can end. */
  readonly matches: (pattern: Pattern, start: number) => readonly Match[];
}

const LONGEST_GAP = 6;
const NUMBER = /^\d{1,4}$/;

/** Keeping one match for each end is what keeps the time linear. */
function keep(matches: Match[], end: number, tags: readonly Tag[]): void {
  for (const match of matches) if (match.end === end) return;
  matches.push({ end, tags });
}

/** Each pattern is parsed when it is first tried, so a plain bid pays for few of them. */
export function createMatcher(grammar: Grammar): (words: readonly string[]) => Sentence {
  const parsed = new Map<Pattern, Choice>();
  const skippable = new Set(grammar.skippable);

  function choiceOf(pattern: Pattern): Choice {
    let choice = parsed.get(pattern);
    if (!choice) parsed.set(pattern, (choice = parsePattern(pattern, grammar)));
    return choice;
  }

  function listNamed(name: string): Pattern {
    const list = grammar.lists[name];
    if (list === undefined) throw new Error(`The grammar has no list <${name}>`);
    return list;
  }

  return (words) => {
    const known = new Map<Pattern, Match[][]>();

    function matches(pattern: Pattern, start: number): Match[] {
      let byStart = known.get(pattern);
      if (!byStart) known.set(pattern, (byStart = []));
      let found = byStart[start];
      if (!found) step(choiceOf(pattern), start, [], (found = byStart[start] = []));
      return found;
    }

    function follow(items: Item[], start: number, tags: readonly Tag[], into: Match[]): void {
      let reached: Match[] = [];
      step(items[0] as Item, start, tags, reached);
      for (let index = 1; index < items.length && reached.length > 0; index++) {
        const further: Match[] = [];
        for (const { end, tags } of reached) {
          step(items[index] as Item, end, tags, further);
          if (end > start && skippable.has(words[end] ?? '')) keep(reached, end + 1, tags);
        }
        reached = further;
      }
      for (const match of reached) keep(into, match.end, match.tags);
    }

    function step(item: Item, at: number, tags: readonly Tag[], into: Match[]): void {
      const word = words[at] ?? '';
      if (typeof item === 'string') return item === word ? keep(into, at + 1, tags) : undefined;
      switch (item.is) {
        case 'choice':
          for (const items of item.byWord.get(word) ?? []) follow(items, at, tags, into);
          for (const items of item.others) follow(items, at, tags, into);
          return item.optional ? keep(into, at, tags) : undefined;
        case 'list':
          for (const match of matches(listNamed(item.name), at)) {
            keep(into, match.end, match.tags.length > 0 ? [...tags, ...match.tags] : tags);
          }
          return;
        case 'number':
          return NUMBER.test(word) ? keep(into, at + 1, [...tags, [item.name, word]]) : undefined;
        case 'ending':
          return word && word.endsWith(item.name) ? keep(into, at + 1, tags) : undefined;
        case 'tag':
          return keep(into, at, [...tags, item.tag]);
        case 'start':
          return at === 0 ? keep(into, at, tags) : undefined;
        case 'end':
          return at === words.length ? keep(into, at, tags) : undefined;
        case 'gap':
          for (let end = at; end <= Math.min(at + LONGEST_GAP, words.length); end++) {
            keep(into, end, tags);
          }
      }
    }

    return { words, matches };
  };
}
