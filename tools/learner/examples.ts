import {
  createTokenizer,
  surroundingFeatures,
  utteranceFeatures,
  type Token,
} from '../../lambda/languages/hearing/features';
import type { Grammar } from '../../lambda/languages/hearing/grammar';
import { labelOf, ROOM_TALK } from '../../lambda/languages/hearing/meanings';
import { createParser } from '../../lambda/languages/hearing/parser';
import type { Phrase } from '../trials/phrases';
import type { Example } from './fit';
import { variations, type ParsedRow, type Row } from './variations';

export interface Examples {
  readonly vocabulary: string;
  readonly meanings: readonly Example[];
  readonly surroundings: readonly Example[];
}

const MEANT = 'MEANT';

/** A word that came up once is trained as an unknown one, so that unknown words have weights too. */
function vocabularyOf(tokens: readonly Token[]): string {
  const counts = new Map<string, number>();
  for (const { text } of tokens) {
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const common = [...counts].filter(([, count]) => count > 1).map(([text]) => text);
  return ` ${common.sort().join(' ')} `;
}

/** All that a language's two classifiers are trained on. */
export function examplesOf(grammar: Grammar, phrases: readonly Phrase[]): Examples {
  const [parser, allTokensOf] = [createParser(grammar), createTokenizer(grammar, '')];
  const vocabulary = vocabularyOf(phrases.flatMap(({ words }) => allTokensOf(parser.read(words))));
  const tokensOf = createTokenizer(grammar, vocabulary);
  function parsed(row: Row): ParsedRow {
    const sentence = parser.read(row.words);
    const readings = parser.readings(sentence);
    return { ...row, spelt: sentence.words, tokens: tokensOf(sentence), readings };
  }
  const written = phrases.map(({ words, meaning }) =>
    parsed({ words, label: meaning.replace(/ \d+x\d| \?$/g, '') }),
  );
  const rows = [...written, ...variations(written).map(parsed)];
  return {
    vocabulary,
    meanings: rows.map(({ label, tokens }) => ({
      label,
      features: utteranceFeatures(tokens),
    })),
    surroundings: rows.flatMap(({ label, tokens, readings }) =>
      readings
        .filter(({ company, cost }) => company !== 'none' && cost !== 'answer')
        .map((reading) => ({
          label: labelOf(reading.command) === label ? MEANT : ROOM_TALK,
          features: surroundingFeatures(tokens, reading),
        })),
    ),
  };
}
