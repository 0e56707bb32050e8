import {
  createTokenizer,
  isGameWord,
  surroundingFeatures,
  utteranceFeatures,
  type Token,
} from './features';
import type { Grammar } from './grammar';
import { classify, type Guess, type Learning } from './learner';
import { labelOf, ROOM_TALK } from './meanings';
import type { Reading } from './readings';
import type { Sentence } from './sentence';

/** What the learner makes of a sentence. */
export interface Opinion {
  /** The likeliest label but for room talk, as a question that is missed costs more than an answer. */
  readonly best: Guess;
  /** A label's best chance in the first words or the last. */
  readonly inPart: (label: string) => number;
  /** The chance that what the templates found in it was meant. */
  readonly of: (reading: Reading) => number;
  readonly tokens: readonly Token[];
}

/** How much a template's own surroundings count, against the drift of the whole utterance. */
const SURROUNDINGS = 0.6;

const [SHORTEST_PART, LONGEST_PART] = [3, 10];

const logOdds = (chance: number): number => Math.log((chance + 1e-4) / (1 - chance + 1e-4));

function bestOf(chances: ReadonlyMap<string, number>): Guess {
  const meant = [...chances].filter(([label]) => label !== ROOM_TALK);
  const [label, chance] = meant.reduce((one, other) => (other[1] > one[1] ? other : one));
  return { label, chance };
}

/** A first part must name the game's things, as "is it my turn" may go on "to wash up". */
function partsOf(tokens: readonly Token[]): Token[][] {
  const cuts = tokens.map((_, at) => at).slice(SHORTEST_PART);
  const firsts = cuts.map((at) => tokens.slice(0, at)).filter((part) => part.some(isGameWord));
  const lasts = cuts.map((at) => tokens.slice(-at));
  return [...firsts, ...lasts].filter(
    ({ length }) => length <= LONGEST_PART && length <= tokens.length - SHORTEST_PART,
  );
}

export function createLearner(
  grammar: Grammar,
  { vocabulary, meanings, surroundings }: Learning,
): (sentence: Sentence) => Opinion {
  const tokensOf = createTokenizer(grammar, vocabulary);
  const chancesOf = (tokens: readonly Token[]): Map<string, number> =>
    classify(meanings, utteranceFeatures(tokens));
  return (sentence) => {
    const tokens = tokensOf(sentence);
    const chances = chancesOf(tokens);
    const inPart = (label: string): number =>
      Math.max(0, ...partsOf(tokens).map((part) => chancesOf(part).get(label) ?? 0));
    function of(reading: Reading): number {
      const drift = chances.get(labelOf(reading.command)) ?? 0;
      const features = surroundingFeatures(tokens, reading);
      const around = 1 - (classify(surroundings, features).get(ROOM_TALK) ?? 1);
      const both = SURROUNDINGS * logOdds(around) + (1 - SURROUNDINGS) * logOdds(drift);
      return 1 / (1 + Math.exp(-both));
    }
    return { best: bestOf(chances), inPart, of, tokens };
  };
}
