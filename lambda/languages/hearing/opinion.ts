import { createTokenizer, surroundingFeatures, utteranceFeatures, type Token } from './features';
import type { Grammar } from './grammar';
import { classify, type Guess, type Learning } from './learner';
import { labelOf, ROOM_TALK } from './meanings';
import type { Reading } from './readings';
import type { Sentence } from './sentence';

/** What the learner makes of a sentence. */
export interface Opinion {
  readonly best: Guess;
  /** The chance that what the templates found in it was meant. */
  readonly of: (reading: Reading) => number;
  readonly tokens: readonly Token[];
}

/** How much a template's own surroundings count, against the drift of the whole utterance. */
const SURROUNDINGS = 0.7;

const logOdds = (chance: number): number => Math.log((chance + 1e-4) / (1 - chance + 1e-4));

export function createLearner(
  grammar: Grammar,
  { vocabulary, meanings, surroundings }: Learning,
): (sentence: Sentence) => Opinion {
  const tokensOf = createTokenizer(grammar);
  return (sentence) => {
    const tokens = tokensOf(sentence);
    const chances = classify(meanings, utteranceFeatures(tokens, vocabulary));
    const [label, chance] = [...chances].reduce((one, other) => (other[1] > one[1] ? other : one));
    function of(reading: Reading): number {
      const drift = chances.get(labelOf(reading.command)) ?? 0;
      const around =
        1 -
        (classify(surroundings, surroundingFeatures(tokens, vocabulary, reading)).get(ROOM_TALK) ??
          1);
      const both = SURROUNDINGS * logOdds(around) + (1 - SURROUNDINGS) * logOdds(drift);
      return 1 / (1 + Math.exp(-both));
    }
    return { best: { label, chance }, of, tokens };
  };
}
