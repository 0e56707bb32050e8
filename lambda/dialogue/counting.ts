import { calledBid, reportedCount } from '../rules/showdown';
import type { MoveCommand, NumberCommand } from './commands';
import { beginPlay, endPlay, playBots, showDown } from './play';
import type { State, Table } from './state';
import { ask, note, prefaced, refuse, say, type Situation, type Step } from './step';
import { peoplesDice } from './table';
import { beforeShowdown } from './take-backs';

function refuseCount(state: State, called: Table, count: number): Step | null {
  const most = peoplesDice(called);
  return count > most ? say(state, { act: 'outOfRange', what: 'count', least: 0, most }) : null;
}

function settle(state: State, called: Table, count: number): Step {
  if (!called.call) throw new Error('There is no call to settle');
  return endPlay(state, playBots(showDown(beginPlay(state, called), called.call, count)));
}

/** Takes the people's count: for the call that is waiting, or in place of the last one given. */
export function takeCount(state: State, table: Table, count: number, corrects: boolean): Step {
  const called = corrects ? beforeShowdown(table) : table;
  if (!called) return refuse(state, 'countIsSettled');
  const refusal = refuseCount(state, called, count);
  if (refusal) return refusal;
  if (!corrects) return settle(state, called, count);
  const last = table.showdowns.at(-1);
  if (last && reportedCount(table.game.rules, last) === count)
    return say(state, note('heardRight'));
  return prefaced([note('countCorrected')], settle(state, called, count));
}

/** The command as a number, if it could be a count of dice. */
function asNumber(command: MoveCommand, table: Table): NumberCommand | null {
  if (command.do === 'number') return command;
  if (command.do === 'face' && command.corrects === 'maybe' && table.call) {
    // Asked for a count, "no fives" is none rather than "no, fives".
    return { do: 'number', number: 0, phrasing: 'bare', face: command.face };
  }
  // Before the count, "no, I said four fives" is about the bid that was called.
  if (command.do !== 'bid' || (command.corrects && table.call)) return null;
  const phrasing = command.corrects ? 'correction' : 'bare';
  return { do: 'number', number: command.quantity, phrasing, face: command.face };
}

/** Hears a command as the people's count, if at this table it is one. */
export function hearCount(
  { state, pending }: Situation,
  table: Table,
  command: MoveCommand,
  doubtful: boolean,
): Step | null {
  const counted = beforeShowdown(table);
  if (counted && (command.do === 'recount' || (command.do === 'takeBack' && !table.tried))) {
    return ask(state, 'recount');
  }
  if (command.do === 'recount') return table.call ? say(state) : refuse(state, 'countIsSettled');
  const said = asNumber(command, table);
  if (!said) return null;
  const { number: count, phrasing, face } = said;
  const correcting = phrasing === 'correction' || phrasing === 'recount';
  const recounting =
    pending.ask === 'recount' || (pending.ask === 'confirmCount' && pending.corrects);
  const corrects = recounting || !table.call || (correcting && counted !== null);
  const called = corrects ? counted : table;
  if (!called) return phrasing === 'recount' ? refuse(state, 'countIsSettled') : null;
  if (face && face !== calledBid(called.game).face) return null;
  const asked = recounting || !corrects;
  const partOfABid = phrasing === 'bare' || (table.tried && phrasing !== 'recount');
  if (!asked && partOfABid) return null;
  // With a second call waiting, a correction could be meant for either count.
  if (!doubtful && (asked || (correcting && !table.call))) {
    return takeCount(state, table, count, corrects);
  }
  return refuseCount(state, called, count) ?? ask(state, { ask: 'confirmCount', count, corrects });
}
