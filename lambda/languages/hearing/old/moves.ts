import type { Command } from '../../../dialogue/commands';
import { commandOf } from './commands';
import type { Grammar, Meaning } from './grammar';
import type { Sentence } from './matcher';
import type { Tag } from './patterns';
import { isFlagged, phrasesOf, tagIn, type Phrase } from './phrases';
import { weigh } from './weighing';

export interface FoundMove {
  readonly command: Command;
  /** Nothing but the move and harmless chatter was said. */
  readonly alone: boolean;
  readonly sure: boolean;
}

function only({ tags }: Phrase, ...names: string[]): Tag[] {
  return tags.filter(([name]) => names.includes(name));
}

function without(phrase: Phrase, ...names: string[]): Phrase {
  return { ...phrase, tags: phrase.tags.filter(([name]) => !names.includes(name)) };
}

function withTags(phrase: Phrase, ...tags: Tag[]): Phrase {
  return { ...phrase, tags: [...phrase.tags, ...tags] };
}

function doubted(phrase: Phrase): Phrase {
  return withTags(phrase, ['doubtful', '']);
}

/** "No way, you're lying" is as sure as the surer of its calls. */
function bothCalls(first: Phrase, second: Phrase, turned: boolean): Phrase {
  const [unsureFirst, unsureSecond] = [isFlagged(first, 'doubtful'), isFlagged(second, 'doubtful')];
  if (tagIn(first.tags, 'call') !== tagIn(second.tags, 'call')) {
    return turned || unsureFirst ? second : doubted(second);
  }
  const both = { ...second, tags: [...first.tags, ...second.tags] };
  return unsureFirst && unsureSecond ? both : without(both, 'doubtful', 'asAnswer');
}

/** What two moves in one breath come to. `turned` is whether a pivot came between them. */
function together(first: Phrase, second: Phrase, turned: boolean): Phrase {
  if (first.kind === 'call' && second.kind === 'call') return bothCalls(first, second, turned);
  // The "no" of "four fives, no, four sixes" corrects this breath and not the last turn.
  const latest = withTags(without(second, 'corrects'), ...only(first, 'corrects', 'by'));
  if (turned || isFlagged(second, 'corrects')) return latest;
  if (second.kind === 'call') {
    // "I bid four fives, you liar" is a bid; "three fours? Liar!" names the bid that it calls.
    if (isFlagged(first, 'declared') && !isFlagged(second, 'declared')) return first;
    return withTags(second, ...only(first, 'quantity', 'face'));
  }
  if (isFlagged(second, 'declared')) return latest;
  if (first.kind === 'call') {
    if (isFlagged(first, 'doubtful') || second.kind !== 'bid') return doubted(second);
    return withTags(first, ...only(second, 'quantity', 'face'));
  }
  // "One, two, three, four" is counting.
  return isFlagged(second, 'distinct') ? latest : doubted(latest);
}

export function findMove(sentence: Sentence, grammar: Grammar): FoundMove | undefined {
  const phrases = phrasesOf(sentence, grammar.moves, grammar.chatter);
  let move: Phrase | undefined;
  let turned = false;
  for (const phrase of phrases) {
    turned ||= phrase.kind === 'pivot';
    if (!grammar.moves.some(([meaning]) => meaning === phrase.kind)) continue;
    move = move ? together(move, phrase, turned) : phrase;
    turned = false;
  }
  if (!move) return undefined;
  const settled = phrases.map((phrase) => (phrase.start === move.start ? move : phrase));
  const verdict = weigh(sentence, grammar.cues, settled, move);
  const command = commandOf(move.kind as Meaning, move.tags);
  if (!command || verdict === 'no') return undefined;
  const sure = verdict === 'sure';
  const alone = phrases.every(({ kind }) => kind !== 'stray') && !isFlagged(move, 'doubtful');
  return { command: sure ? command : ({ ...command, amidTalk: true } as Command), alone, sure };
}
