import type { Match } from '../match/match';
import { isOver, modeOf } from '../match/modes';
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
import { matchInPlay, type State } from './state';
import { note, notUnderstood, prefaced, refuse, say, type Situation, type Step } from './step';
import { bidReadBack, hearCorrection, takeBack } from './take-backs';

/** Words that would be a move, but here answer a question about the settings. */
function hearAsSetting(situation: Situation, command: MoveCommand): Step | null {
  const { state, pending } = situation;
  const match = matchInPlay(state);
  if (command.do === 'number' && !command.face) {
    if (pending.ask === 'people') return changeSettings(situation, { people: command.number });
    if (pending.ask === 'bots' || pending.ask === 'opponents') {
      return changeSettings(situation, { bots: command.number });
    }
  }
  if (command.do === 'face' && command.saidWilds && pending.ask !== 'face') {
    const nothingWild = !match || isOver(match) || match.game.rules.set === 'classic';
    if (pending.ask === 'rules' || nothingWild) return changeSettings(situation, { set: 'wild' });
  }
  if (command.do === 'call' && command.namesDudo) {
    const nothingToCall = !match || (!standingBid(match.game) && match.game.rules.set !== 'dudo');
    const choosing = pending.ask === 'rules' || pending.ask === 'dudo' || state.conversation.setUp;
    if (choosing || nothingToCall || isOver(match))
      return changeSettings(situation, { set: 'dudo' });
  }
  return null;
}

/** "No, sixes" or "I said five" puts the other half of the last bid with it. */
function asCorrection(situation: Situation, match: Match, command: MoveCommand): BidCommand | null {
  if (command.do === 'bid') return command.corrects ? command : null;
  const { state } = situation;
  const earlier = bidReadBack(match);
  if (!earlier || state.conversation.tried || isClarifying(situation.pending)) return null;
  const correction = { ...earlier, do: 'bid', corrects: 'surely', doubtful: true } as const;
  if (command.do === 'face' && command.corrects) return { ...correction, face: command.face };
  if (command.do === 'number' && command.phrasing === 'correction') {
    return { ...correction, quantity: command.number };
  }
  return null;
}

function hearBid(state: State, match: Match, command: BidCommand, doubt?: Doubt): Step {
  const smaller = unmerged(match.game, command);
  return tryBid(state, match, smaller ?? command, smaller ? 'misheard' : doubt);
}

function hearAtTable(situation: Situation, match: Match, command: MoveCommand): Step {
  const { state, pending, oldTable } = situation;
  const doubtIn = ({ doubtful, amidTalk }: MoveCommand): Doubt | undefined =>
    oldTable ? 'oldTable' : doubtful || amidTalk ? 'misheard' : undefined;
  const doubt = doubtIn(command);
  if (command.do === 'takeBack' && isClarifying(pending)) return say(state, note('okay'));
  // People discuss bids all the time, and a "yes" between them would accept an offer.
  if (modeOf(match).realCups && command.amidTalk) return notUnderstood(state);
  const count = modeOf(match).realCups && hearCount(situation, match, command, doubt !== undefined);
  if (count) return count;
  if (command.do === 'takeBack') return takeBack(state, match, !doubt && !state.conversation.tried);
  const correction = asCorrection(situation, match, command);
  if (correction) return hearCorrection(state, match, correction, doubtIn(correction));
  if (isOver(match)) return refuse(state, 'gameIsOver');
  if (match.call) return refuse(state, 'countFirst');
  if (command.by && command.by !== match.names[match.game.turn]) {
    if (!modeOf(match).realCups) return notUnderstood(state);
    return say(state, { act: 'outOfTurn', name: command.by });
  }
  if ('saidWilds' in command && command.saidWilds && match.game.rules.set === 'classic') {
    return refuse(state, 'nothingWild');
  }
  switch (command.do) {
    case 'bid':
      return hearBid(state, match, command, doubt);
    case 'call': {
      // Before the first move of another rule set, "Dudo" may as well be asking for those rules.
      const ambiguous = command.namesDudo && !match.begun && match.game.rules.set !== 'dudo';
      return tryCall(state, match, command, doubt ?? (ambiguous ? 'misheard' : undefined));
    }
    case 'number':
      if (command.phrasing === 'have' || command.phrasing === 'recount')
        return notUnderstood(state);
      return hearNumber(situation, match, command, doubt);
    case 'face':
      return hearFace(situation, match, command, doubt);
    case 'relative':
      return hearRelative(situation, match, command, doubt);
    case 'oddFace':
      return hearOddFace(state, match, command);
    case 'raise':
    case 'lowestRaise':
      return hearRaise(state, match, command.do === 'lowestRaise');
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
  const match = matchInPlay(state);
  const setting = hearAsSetting(situation, command);
  if (setting) return setting;
  if (state.conversation.setUp) return notUnderstood(state);
  if (!match) return refuse(state, 'noGame');
  const step = hearAtTable(situation, match, command);
  return situation.oldTable ? prefaced(recap(state, situation.millisecondsAway), step) : step;
}
