import type { Command } from '../../../dialogue/commands';
import type { Grammar } from './grammar';
import { createMatcher } from './matcher';
import { findMove } from './moves';
import { findKeywords, findRequest } from './requests';
import { LONGEST_UTTERANCE, wordsOf } from './words';

const UNCLEAR: Command = { do: 'unclear' };

/** These are said in passing, so they give way to anything else in the same breath. */
const IN_PASSING: readonly Command['do'][] = ['yes', 'no', 'chat'];

/** A language's parser. The surer a reading is, the earlier it is taken. */
export function createHearing(grammar: Grammar): (utterance: string) => Command {
  const sentenceOf = createMatcher(grammar);
  return (utterance) => {
    if (utterance.length > LONGEST_UTTERANCE) return UNCLEAR;
    const sentence = sentenceOf(wordsOf(utterance, grammar));
    const move = findMove(sentence, grammar);
    if (move?.alone) return move.command;
    const request = findRequest(sentence, grammar);
    const wanted =
      request && !IN_PASSING.includes(request.command.do) ? request.command : undefined;
    if (wanted && request?.alone) return wanted;
    if (move?.sure) return move.command;
    if (wanted) return wanted;
    const asked = findKeywords(sentence, grammar);
    if (asked && asked.do !== 'chat') return asked;
    return move?.command ?? request?.command ?? asked ?? UNCLEAR;
  };
}
