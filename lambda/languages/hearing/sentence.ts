import type { Grammar } from './grammar';
import { createLibrary, remembered } from './library';
import type { Choice, Item, Pattern } from './patterns';
import type { Captured } from './slots';
import { wordsOf, writtenWords } from './words';

export interface Match {
  readonly end: number;
  /** In the order of the words. */
  readonly captures: readonly Captured[];
}

export interface Sentence {
  readonly words: readonly string[];
  /** Each place where a pattern can end, if it starts at a word. */
  readonly matches: (pattern: Pattern, start: number) => readonly Match[];
  readonly mayFit: (pattern: Pattern) => boolean;
}

const OWN_NAME = 'skillname';
const NONE: readonly Match[] = [];

/** Of two ways to reach the same word, the first stands. */
function addNew(matches: Match[], match: Match): void {
  if (!matches.some(({ end }) => end === match.end)) matches.push(match);
}

export function longest<Found extends Match>(matches: readonly Found[]): Found | undefined {
  return matches.toSorted((one, other) => other.end - one.end)[0];
}

/** Reads utterances of one language. */
export function createReader(grammar: Grammar): (utterance: string) => Sentence {
  const library = createLibrary(grammar);
  const particles = new Set(wordsOf(grammar.particles, grammar));

  function sentenceOf(words: readonly string[], utterance: string): Sentence {
    const mayFit = (pattern: Pattern): boolean => library.mayFit(pattern, words);
    const patternsAt = words.map((_, at) =>
      remembered((pattern) => matchChoice(library.choiceOf(pattern), at)),
    );
    const slotsAt = words.map((_, at) => remembered((name) => matchSlot(name, at)));
    const matches: Sentence['matches'] = (pattern, start) => patternsAt[start]?.(pattern) ?? NONE;

    function matchChoice(choice: Choice, start: number): readonly Match[] {
      const found: Match[] = [];
      for (const sequence of choice) {
        const first = sequence[0];
        if (first?.is === 'word' && first.text !== words[start]) continue;
        follow(sequence, 0, start, { end: start, captures: [] }, found);
      }
      return found;
    }

    function follow(
      sequence: readonly Item[],
      index: number,
      start: number,
      soFar: Match,
      found: Match[],
    ): void {
      const item = sequence[index];
      if (!item) return addNew(found, soFar);
      for (let at = soFar.end; ; at++) {
        for (const { end, captures } of matchItem(item, at)) {
          if (end === at && at > soFar.end) continue;
          const further = { end, captures: soFar.captures.concat(captures) };
          follow(sequence, index + 1, start, further, found);
        }
        if (at === start || !particles.has(words[at] ?? '')) return;
      }
    }

    function matchItem(item: Item, at: number): readonly Match[] {
      switch (item.is) {
        case 'word':
          return words[at] === item.text ? [{ end: at + 1, captures: [] }] : NONE;
        case 'start':
        case 'end':
          return at === (item.is === 'end' ? words.length : 0) ? [{ end: at, captures: [] }] : NONE;
        case 'choice':
          return matchChoice(item.choice, at);
        case 'list':
          return matches(library.list(item.text), at);
        case 'slot':
          return slotsAt[at]?.(item.text) ?? NONE;
      }
    }

    function matchSlot(name: string, at: number): readonly Match[] {
      const word = words[at] ?? '';
      const found = name === 'name' ? namesAt(at) : [];
      if (/^\d+$/.test(word) && (name === 'number' || name === 'digits')) {
        const figures = name === 'number' ? { number: Number(word) } : { digits: word };
        found.push({ end: at + 1, captures: [figures] });
      }
      for (const [pattern, captured] of library.slot(name)) {
        if (!mayFit(pattern)) continue;
        for (const { end } of matches(pattern, at)) {
          if (end > at) addNew(found, { end, captures: [captured] });
        }
      }
      return name === 'digits' ? found.flatMap(withMoreDigits) : found;
    }

    /** A run of digits is taken whole. */
    function withMoreDigits(first: Match): Match[] {
      const rest = longest(slotsAt[first.end]?.('digits') ?? NONE);
      const digits = [first, rest].map((part) => part?.captures[0]?.digits ?? '').join('');
      const end = rest?.end ?? first.end;
      return [{ end, captures: [{ digits }] }];
    }

    function namesAt(at: number): Match[] {
      if (/\d/.test(words[at] ?? '') || words[at] === OWN_NAME) return [];
      if (matches(grammar.lexicon.notNames, at).length > 0) return [];
      return writtenWords(utterance).flatMap((written) => {
        const name = written.replace(/['’]s$/i, '');
        const spelt = wordsOf(name, grammar);
        const isHere = spelt.length > 0 && spelt.every((word, index) => word === words[at + index]);
        return isHere ? [{ end: at + spelt.length, captures: [{ name }] }] : [];
      });
    }

    return { words, matches, mayFit };
  }

  return (utterance) => {
    const sentence = sentenceOf(wordsOf(utterance, grammar), utterance);
    // The name holds a call, so it becomes one word before anything else can see it.
    const words: string[] = [];
    for (let at = 0; at < sentence.words.length; at++) {
      const name = longest(sentence.matches(grammar.ownName, at));
      words.push(name ? OWN_NAME : (sentence.words[at] ?? ''));
      if (name) at = name.end - 1;
    }
    return words.includes(OWN_NAME) ? sentenceOf(words, utterance) : sentence;
  };
}
