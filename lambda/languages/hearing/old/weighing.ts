import type { Cues, Pattern } from './grammar';
import type { Sentence } from './matcher';
import { isFlagged, type Phrase } from './phrases';

/** Whether a phrase was meant for the game: surely, perhaps, or not. */
export type Verdict = 'sure' | 'unsure' | 'no';

/** A phrase and what surrounds it, nearest first. */
interface Setting {
  readonly sentence: Sentence;
  readonly cues: Cues;
  readonly phrase: Phrase;
  readonly before: readonly Phrase[];
  readonly after: readonly Phrase[];
}

const LONGEST_CUE = 6;

function isStray({ kind }: Phrase): boolean {
  return kind === 'stray';
}

function isBreak({ kind }: Phrase): boolean {
  return kind === 'pivot' || kind === 'aside';
}

/** The stray word that is in the same sentence as the phrase, on one side. */
function neighbour(side: readonly Phrase[]): Phrase | undefined {
  const nearest = side.find((phrase) => isStray(phrase) || isBreak(phrase));
  return nearest && isStray(nearest) ? nearest : undefined;
}

/** One unknown word, which is no verb, is most likely an exclamation or a pet name. */
function straysInClause(side: readonly Phrase[]): number {
  const end = side.findIndex(isBreak);
  return (end < 0 ? side : side.slice(0, end)).filter(isStray).length;
}

/** A cue inside a longer phrase is no cue: the "not" of "why not". */
function startsCue({ matches }: Sentence, cue: Pattern, { start, end }: Phrase): boolean {
  return matches(cue, start).some((match) => match.end >= end);
}

export function cueEndsAt({ matches }: Sentence, cue: Pattern, end: number): boolean {
  for (let start = end - 1; start >= Math.max(end - LONGEST_CUE, 0); start--) {
    if (matches(cue, start).some((match) => match.end === end)) return true;
  }
  return false;
}

function weighBefore({ sentence, cues, phrase, before }: Setting): Verdict {
  if (!before.some(isStray)) return 'sure';
  const pivot = before.findIndex(({ kind }) => kind === 'pivot');
  const clause = pivot < 0 ? before : before.slice(0, pivot);
  if (clause.some((earlier) => startsCue(sentence, cues.hedges, earlier))) return 'no';
  const stray = neighbour(before);
  if (!stray) return 'sure';
  if (cueEndsAt(sentence, cues.embeds, stray.end)) return 'no';
  if (isFlagged(phrase, 'declared')) return 'sure';
  if (cueEndsAt(sentence, cues.governs, stray.end)) return 'no';
  const exclaimed = isFlagged(phrase, 'distinct') && straysInClause(before) === 1;
  return exclaimed || cueEndsAt(sentence, cues.closes, phrase.start) ? 'sure' : 'unsure';
}

function weighAfter({ sentence, cues, phrase, after }: Setting, foreign: boolean): Verdict {
  if (after.some((later) => startsCue(sentence, cues.retracts, later))) return 'no';
  const stray = neighbour(after);
  if (!stray) return 'sure';
  const [declared, distinct] = [isFlagged(phrase, 'declared'), isFlagged(phrase, 'distinct')];
  if (startsCue(sentence, cues.opens, stray)) return 'sure';
  if (startsCue(sentence, cues.predicates, stray)) return 'no';
  if (distinct && !foreign) return 'sure';
  if (startsCue(sentence, cues.continues, stray)) return declared && distinct ? 'unsure' : 'no';
  const apart = declared || stray.start > phrase.end || straysInClause(after) === 1;
  return distinct && apart ? 'sure' : 'unsure';
}

/**
 * How much other talk a phrase can stand depends on the flags that its pattern gives it:
 *
 * - none: it is everyday speech ("I doubt it"), so any other talk must be about the game;
 * - `plain`: it is a game word ("liar"), and talk of something else leaves it unsure;
 * - `distinct`: it is hardly said but at the table ("four fives"), and needs only its own sentence;
 * - `declared`: it has its own subject and verb ("I bid ..."), so no verb before it can take it.
 */
export function weigh(
  sentence: Sentence,
  cues: Cues,
  phrases: readonly Phrase[],
  phrase: Phrase,
): Verdict {
  const place = phrases.indexOf(phrase);
  const [before, after] = [phrases.slice(0, place).reverse(), phrases.slice(place + 1)];
  const setting = { sentence, cues, phrase, before, after };
  const has = (cue: Pattern) => (other: Phrase) => startsCue(sentence, cue, other);
  const isForeign = (other: Phrase): boolean =>
    isStray(other) && !has(cues.smallWords)(other) && !has(cues.gameWords)(other);
  const [foreignBefore, foreignAfter] = [before.some(isForeign), after.some(isForeign)];
  const sides = [weighBefore(setting), weighAfter(setting, foreignAfter)];
  if (sides.includes('no')) return 'no';
  const strays = phrases.filter(isStray);
  if (strays.length === 0) return 'sure';

  const declared = isFlagged(phrase, 'declared');
  if (!declared && strays.some(has(cues.elsewhere))) return 'no';
  const verdict = sides.includes('unsure') ? 'unsure' : 'sure';
  if (isFlagged(phrase, 'distinct')) return verdict;
  const foreign = foreignBefore || foreignAfter;
  const aboutTheGame = strays.some(has(cues.gameWords));
  const concludes = declared && before[0]?.kind === 'pivot';
  if (!isFlagged(phrase, 'plain')) return (aboutTheGame || concludes) && !foreign ? verdict : 'no';
  const afterABreak = !foreignAfter && (declared || !neighbour(before));
  return !foreign || aboutTheGame || afterABreak ? verdict : 'unsure';
}
