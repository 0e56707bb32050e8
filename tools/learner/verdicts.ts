import type { Command } from '../../lambda/dialogue/commands';
import { ROOM_TALK } from '../../lambda/languages/hearing/meanings';
import { changesSomething, isAnswered, isTakenAs, moveIn, MOVES } from '../trials/phrases';
import type { Phrase } from '../trials/phrases';

export type Verdict = 'right' | 'asked' | 'missed' | 'answered' | 'wrong';

/** The bid that a raise comes to over the row's standing bid. */
function absolute(command: Command, { context }: Phrase): Command {
  const [quantity, face] = context.match(/\d+/g)?.map(Number) ?? [];
  if (command.do !== 'relative') return command;
  if (!quantity || !face) return { do: 'unclear' };
  const bid = {
    quantity: (command.quantity ?? quantity) + command.more,
    face: command.face ?? face,
  };
  return { ...command, ...bid, do: 'bid' } as Command;
}

/** How a row was heard, judged on the command alone. The benchmark judges on the table. */
export function verdictOn(phrase: Phrase, heard: Command): Verdict {
  const [meaning, mustAsk] = [phrase.meaning.replace(/ \?$/, ''), phrase.meaning.endsWith('?')];
  const command = absolute(heard, phrase);
  const acts = changesSomething(command);
  if (mustAsk && acts) return 'wrong';
  if (MOVES.test(meaning) && moveIn(command) === meaning)
    return acts || mustAsk ? 'right' : 'asked';
  if (isTakenAs(meaning, command)) return 'right';
  if (acts) return 'wrong';
  if (meaning !== ROOM_TALK) return 'missed';
  return isAnswered(command) ? 'answered' : 'right';
}
