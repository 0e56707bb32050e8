import { createHash } from 'node:crypto';
import { type LanguageCode } from '../../lambda/languages';
import type { Grammar } from '../../lambda/languages/hearing/grammar';
import type { Learning } from '../../lambda/languages/hearing/learner';
import { stream } from '../../lambda/rules/random';
import type { Examples } from './examples';
import { fit } from './fit';

export function grammarFor(code: LanguageCode): Grammar {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require(`../../lambda/languages/${code}/hear/grammar.ts`).grammar;
}

export function digestOf(examples: Examples): string {
  return createHash('sha256').update(JSON.stringify(examples)).digest('hex');
}

export function learn(examples: Examples): Learning {
  return {
    digest: digestOf(examples),
    vocabulary: examples.vocabulary,
    meanings: fit(examples.meanings, stream('meanings')),
    surroundings: fit(examples.surroundings, stream('surroundings')),
  };
}
