/** Patterns are parsed a level at a time, as words reach them, so a cold start reads few of them. */
import type { Grammar, Pattern } from './grammar';
import { withoutAccents } from './words';

export type Tag = readonly [name: string, value: string];

/** A word is a string. */
export type Item =
  | string
  | { readonly is: 'group'; readonly choice: Choice; readonly optional: boolean }
  | { readonly is: 'unless' | 'anywhere'; readonly choice: Choice }
  | { readonly is: 'number' | 'ending'; readonly name: string }
  | { readonly is: 'tag'; readonly tag: Tag }
  | { readonly is: 'start' | 'end' | 'gap' };

export interface Alternative {
  readonly text: string;
  items: readonly Item[] | undefined;
}

/** A pattern, or a group in one. */
export interface Choice {
  readonly pattern: Pattern;
  /** Alternatives that begin with a word are filed under it, so most are never tried. */
  filed:
    { readonly byWord: Map<string, Alternative[]>; readonly others: Alternative[] } | undefined;
  /** The latest words that it was tried on, and how it fitted from each. */
  triedOn: readonly string[] | undefined;
  matches: (readonly Match[] | undefined)[];
}

export interface Match {
  readonly end: number;
  readonly tags: readonly Tag[];
}

const DEEPEST_NESTING = 9;

function groupOfDepth(depth: number): string {
  return `[(\\[](?:[^()[\\]]${depth > 1 ? `|${groupOfDepth(depth - 1)}` : ''})*[)\\]]`;
}

const GROUP = groupOfDepth(DEEPEST_NESTING);
const ALTERNATIVE = new RegExp(`(?=\\S)(?:${GROUP}|[^|\\n])+`, 'g');
const TOKEN = new RegExp(`[!&]*${GROUP}|[^()[\\]\\s]+|\\S`, 'g');
const FIRST_WORD = /^[a-z\d][^()[\]\s]*/;

export interface Patterns {
  readonly choiceOf: (pattern: Pattern) => Choice;
  readonly file: (choice: Choice) => NonNullable<Choice['filed']>;
  readonly parse: (alternative: Alternative) => readonly Item[];
}

export function createPatterns({ spell, lists }: Pick<Grammar, 'spell' | 'lists'>): Patterns {
  const choices = new Map<Pattern, Choice>();

  function choiceOf(pattern: Pattern): Choice {
    let choice = choices.get(pattern);
    if (!choice) {
      choice = { pattern, filed: undefined, triedOn: undefined, matches: [] };
      choices.set(pattern, choice);
    }
    return choice;
  }

  function file(choice: Choice): NonNullable<Choice['filed']> {
    const byWord = new Map<string, Alternative[]>();
    const others: Alternative[] = [];
    withoutAccents(choice.pattern)
      .match(ALTERNATIVE)
      ?.forEach((text) => {
        const first = FIRST_WORD.exec(text);
        const word = first && spell(first[0]).split(' ', 1)[0];
        const filed = word ? byWord.get(word) : others;
        if (filed) filed.push({ text, items: undefined });
        else if (word) byWord.set(word, [{ text, items: undefined }]);
      });
    return (choice.filed = { byWord, others });
  }

  function itemsIn(token: string): Item | Item[] {
    switch (token.charAt(0)) {
      case '(':
      case '[':
      case ')':
      case ']':
        if (token.length === 1) throw new Error(`A pattern has an unbalanced ${token}`);
        return { is: 'group', choice: choiceOf(token.slice(1, -1)), optional: token[0] === '[' };
      case '<': {
        const list = lists[token.slice(1, -1)];
        if (list === undefined) throw new Error(`The grammar has no list ${token}`);
        return { is: 'group', choice: choiceOf(list), optional: false };
      }
      case '!':
        return { is: 'unless', choice: choiceOf(token.slice(1)) };
      case '&':
        return { is: 'anywhere', choice: choiceOf(token.slice(1)) };
      case '#':
        return { is: 'number', name: token.slice(1) };
      case '*':
        return { is: 'ending', name: token.slice(1) };
      case '{': {
        const [name = '', value = ''] = token.slice(1, -1).split('=');
        return { is: 'tag', tag: [name, value] };
      }
      case '^':
        return { is: 'start' };
      case '$':
        return { is: 'end' };
      case '.':
        return { is: 'gap' };
      default:
        return spell(token).match(/\S+/g) ?? [];
    }
  }

  const parse: Patterns['parse'] = (alternative) =>
    (alternative.items = alternative.text.match(TOKEN)?.flatMap(itemsIn) ?? []);

  return { choiceOf, file, parse };
}
