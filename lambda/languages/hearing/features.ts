import type { Grammar } from './grammar';
import type { Reading } from './readings';
import type { Sentence } from './sentence';
import { plain } from './words';

/** A word as the learner sees it. */
export interface Token {
  /** Its spelling, or for the game's numbers, faces and names, the slot that takes it. */
  readonly word: string;
  /** The same, or the first of its synonyms. */
  readonly text: string;
  /** The same again, unless the learner has not met it. */
  readonly name: string;
  readonly kind: string | undefined;
}

const UNKNOWN = '?';
const MASKED = ['{faces}', '{character}', '{colour}'];
const LETTERS_IN_A_GROUP = 4;
const FURTHEST_PAIR = 3;

export function createTokenizer(
  grammar: Grammar,
  vocabulary: string,
): (sentence: Sentence) => Token[] {
  const spelt = (words: string): string[] =>
    plain(words, grammar).trim().split(/\s+/).map(grammar.spell);
  const [kinds, synonyms] = [new Map<string, string>(), new Map<string, string>()];
  for (const [kind, words] of Object.entries(grammar.kinds)) {
    for (const word of spelt(words)) kinds.set(word, kind);
  }
  for (const group of grammar.synonyms.split('\n').map(spelt)) {
    for (const word of group) synonyms.set(word, group[0] ?? word);
  }
  return ({ words, matches }) =>
    words.map((word, at) => {
      const slot = MASKED.find((pattern) => matches(pattern, at).some(({ end }) => end === at + 1));
      const masked = /^\d+$/.test(word) ? '{number}' : slot;
      const text = masked ?? synonyms.get(word) ?? word;
      const name = vocabulary.includes(` ${text} `) ? text : UNKNOWN;
      return { word: masked ?? word, text, name, kind: kinds.get(word) };
    });
}

/** Words that are hardly said but at the table can stand more talk than everyday ones. */
export function isGameWord({ word, kind }: Token): boolean {
  return kind === 'game' || word === '{faces}';
}

function letterGroups(token: Token): string[] {
  if (token.word.startsWith('{')) return [];
  const word = `<${token.word}>`;
  const length = word.length - LETTERS_IN_A_GROUP + 1;
  return Array.from({ length }, (_, at) => `#${word.slice(at, at + LETTERS_IN_A_GROUP)}`);
}

/** Words, their kinds, pairs of them near and far, and groups of letters. */
export function utteranceFeatures(tokens: readonly Token[]): string[] {
  const names = tokens.map(({ name }) => name);
  const edged = ['^', ...names, '$'];
  const features = [
    '',
    `=${tokens.map(({ word }) => word).join(' ')}`,
    ...names,
    ...tokens.flatMap(({ kind }) => (kind ? `kind ${kind}` : [])),
    ...tokens.flatMap(letterGroups),
    ...edged.slice(1).map((name, at) => `${edged[at]} ${name}`),
    ...names.flatMap((name, at) =>
      names.slice(at + 1, at + 1 + FURTHEST_PAIR).map((later) => `${name} … ${later}`),
    ),
  ];
  return [...new Set(features)];
}

/** A template's own words, and those on each side of it, the nearest above all. */
export function surroundingFeatures(
  tokens: readonly Token[],
  { phrase, phrases, command, company }: Reading,
): string[] {
  const own = tokens.slice(phrase.start, phrase.end).map(({ name }) => name);
  const isDistinct = tokens.slice(phrase.start, phrase.end).some(isGameWord);
  const move = `${command.do} ${isDistinct}`;
  const sides = {
    before: phrases.filter(({ end }) => end <= phrase.start).reverse(),
    after: phrases.filter(({ start }) => start >= phrase.end),
  };
  const features = Object.entries(sides).flatMap(([side, others]) => {
    const words =
      side === 'before' ? tokens.slice(0, phrase.start).reverse() : tokens.slice(phrase.end);
    const [next = '|', second = '|'] = words.map(({ name }) => name);
    const [nextKind, secondKind] = [words[0]?.kind ?? next, words[1]?.kind ?? second];
    const pivot = others.findIndex(({ is }) => is === 'pivot');
    const clause = side === 'before' && pivot >= 0 ? others.slice(0, pivot) : others;
    const strays = clause.flatMap(({ is, start }) => (is === 'stray' ? (tokens[start] ?? []) : []));
    const edge = side === 'before' ? own[0] : own.at(-1);
    const neighbour = others[0]?.is ?? 'nothing';
    const facing = side === 'before' ? sides.after : sides.before;
    const isOnlySide = facing.every(({ is }) => is !== 'stray');
    return [
      `next ${next} ${isOnlySide}`,
      `kind ${nextKind} ${isOnlySide} ${move}`,
      `${neighbour} ${isOnlySide} ${move}`,
      `${neighbour} ${move}`,
      `${neighbour} ${edge}`,
      `${neighbour} ${own.join(' ')}`,
      `${Math.min(strays.length, 4)} strays`,
      `${Math.min(strays.length, 4)} strays ${isDistinct}`,
      `next ${next}`,
      `next ${next} ${move}`,
      `next ${next} ${edge}`,
      `next ${next} ${second}`,
      `kind ${nextKind}`,
      `kind ${nextKind} ${move}`,
      `kind ${nextKind} ${edge}`,
      `kind ${nextKind} ${secondKind}`,
      `second ${second}`,
      `nearest ${strays[0]?.name}`,
      `nearest kind ${strays[0]?.kind} ${neighbour}`,
      `ending ${words[0]?.word.slice(-2)}`,
      ...strays.map(({ name }) => `stray ${name}`),
      ...strays.map(({ name }) => `stray ${name} ${move}`),
      ...strays.slice(1).map(({ name }, at) => `strays ${strays[at]?.name} ${name}`),
      ...strays.map(({ kind }) => `stray kind ${kind} ${move}`),
    ].map((feature) => `${side} ${feature}`);
  });
  return [
    ...new Set(['', move, company, phrase.template.pattern, own.join(' '), ...own, ...features]),
  ];
}
