/**
 * Words to match. A line break is the same as a bar.
 *
 *     (a|b)  either             <name>   one of the language's lists
 *     [a|b]  either, or none    {name}   a slot of `slots.ts`, which captures a value
 *     ^ $    the start and the end of the utterance
 */
export type Pattern = string;

/** A word, a list, a slot or an edge as it is written, or else a group. */
export type Item = string | Choice;
export type Choice = readonly (readonly Item[])[];

/** A pattern is nested lists, so JSON's parser reads it, and far quicker than cold code would. */
export function parse(pattern: Pattern): Choice {
  const json = `(${pattern.trim()})`
    .replace(/[^()[\]|\s]+/g, '"$&",')
    .replaceAll(']', '|)')
    .replace(/[([]/g, '[[')
    .replace(/[|\n]/g, '],[')
    .replaceAll(')', ']],')
    .replace(/,\s*(?=]|$)/g, '');
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(`Unbalanced pattern: ${pattern}`);
  }
}
