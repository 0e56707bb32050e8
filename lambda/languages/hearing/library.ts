import type { Grammar } from './grammar';
import { parse, type Choice, type Item, type Pattern } from './patterns';
import { slotsOf, type Slot } from './slots';
import { plain } from './words';

/** A language's patterns and their words, each worked out when it is first wanted. */
export interface Library {
  readonly choiceOf: (pattern: Pattern) => Choice;
  readonly spelt: (word: string) => readonly string[];
  readonly particles: readonly string[];
  /** By a name in its brackets. */
  readonly list: (name: string) => Pattern;
  readonly slot: (name: string) => Slot;
  /** A pattern cannot fit unless one of these is said. Null, if no such list can be made. */
  readonly keywords: (pattern: Pattern) => Keywords;
}

type Keywords = readonly string[] | null;

/** These take words that no list holds, or no word. */
const OPEN = ['{number}', '{digits}', '{name}', '^', '$'];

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
  return parts.includes(null) ? null : ([] as string[]).concat(...(parts as string[][]));
}

export function createLibrary(grammar: Grammar): Library {
  const slots = slotsOf(grammar.lexicon);
  const choiceOf = remembered(parse);
  const spelt = remembered((word) => grammar.spell(plain(word, grammar)).match(/\S+/g) ?? []);
  const list = remembered((name) => grammar.lists[name.slice(1, -1)] ?? fail(name));
  const slot = remembered((name) => slots[name.slice(1, -1)] ?? fail(name));
  const keywords = remembered((pattern) => inItem(choiceOf(pattern)));

  /** The longest plain word is likely to be the rarest, and it spares parsing any list. */
  function inSequence(sequence: readonly Item[]): Keywords {
    const longest = sequence.reduce<string>(
      (best, item) =>
        typeof item === 'string' && item.length > best.length && !'<{'.includes(item.charAt(0))
          ? item
          : best,
      '..',
    );
    let found = longest === '..' ? null : inItem(longest);
    for (let at = sequence.length - 1; at >= 0 && !found; at--) found = inItem(sequence[at] ?? '^');
    return found;
  }

  function inItem(item: Item): Keywords {
    if (typeof item !== 'string') {
      return item.at(-1)?.length === 0 ? null : anyOf(item.map(inSequence));
    }
    if (OPEN.includes(item)) return null;
    if (item[0] === '<') return keywords(list(item));
    if (item[0] === '{') return anyOf(slot(item).map((way) => keywords(way[0])));
    return spelt(item).length > 0 ? spelt(item).slice(0, 1) : null;
  }

  const particles = grammar.particles.split(/\s+/).flatMap(spelt);
  return { choiceOf, spelt, particles, list, slot, keywords };
}
