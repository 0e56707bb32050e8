import type { Grammar } from './grammar';
import type { Reading } from './readings';
import { longest, type Sentence } from './sentence';
import { wordsOf } from './words';

/** A word as the learner sees it. */
export interface Token {
  /** Its spelling, or for the game's numbers, faces and names, the slot that takes it. */
  readonly text: string;
  readonly kind: string | undefined;
}

export const UNKNOWN = '?';
const MASKED = ['{faces}', '{character}', '{colour}'];
const LETTERS_IN_A_GROUP = 4;
const FURTHEST_PAIR = 4;

export function createTokenizer(grammar: Grammar): (sentence: Sentence) => Token[] {
  const kinds = new Map(
    Object.entries(grammar.kinds).flatMap(([kind, words]) =>
      wordsOf(words, { ...grammar, join: String }).map((word) => [word, kind] as const),
    ),
  );
  return ({ words, matches }) =>
    words.map((word, at) => {
      const slot = MASKED.find((pattern) => longest(matches(pattern, at))?.end === at + 1);
      const text = /^\d+$/.test(word) ? '{number}' : (slot ?? word);
      return { text, kind: kinds.get(word) };
    });
}

function nameOf({ text }: Token, vocabulary: string): string {
  return vocabulary.includes(` ${text} `) ? text : UNKNOWN;
}

function letterGroups({ text }: Token): string[] {
  if (text.startsWith('{')) return [];
  const word = `<${text}>`;
  const length = word.length - LETTERS_IN_A_GROUP + 1;
  return Array.from({ length }, (_, at) => `#${word.slice(at, at + LETTERS_IN_A_GROUP)}`);
}

/** Words, their kinds, pairs of them near and far, and groups of letters. */
export function utteranceFeatures(tokens: readonly Token[], vocabulary: string): string[] {
  const names = tokens.map((token) => nameOf(token, vocabulary));
  const edged = ['^', ...names, '$'];
  const features = [
    '',
    `=${tokens.map(({ text }) => text).join(' ')}`,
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

/** The move's own words, and those on each side of it, the nearest above all. */
export function moveFeatures(
  tokens: readonly Token[],
  vocabulary: string,
  { phrase, phrases, command, company }: Reading,
): string[] {
  const own = tokens.slice(phrase.start, phrase.end).map((token) => nameOf(token, vocabulary));
  const move = command.do;
  const sides = {
    before: phrases.filter(({ end }) => end <= phrase.start).reverse(),
    after: phrases.filter(({ start }) => start >= phrase.end),
  };
  const features = Object.entries(sides).flatMap(([side, others]) => {
    const words =
      side === 'before' ? tokens.slice(0, phrase.start).reverse() : tokens.slice(phrase.end);
    const [next = '|', second = '|'] = words.map((token) => nameOf(token, vocabulary));
    const [nextKind, secondKind] = [words[0]?.kind ?? next, words[1]?.kind ?? second];
    const strays = others.flatMap(({ is, start }) => (is === 'stray' ? (tokens[start] ?? []) : []));
    const edge = side === 'before' ? own[0] : own.at(-1);
    const neighbour = others[0]?.is ?? 'nothing';
    return [
      `${neighbour} ${move}`,
      `${neighbour} ${edge}`,
      `${neighbour} ${own.join(' ')}`,
      `${Math.min(strays.length, 4)} strays`,
      `next ${next}`,
      `next ${next} ${move}`,
      `next ${next} ${edge}`,
      `next ${next} ${second}`,
      `kind ${nextKind}`,
      `kind ${nextKind} ${move}`,
      `kind ${nextKind} ${edge}`,
      `kind ${nextKind} ${secondKind}`,
      `second ${second}`,
      `ending ${words[0]?.text.slice(-2)}`,
      ...strays.map((token) => `stray ${nameOf(token, vocabulary)}`),
      ...strays.map(({ kind }) => `stray kind ${kind} ${move}`),
    ].map((feature) => `${side} ${feature}`);
  });
  return [...new Set(['', company, phrase.template.pattern, own.join(' '), ...own, ...features])];
}
