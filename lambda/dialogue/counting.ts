import { atRest } from '../match/events';
import { freshShowdowns, peoplesDice, type Match } from '../match/match';
import { settle } from '../match/play';
import { reopen } from '../match/take-backs';
import { calledBid, reportedCount } from '../rules/showdown';
import type { MoveCommand, NumberCommand } from './commands';
import type { State } from './state';
import { ask, note, prefaced, refuse, say, tell, type Situation, type Step } from './step';

function refuseCount(state: State, called: Match, count: number): Step | null {
  const most = peoplesDice(called);
  return count > most ? say(state, { act: 'outOfRange', what: 'count', least: 0, most }) : null;
}

/** Takes the people's count: for the call that is waiting, or in place of the last one given. */
export function takeCount(state: State, match: Match, count: number, corrects: boolean): Step {
  const called = corrects ? reopen(match) : atRest(match);
  if (!called) return refuse(state, 'countIsSettled');
  const refusal = refuseCount(state, called.match, count);
  if (refusal) return refusal;
  if (!corrects) return tell(state, settle(called, count, state.player.reads));
  const last = freshShowdowns(match).at(-1);
  if (last && reportedCount(match.game.rules, last) === count)
    return say(state, note('heardRight'));
  return prefaced([note('countCorrected')], tell(state, settle(called, count, state.player.reads)));
}

/** The command as a number, if it could be a count of dice. */
function asNumber(command: MoveCommand, match: Match): NumberCommand | null {
  if (command.do === 'number') return command;
  if (command.do === 'face' && command.corrects === 'maybe' && match.call) {
    // Asked for a count, "no fives" is none rather than "no, fives".
    return { do: 'number', number: 0, phrasing: 'bare', face: command.face };
  }
  // Before the count, "no, I said four fives" is about the bid that was called.
  if (command.do !== 'bid' || (command.corrects && match.call)) return null;
  const phrasing = command.corrects ? 'correction' : 'bare';
  return { do: 'number', number: command.quantity, phrasing, face: command.face };
}

/** Hears a command as the people's count, if at this table it is one. */
export function hearCount(
  { state, pending }: Situation,
  match: Match,
  command: MoveCommand,
  doubtful: boolean,
): Step | null {
  const counted = reopen(match)?.match ?? null;
  if (
    counted &&
    (command.do === 'recount' || (command.do === 'takeBack' && !state.conversation.tried))
  ) {
    return ask(state, 'recount');
  }
  if (command.do === 'recount') return match.call ? say(state) : refuse(state, 'countIsSettled');
  const said = asNumber(command, match);
  if (!said) return null;
  const { number: count, phrasing, face } = said;
  const correcting = phrasing === 'correction' || phrasing === 'recount';
  const recounting =
    pending.ask === 'recount' || (pending.ask === 'confirmCount' && pending.corrects);
  const corrects = recounting || !match.call || (correcting && counted !== null);
  const called = corrects ? counted : match;
  if (!called) return phrasing === 'recount' ? refuse(state, 'countIsSettled') : null;
  if (face && face !== calledBid(called.game).face) return null;
  const asked = recounting || !corrects;
  const partOfABid = phrasing === 'bare' || (state.conversation.tried && phrasing !== 'recount');
  if (!asked && partOfABid) return null;
  // With a second call waiting, a correction could be meant for either count.
  if (!doubtful && (asked || (correcting && !match.call))) {
    return takeCount(state, match, count, corrects);
  }
  return refuseCount(state, called, count) ?? ask(state, { ask: 'confirmCount', count, corrects });
}
