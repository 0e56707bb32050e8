import {
  createTokenizer,
  moveFeatures,
  utteranceFeatures,
} from '../../lambda/languages/hearing/features';
import type { Grammar } from '../../lambda/languages/hearing/grammar';
import { labelOf, ROOM_TALK } from '../../lambda/languages/hearing/meanings';
import type { Reading } from '../../lambda/languages/hearing/readings';
import type { Sentence } from '../../lambda/languages/hearing/sentence';
import { createParser, type Parser } from '../../lambda/languages/hearing/parser';
import { pick, stream } from '../../lambda/rules/random';
import type { Phrase } from '../bench/phrases';
import type { Example } from './fit';

export interface Examples {
  readonly vocabulary: string;
  readonly meanings: readonly Example[];
  readonly moves: readonly Example[];
}

interface Row {
  readonly words: string;
  readonly label: string;
}

const MEANT = 'MEANT';
const UNSEEN = 'xqzj';

function moveIn(parser: Parser, sentence: Sentence): Reading | undefined {
  return parser.readings(sentence).find(({ cost }) => cost === 'die');
}

/**
 * Rows made from rows, for what no list could hold enough of. A move that follows a whole remark
 * is a move; a bid that stands where some other thing was counted is none; and a question about
 * something unknown is not about the game.
 */
function variations(grammar: Grammar, rows: readonly Row[]): Row[] {
  const parser = createParser(grammar);
  const tokensOf = createTokenizer(grammar);
  const random = stream('variations');
  const bids = rows.filter(
    ({ words, label }) => label === 'BID' && moveIn(parser, parser.read(words))?.company === 'none',
  );
  return rows.flatMap(({ words: said, label }): Row[] => {
    const sentence = parser.read(said);
    const [{ words }, tokens] = [sentence, tokensOf(sentence)];
    if (label.startsWith('ASK') && tokens.some(({ kind }) => kind === 'game')) {
      if (tokens.some(({ text }) => /\{(faces|character|colour)/.test(text))) return [];
      const others = words.map((word, at) => (tokens[at]?.kind === 'game' ? UNSEEN : word));
      return random() < 0.3 ? [{ words: others.join(' '), label: ROOM_TALK }] : [];
    }
    if (label !== ROOM_TALK || moveIn(parser, sentence)) return [];
    const counted = tokens.findIndex(({ text }) => text === '{number}');
    if (counted >= 0 && counted < words.length - 1 && words.length > 2) {
      return [{ words: words.with(counted + 1, '5s').join(' '), label }];
    }
    if (counted >= 0 || words.length < 3 || random() > 0.4) return [];
    return [{ words: `${said} ${pick(bids, random).words}`, label: 'BID' }];
  });
}

/** All that a language's two classifiers are trained on. */
export function examplesOf(grammar: Grammar, phrases: readonly Phrase[]): Examples {
  const parser = createParser(grammar);
  const tokensOf = createTokenizer(grammar);
  const written = phrases.map(({ words, meaning }) => ({
    words,
    label: meaning.replace(/ \d+x\d| \?$/g, ''),
  }));
  const rows = [...written, ...variations(grammar, written)].map(({ words, label }) => {
    const sentence = parser.read(words);
    return { label, tokens: tokensOf(sentence), move: moveIn(parser, sentence) };
  });
  const counts = new Map<string, number>();
  for (const { text } of rows.slice(0, written.length).flatMap(({ tokens }) => tokens)) {
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const common = [...counts].filter(([, count]) => count > 1).map(([text]) => text);
  const vocabulary = ` ${common.sort().join(' ')} `;
  return {
    vocabulary,
    meanings: rows.map(({ label, tokens }) => ({
      label,
      features: utteranceFeatures(tokens, vocabulary),
    })),
    moves: rows.flatMap(({ label, tokens, move }) => {
      if (!move || move.phrases.length === 1) return [];
      const features = moveFeatures(tokens, vocabulary, move);
      return { label: labelOf(move.command) === label ? MEANT : ROOM_TALK, features };
    }),
  };
}
