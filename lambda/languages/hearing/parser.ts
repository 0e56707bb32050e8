import type { Grammar } from './grammar';
import { phrasesOf, templatesOf } from './phrases';
import { claimOfMoves, claimOfReplies, claimOfRequests } from './claims';
import { COMPANIES, readingOf, type Reading } from './readings';
import { createReader, type Sentence } from './sentence';

/** The strict half of hearing: what the templates alone make of some words. */
export interface Parser {
  readonly read: (utterance: string) => Sentence;
  /** At most a move, a request and a reply, the plainest first. */
  readonly readings: (sentence: Sentence) => Reading[];
}

/** A reading that leaves no strays comes first, and of two such, the one in fewer phrases. */
function looseness({ company, phrases }: Reading): number {
  return COMPANIES.indexOf(company) > COMPANIES.indexOf('chatter') ? Infinity : phrases.length;
}

export function createParser(grammar: Grammar): Parser {
  const { retraction, pivot, filler } = grammar.chatter;
  const passes = [
    { templates: templatesOf(grammar, 'die'), chatter: grammar.chatter, claimOf: claimOfMoves },
    {
      templates: templatesOf(grammar, 'reply'),
      chatter: { pivot, filler },
      claimOf: claimOfReplies,
    },
    {
      templates: templatesOf(grammar, 'change', 'answer'),
      chatter: { retraction, pivot, filler },
      claimOf: claimOfRequests,
    },
  ];
  function readings(sentence: Sentence): Reading[] {
    const found: Reading[] = [];
    for (const { templates, chatter, claimOf } of passes) {
      const phrases = phrasesOf(sentence, templates, chatter);
      const claim = claimOf(phrases);
      const reading = claim && readingOf(claim, phrases, sentence, grammar);
      if (reading) found.push(reading);
      if (reading?.company === 'none') break;
    }
    // A yes or a no beside a request only leads in to it.
    const last = ({ cost, company }: Reading): number =>
      Number(cost === 'reply' && company !== 'none');
    return found.sort((one, other) => looseness(one) - looseness(other) || last(one) - last(other));
  }
  return { read: createReader(grammar), readings };
}
