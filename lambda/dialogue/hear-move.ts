import { standingBid } from '../rules/round';
import { isClarifying, type Doubt } from './acts';
import type { BidCommand, MoveCommand } from './commands';
import { hearCount } from './counting';
import { tryBid, tryCall } from './moves';
import {
  hearFace,
  hearNumber,
  hearOddFace,
  hearRaise,
  hearRelative,
  unmerged,
} from './partial-bids';
import { recap } from './recap';
import { changeSettings } from './settings';
import { tableInPlay, type State, type Table } from './state';
import { note, notUnderstood, prefaced, refuse, say, type Situation, type Step } from './step';
import { isOver } from './table';
import { bidReadBack, hearCorrection, takeBack } from './take-backs';

/** Words that would be a move, but here answer a question about the settings. */
function hearAsSetting(situation: Situation, command: MoveCommand): Step | null {
  const { state, pending } = situation;
  const table = tableInPlay(state);
  if (command.do === 'number' && !command.face) {
    if (pending.ask === 'people') return changeSettings(situation, { people: command.number });
    if (pending.ask === 'bots' || pending.ask === 'opponents') {
      return changeSettings(situation, { bots: command.number });
    }
  }
  if (command.do === 'face' && command.saidWilds && pending.ask !== 'face') {
    const nothingWild = !table || isOver(table) || table.game.rules.set === 'classic';
    if (pending.ask === 'rules' || nothingWild) return changeSettings(situation, { set: 'wild' });
  }
  if (command.do === 'call' && command.namesDudo) {
    const nothingToCall = !table || (!standingBid(table.game) && table.game.rules.set !== 'dudo');
    const choosing = pending.ask === 'rules' || pending.ask === 'dudo' || state.setUp;
    if (choosing || nothingToCall || isOver(table))
      return changeSettings(situation, { set: 'dudo' });
  }
  return null;
}

/** "No, sixes" or "I said five" puts the other half of the last bid with it. */
function asCorrection(situation: Situation, table: Table, command: MoveCommand): BidCommand | null {
  if (command.do === 'bid') return command.corrects ? command : null;
  const earlier = bidReadBack(table);
  if (!earlier || table.tried || isClarifying(situation.pending)) return null;
  const correction = { ...earlier, do: 'bid', corrects: 'surely', doubtful: true } as const;
  if (command.do === 'face' && command.corrects) return { ...correction, face: command.face };
  if (command.do === 'number' && command.phrasing === 'correction') {
    return { ...correction, quantity: command.number };
  }
  return null;
}

function hearBid(state: State, table: Table, command: BidCommand, doubt?: Doubt): Step {
  const smaller = unmerged(table.game, command);
  return tryBid(state, table, smaller ?? command, smaller ? 'misheard' : doubt);
}

function hearAtTable(situation: Situation, table: Table, command: MoveCommand): Step {
  const { state, pending, oldTable } = situation;
  const doubtIn = ({ doubtful, amidTalk }: MoveCommand): Doubt | undefined =>
    oldTable ? 'oldTable' : doubtful || amidTalk ? 'misheard' : undefined;
  const doubt = doubtIn(command);
  if (command.do === 'takeBack' && isClarifying(pending)) return say(state, note('okay'));
  // People discuss bids all the time, and a "yes" between them would accept an offer.
  if (table.kind === 'real' && command.amidTalk) return notUnderstood(state);
  const count = table.kind === 'real' && hearCount(situation, table, command, doubt !== undefined);
  if (count) return count;
  if (command.do === 'takeBack') return takeBack(state, table, !doubt && !table.tried);
  const correction = asCorrection(situation, table, command);
  if (correction) return hearCorrection(state, table, correction, doubtIn(correction));
  if (isOver(table)) return refuse(state, 'gameIsOver');
  if (table.call) return refuse(state, 'countFirst');
  if (command.by && command.by !== table.names[table.game.turn]) {
    if (table.kind !== 'real') return notUnderstood(state);
    return say(state, { act: 'outOfTurn', name: command.by });
  }
  if ('saidWilds' in command && command.saidWilds && table.game.rules.set === 'classic') {
    return refuse(state, 'nothingWild');
  }
  switch (command.do) {
    case 'bid':
      return hearBid(state, table, command, doubt);
    case 'call': {
      // Before the first move of another rule set, "Dudo" may as well be asking for those rules.
      const ambiguous = command.namesDudo && !table.begun && table.game.rules.set !== 'dudo';
      return tryCall(state, table, command, doubt ?? (ambiguous ? 'misheard' : undefined));
    }
    case 'number':
      if (command.phrasing === 'have' || command.phrasing === 'recount')
        return notUnderstood(state);
      return hearNumber(situation, table, command, doubt);
    case 'face':
      return hearFace(situation, table, command, doubt);
    case 'relative':
      return hearRelative(situation, table, command, doubt);
    case 'oddFace':
      return hearOddFace(state, table, command);
    case 'raise':
    case 'lowestRaise':
      return hearRaise(state, table, command.do === 'lowestRaise');
    case 'shares':
      return notUnderstood(state);
    case 'pass':
      return refuse(state, 'noPassing');
    case 'recount':
      return say(state, { act: 'answer', topic: 'lastRound' });
  }
}

export function hearMove(situation: Situation, command: MoveCommand): Step {
  const { state } = situation;
  const table = tableInPlay(state);
  const setting = hearAsSetting(situation, command);
  if (setting) return setting;
  if (state.setUp) return notUnderstood(state);
  if (!table) return refuse(state, 'noGame');
  const step = hearAtTable(situation, table, command);
  return situation.oldTable ? prefaced(recap(state, situation.millisecondsAway), step) : step;
}
