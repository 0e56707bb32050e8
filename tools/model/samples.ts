import type { Samples } from '../../lambda/languages/recognition';

const INNERMOST_GROUP = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/;

/** Splits at the bars that are outside every group. */
function alternatives(pattern: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of pattern) {
    if ('(['.includes(character)) depth++;
    if (')]'.includes(character)) depth--;
    if (character === '|' && depth === 0) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts;
}

function expandGroups(pattern: string, seen: Set<string>, phrases: Set<string>): void {
  if (seen.has(pattern)) return;
  seen.add(pattern);
  const group = INNERMOST_GROUP.exec(pattern);
  if (!group) {
    if (/[()[\]]/.test(pattern)) throw new Error(`Unbalanced pattern: ${pattern}`);
    phrases.add(pattern.replace(/\s+/g, ' ').trim());
    return;
  }
  const choices = group[1]?.split('|') ?? ['', ...(group[2] ?? '').split('|')];
  const [before, after] = [
    pattern.slice(0, group.index),
    pattern.slice(group.index + group[0].length),
  ];
  for (const choice of choices) expandGroups(before + choice + after, seen, phrases);
}

/** Every phrase that some samples stand for, once each. */
export function expand(samples: Samples): string[] {
  const phrases = new Set<string>();
  for (const part of samples.split('\n').flatMap(alternatives))
    expandGroups(part, new Set(), phrases);
  phrases.delete('');
  return [...phrases];
}
