import { plain, type Spelling } from './words';

/**
 * Words to match. A line break is the same as a bar.
 *
 *     (a|b)  either             <name>   one of the language's lists
 *     [a|b]  either, or none    {name}   a slot of `slots.ts`, which captures a value
 *     ^ $    the start and the end of the utterance
 */
export type Pattern = string;

export type Item =
  | { readonly is: 'word' | 'list' | 'slot'; readonly text: string }
  | { readonly is: 'start' | 'end' }
  | { readonly is: 'choice'; readonly choice: Choice };

export type Choice = readonly (readonly Item[])[];

const TOKEN = /[()[\]|\n]|[^()[\]|\s]+/g;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };

function itemsOf(token: string, spelling: Spelling): Item[] {
  if (token === '^') return [{ is: 'start' }];
  if (token === '$') return [{ is: 'end' }];
  if (token[0] === '<') return [{ is: 'list', text: token.slice(1, -1) }];
  if (token[0] === '{') return [{ is: 'slot', text: token.slice(1, -1) }];
  const spelt = spelling.spell(plain(token, spelling));
  return spelt === '' ? [] : spelt.split(' ').map((text) => ({ is: 'word', text }));
}

export function parse(pattern: Pattern, spelling: Spelling): Choice {
  const tokens = pattern.trim().match(TOKEN) ?? [];
  let next = 0;
  function choiceUpTo(closer?: string): Choice {
    let sequence: Item[] = [];
    const choice = [sequence];
    for (let token = tokens[next++]; token !== closer; token = tokens[next++]) {
      if (token === undefined || token === ')' || token === ']') {
        throw new Error(`Unbalanced pattern: ${pattern}`);
      }
      if (token === '|' || token === '\n') choice.push((sequence = []));
      else if (token !== '(' && token !== '[') sequence.push(...itemsOf(token, spelling));
      else sequence.push({ is: 'choice', choice: choiceUpTo(CLOSERS[token]) });
    }
    return closer === ']' ? [...choice, []] : choice;
  }
  return choiceUpTo();
}
