import type { Grammar, Pattern } from './grammar';
import { withoutAccents } from './words';

export type Tag = readonly [name: string, value: string];

export type Item =
  | string
  | Choice
  | { readonly is: 'list' | 'number' | 'ending'; readonly name: string }
  | { readonly is: 'tag'; readonly tag: Tag }
  | { readonly is: 'start' | 'end' | 'gap' };

/** Alternatives that begin with a word are filed under it, so most are never tried. */
export interface Choice {
  readonly is: 'choice';
  readonly byWord: Map<string, Item[][]>;
  readonly others: Item[][];
  readonly optional: boolean;
}

const TOKEN = /[()[\]|\n]|[^()[\]|\s]+/g;

function itemOf(token: string): Item | undefined {
  switch (token[0]) {
    case '<':
      return { is: 'list', name: token.slice(1, -1) };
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
      return undefined;
  }
}

function file({ byWord, others }: Choice, items: Item[]): void {
  const first = items[0];
  if (typeof first === 'string') {
    const filed = byWord.get(first);
    if (filed) filed.push(items);
    else byWord.set(first, [items]);
  } else if (first) others.push(items);
}

export function parsePattern(pattern: Pattern, { spell }: Pick<Grammar, 'spell'>): Choice {
  const tokens = withoutAccents(pattern).match(TOKEN) ?? [];
  let next = 0;
  function choiceUntil(closer: string | undefined): Choice {
    const choice: Choice = {
      is: 'choice',
      byWord: new Map(),
      others: [],
      optional: closer === ']',
    };
    let items: Item[] = [];
    for (let token = tokens[next++]; token !== closer; token = tokens[next++]) {
      if (token === undefined || token === ')' || token === ']') {
        throw new Error(`Unbalanced pattern near: ${tokens.slice(0, next).slice(-12).join(' ')}`);
      } else if (token === '|' || token === '\n') {
        file(choice, items);
        items = [];
      } else if (token === '(' || token === '[') {
        items.push(choiceUntil(token === '(' ? ')' : ']'));
      } else {
        const item = itemOf(token) ?? spell(token);
        if (typeof item === 'string' && item.includes(' ')) items.push(...item.split(' '));
        else if (item) items.push(item);
      }
    }
    file(choice, items);
    return choice;
  }
  return choiceUntil(undefined);
}
