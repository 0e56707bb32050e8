import type { Grammar } from './grammar';
import { createLibrary, remembered, type Library } from './library';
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
  /** A quick test, which most templates fail. */
  readonly mayFit: (pattern: Pattern) => boolean;
}

const OWN_NAME = 'skillname';
const NONE: readonly never[] = [];
const FIGURES = /^\d+$/;

/** Of two ways to reach the same word, the first stands. */
function addNew(matches: Match[], end: number, captures: readonly Captured[]): void {
  if (!matches.some((match) => match.end === end)) matches.push({ end, captures });
}

export function longest<Found extends Match>(matches: readonly Found[]): Found | undefined {
  return matches.toSorted((one, other) => other.end - one.end)[0];
}

function sentenceOf(
  utterance: string,
  words: readonly string[],
  grammar: Grammar,
  library: Library,
): Sentence {
  const isParticle = words.map((word) => library.particles.includes(word));
  const mayFit = remembered((pattern) => {
    const keywords = library.keywords(pattern);
    return !keywords || words.some((word) => keywords.includes(word));
  });
  const patternsAt = words.map((_, at) =>
    remembered((pattern) => matchChoice(library.choiceOf(pattern), at)),
  );
  const slotsAt = words.map((_, at) => remembered((name) => matchSlot(name, at)));
  const matches: Sentence['matches'] = (pattern, start) => patternsAt[start]?.(pattern) ?? NONE;

  function matchChoice(choice: Choice, start: number): readonly Match[] {
    const found: Match[] = [];
    const from = { end: start, captures: NONE };
    choice.forEach((sequence) => follow(sequence, 0, from, start, found));
    return found;
  }

  /** Matches the rest of a sequence. Particles may come anywhere after its first word. */
  function follow(
    sequence: readonly Item[],
    index: number,
    { end: from, captures }: Match,
    start: number,
    found: Match[],
  ): void {
    const item = sequence[index];
    if (!item) return addNew(found, from, captures);
    let at = from;
    do {
      const ways = matchItem(item, at);
      for (let way = 0, next = ways[0]; next; next = ways[++way]) {
        if (next.end === at && at > from) continue;
        const further = { end: next.end, captures: captures.concat(next.captures) };
        follow(sequence, index + 1, further, start, found);
      }
    } while (from > start && isParticle[at++]);
  }

  function matchItem(item: Item, at: number): readonly Match[] {
    if (typeof item !== 'string') return matchChoice(item, at);
    if (item[0] === '<') return matches(library.list(item), at);
    if (item[0] === '{') return slotsAt[at]?.(item) ?? NONE;
    if (item === '^' || item === '$') {
      return at === (item === '$' ? words.length : 0) ? [{ end: at, captures: NONE }] : NONE;
    }
    const spelt = library.spelt(item);
    const fits = spelt[0] === words[at] && isAt(spelt, at);
    return fits ? [{ end: at + spelt.length, captures: NONE }] : NONE;
  }

  function isAt(spelt: readonly string[], at: number): boolean {
    return spelt.length > 0 && spelt.every((word, index) => word === words[at + index]);
  }

  function matchSlot(name: string, at: number): readonly Match[] {
    const word = words[at] ?? '';
    const found = name === '{name}' ? namesAt(at) : [];
    if (name === '{number}' && FIGURES.test(word))
      addNew(found, at + 1, [{ number: Number(word) }]);
    if (name === '{digits}' && FIGURES.test(word)) addNew(found, at + 1, [{ digits: word }]);
    library.slot(name).forEach((way) => {
      if (!mayFit(way[0])) return;
      matches(way[0], at).forEach(({ end }) => end > at && addNew(found, end, [way[1]]));
    });
    return name === '{digits}' ? found.map(withMoreDigits) : found;
  }

  /** A run of digits is taken whole. */
  function withMoreDigits(first: Match): Match {
    const rest = longest(slotsAt[first.end]?.('{digits}') ?? NONE);
    const digits = [first, rest].map((part) => part?.captures[0]?.digits ?? '').join('');
    return { end: rest?.end ?? first.end, captures: [{ digits }] };
  }

  function namesAt(at: number): Match[] {
    if (/\d/.test(words[at] ?? '') || words[at] === OWN_NAME) return [];
    if (matches(grammar.lexicon.notNames, at).length > 0) return [];
    return writtenWords(utterance).flatMap((written) => {
      const name = written.replace(/['’]s$/i, '');
      const spelt = wordsOf(name, grammar);
      return isAt(spelt, at) ? [{ end: at + spelt.length, captures: [{ name }] }] : [];
    });
  }

  return { words, matches, mayFit };
}

/** Reads utterances of one language. */
export function createReader(grammar: Grammar): (utterance: string) => Sentence {
  const library = createLibrary(grammar);
  return (utterance) => {
    const sentence = sentenceOf(utterance, wordsOf(utterance, grammar), grammar, library);
    if (!sentence.mayFit(grammar.ownName)) return sentence;
    // The name holds a call, so it becomes one word before anything else can see it.
    const words: string[] = [];
    for (let at = 0; at < sentence.words.length; at++) {
      const name = longest(sentence.matches(grammar.ownName, at));
      words.push(name ? OWN_NAME : (sentence.words[at] ?? ''));
      if (name) at = name.end - 1;
    }
    return sentenceOf(utterance, words, grammar, library);
  };
}
