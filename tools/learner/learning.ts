import { createHash } from 'node:crypto';
import { type LanguageCode } from '../../lambda/languages';
import type { Grammar } from '../../lambda/languages/hearing/grammar';
import type { Learning } from '../../lambda/languages/hearing/learner';
import { stream } from '../../lambda/rules/random';
import type { Phrase } from '../trials/phrases';
import { examplesOf } from './examples';
import { fit } from './fit';

/** A quick learner is too sure of words round a move that it has met once. */
const RATES = { meanings: 6, surroundings: 2.5 };

export function grammarFor(code: LanguageCode): Grammar {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require(`../../lambda/languages/${code}/hear/grammar.ts`).grammar;
}

/** Parsing every row is slow, and one in this many shows a change to the engine as well. */
const SAMPLED = 20;

export function digestOf(grammar: Grammar, rows: readonly Phrase[]): string {
  const sample = rows.filter((_, index) => index % SAMPLED === 0);
  const all = JSON.stringify([grammar, rows, examplesOf(grammar, sample)]);
  return createHash('sha256').update(all).digest('hex');
}

export function learn(grammar: Grammar, rows: readonly Phrase[]): Learning {
  const examples = examplesOf(grammar, rows);
  return {
    digest: digestOf(grammar, rows),
    vocabulary: examples.vocabulary,
    meanings: fit(examples.meanings, RATES.meanings, stream('meanings')),
    surroundings: fit(examples.surroundings, RATES.surroundings, stream('surroundings')),
  };
}
