import type { Command } from '../../dialogue/commands';
import type { Claim } from './claims';
import type { Grammar } from './grammar';
import { MEANINGS } from './meanings';
import type { Cost } from './meanings/meaning';
import type { Pattern } from './patterns';
import type { Meant, Phrase } from './phrases';
import type { Sentence } from './sentence';

/**
 * The worst of what was said beside a template's words. A `hedge` negates, supposes, reports or asks,
 * but may be about something else: "that's not your bowl, four fives". A `tie` is too close for that.
 */
export const COMPANIES = ['none', 'chatter', 'strays', 'hedge', 'tie', 'retraction'] as const;
export type Company = (typeof COMPANIES)[number];

/** What the templates make of a sentence, before the learner has its say. */
export interface Reading {
  readonly command: Command;
  readonly cost: Cost;
  /** The phrase that decides it, among all of them. */
  readonly phrase: Meant;
  readonly phrases: readonly Phrase[];
  readonly company: Company;
}

function companyOf(
  { command, phrase, clashes }: Claim,
  phrases: readonly Phrase[],
  { words, matches }: Sentence,
  { negations, hedges, ties }: Grammar,
): Company {
  if (phrases.length === 1) return 'none';
  if (phrases.some(({ is, start }) => is === 'retraction' && start >= phrase.end)) {
    return 'retraction';
  }
  const isMove = MEANINGS[phrase.template.name].cost === 'die';
  const strays = phrases.filter(({ is }) => is === 'stray').map(({ start }) => start);
  if (strays.length === 0) return clashes ? 'strays' : 'chatter';
  // What came before a "but" or a "so" is another thought.
  const pivot = phrases.findLast(({ is, end }) => is === 'pivot' && end <= phrase.start);
  // A move can be undone by anything after it. A request may go on to its reason: "I can't hear".
  const last = isMove ? words.length : phrase.end;
  const near = strays.filter((stray) => stray >= (pivot?.end ?? 0) && stray <= last);
  const cues = words.flatMap((_, start) =>
    [negations, hedges].flatMap((cue) => matches(cue, start).map(({ end }) => ({ start, end }))),
  );
  const hedged = near.filter((at) => cues.some(({ start, end }) => at >= start && at < end));
  const nearest = [near.findLast((at) => at < phrase.start), near.find((at) => at >= phrase.end)];
  const isTie = (cue: Pattern, at: number): boolean =>
    strays.includes(at) && matches(cue, at).length > 0;
  const isTied =
    isTie(ties.before, phrase.start - 1) ||
    (command.do === 'call' && isTie(ties.after, phrase.end));
  if (hedged.some((at) => nearest.includes(at)) || (isMove && isTied)) return 'tie';
  return hedged.length > 0 ? 'hedge' : 'strays';
}

export function readingOf(
  claim: Claim,
  phrases: readonly Phrase[],
  sentence: Sentence,
  grammar: Grammar,
): Reading {
  const { command, phrase, doubtful } = claim;
  return {
    command: doubtful ? ({ ...command, doubtful } as Command) : command,
    cost: MEANINGS[phrase.template.name].cost,
    phrase,
    phrases,
    company: companyOf(claim, phrases, sentence, grammar),
  };
}
