import type { Grammar } from './grammar';
import { parse, type Choice, type Item, type Pattern } from './patterns';
import { slotsOf, type Slot } from './slots';

/** A language's patterns, each parsed when it is first wanted. */
export interface Library {
  readonly choiceOf: (pattern: Pattern) => Choice;
  readonly list: (name: string) => Pattern;
  readonly slot: (name: string) => Slot;
  /** A quick test that most patterns fail: whether any word is one of a few that it must have. */
  readonly mayFit: (pattern: Pattern, words: readonly string[]) => boolean;
}

/** One of these must be said for a pattern to fit. Null, if no such list can be made. */
type Keywords = readonly string[] | null;

/** These take words that no list holds. */
const OPEN_SLOTS = ['number', 'digits', 'name'];

export function remembered<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = make(key)));
    return value;
  };
}

function fail(name: string): never {
  throw new Error(`The grammar has no ${name}`);
}

function anyOf(parts: readonly Keywords[]): Keywords {
  return parts.includes(null) ? null : (parts.flat() as string[]);
}

export function createLibrary(grammar: Grammar): Library {
  const slots = slotsOf(grammar.lexicon);
  const choiceOf = remembered((pattern) => parse(pattern, grammar));
  const list = (name: string): Pattern => grammar.lists[name] ?? fail(`<${name}>`);
  const slot = (name: string): Slot => slots[name] ?? fail(`{${name}}`);
  const keywordsOf = remembered((pattern) => anyOf(choiceOf(pattern).map(inSequence)));

  /** The longest plain word is likely to be the rarest, and it spares parsing any list. */
  function inSequence(sequence: readonly Item[]): Keywords {
    let word = '';
    for (const item of sequence) {
      if (item.is === 'word' && item.text.length >= word.length) word = item.text;
    }
    if (word.length > 2) return [word];
    for (const item of sequence.toReversed()) {
      const keywords = inItem(item);
      if (keywords) return keywords;
    }
    return null;
  }

  function inItem(item: Item): Keywords {
    switch (item.is) {
      case 'word':
        return [item.text];
      case 'choice':
        return item.choice.at(-1)?.length === 0 ? null : anyOf(item.choice.map(inSequence));
      case 'list':
        return keywordsOf(list(item.text));
      case 'slot':
        if (OPEN_SLOTS.includes(item.text)) return null;
        return anyOf(slot(item.text).map(([pattern]) => keywordsOf(pattern)));
      case 'start':
      case 'end':
        return null;
    }
  }

  const keywordSet = remembered((pattern) => keywordsOf(pattern) && new Set(keywordsOf(pattern)));
  function mayFit(pattern: Pattern, words: readonly string[]): boolean {
    const keywords = keywordSet(pattern);
    return !keywords || words.some((word) => keywords.has(word));
  }
  return { choiceOf, list, slot, mayFit };
}
