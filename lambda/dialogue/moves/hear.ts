import type { Match } from '../../match/match';
import { isOver, modeOf } from '../../match/modes';
import { isOpened } from '../../match/take-backs';
import { sameBid, standingBid } from '../../rules/round';
import type { MoveCommand } from '../commands';
import type { Question } from '../questions/question';
import { recap } from '../recap';
import { changeSettings } from '../settings/requests';
import { matchInPlay, withMatch } from '../state';
import { cancelSetUp, isStraightAfter, note, notUnderstood, prefaced, refuse, say } from '../step';
import { unplayed, type Situation, type Step } from '../step';
import type { Doubt, Reading } from './acts';
import { tryBid, tryCall } from './attempt';
import { hearFace, hearNumber, hearOddFace, hearRaise, hearRelative } from './partial-bids';
import { unmerged } from './partial-bids';
import { hearReadings } from './readings';

/** Words that would be a move, but here answer a question about the settings. */
function hearAsSetting(situation: Situation, command: MoveCommand): Step | null {
  const { state, pending } = situation;
  const match = matchInPlay(state);
  const noRound = !match || isOver(match);
  if (command.do === 'number' && !command.face) {
    if (pending.ask === 'people') return changeSettings(situation, { people: command.number });
    if (pending.ask === 'bots' || pending.ask === 'opponents') {
      return changeSettings(situation, { bots: command.number });
    }
  }
  if (command.do === 'face' && command.saidWilds && pending.ask !== 'face') {
    if (pending.ask === 'rules' || noRound) return changeSettings(situation, { set: 'wild' });
    if (match.game.rules.set === 'classic')
      return changeSettings(situation, { set: 'wild' }, 'ask');
  }
  if (command.do === 'call' && command.namesDudo) {
    const choosing = pending.ask === 'rules' || state.conversation.setUp;
    if (choosing || (noRound && command.namesDudo === 'maybe'))
      return changeSettings(situation, { set: 'dudo' });
    const nothingToCall = match && !standingBid(match.game) && match.game.rules.set !== 'dudo';
    if (nothingToCall && command.namesDudo === 'maybe')
      return changeSettings(situation, { set: 'dudo' });
  }
  return null;
}

const UNDOINGS: readonly Reading['means'][] = ['takeBack', 'void', 'strike', 'recount'];

/** Whether the words are the very move that the host has just asked about, which is a yes. */
export function insists(pending: Question, command: MoveCommand): boolean {
  if (pending.ask === 'reading')
    return command.do === 'takeBack' && UNDOINGS.includes(pending.reading.means);
  if (pending.ask === 'dudo') return command.do === 'call' && command.namesDudo !== undefined;
  if (pending.ask !== 'confirmMove' || pending.doubt === 'leap' || command.amidTalk) return false;
  const { move } = pending;
  if (move.move === 'bid') return command.do === 'bid' && sameBid(move, command);
  return command.do === 'call' && command.call === move.move;
}

/** Hears a move as one for the seat whose turn it is. */
function hearNewMove(
  situation: Situation,
  match: Match,
  command: MoveCommand,
  doubt?: Doubt,
): Step {
  const { state } = situation;
  if (isOver(match)) return refuse(state, 'gameIsOver');
  if (match.call) return unplayed(refuse(state, 'countFirst'));
  if (command.by && command.by !== match.names[match.game.turn]) {
    if (!modeOf(match).realCups) return notUnderstood(state);
    return unplayed(say(state, { act: 'outOfTurn', name: command.by }));
  }
  if ('saidWilds' in command && command.saidWilds && match.game.rules.set === 'classic') {
    return unplayed(refuse(state, 'nothingWild'));
  }
  switch (command.do) {
    case 'bid': {
      const smaller = unmerged(match.game, command);
      return tryBid(situation, match, smaller ?? command, smaller ? 'misheard' : doubt);
    }
    case 'call': {
      // Before the first move of another rule set, "Dudo" may as well be asking for those rules.
      const ambiguous =
        command.namesDudo === 'maybe' && !match.begun && match.game.rules.set !== 'dudo';
      return tryCall(situation, match, command, doubt ?? (ambiguous ? 'misheard' : undefined));
    }
    case 'number':
      return command.phrasing === 'have' || command.phrasing === 'recount'
        ? notUnderstood(state)
        : hearNumber(situation, match, command, doubt);
    case 'face':
      return hearFace(situation, match, command, doubt);
    case 'relative':
      return hearRelative(situation, match, command, doubt);
    case 'oddFace':
      return hearOddFace(situation, match, command);
    case 'raise':
    case 'lowestRaise':
      return hearRaise(situation, match, command.do === 'lowestRaise');
    case 'shares':
    case 'byCup':
    case 'thatsAll':
    case 'takeBack':
      return notUnderstood(state);
    case 'pass':
      return unplayed(refuse(state, 'noPassing'));
    case 'recount':
      return say(state, { act: 'answer', topic: 'lastRound' });
  }
}

/** Words about a count or a take-back that have no reading. Null for any others. */
function hearNoReading({ state }: Situation, match: Match, command: MoveCommand): Step | null {
  const { realCups } = modeOf(match);
  if (command.do === 'takeBack') return refuse(state, 'nothingToTakeBack');
  if (command.do === 'thatsAll') return say(state, note('okay'));
  if (command.do === 'byCup') {
    if (!match.call) return realCups ? say(state, { act: 'nothingToCount' }) : notUnderstood(state);
    return say(withMatch(state, { ...match, counts: match.counts ?? [] }));
  }
  if (command.do === 'recount' && match.call) return say(state);
  const recounts =
    command.do === 'recount' || (command.do === 'number' && command.phrasing === 'recount');
  return recounts && realCups ? refuse(state, 'countIsSettled') : null;
}

/** While cups are up, and just after, "that's all" is about the dice and is no goodbye. */
export function isCounting(situation: Situation): boolean {
  const match = matchInPlay(situation.state);
  if (!match || !modeOf(match).realCups || situation.state.conversation.setUp) return false;
  return match.call !== null || (isStraightAfter(situation) && !isOpened(match) && !isOver(match));
}

/** "No fives" is also "no, fives". Only a count that is awaited makes it none. */
function withComma(command: MoveCommand): MoveCommand {
  if (command.do !== 'number' || command.number > 0 || command.phrasing !== 'have') return command;
  return command.face ? { ...command, do: 'face', face: command.face, corrects: 'maybe' } : command;
}

export function hearMove(situation: Situation, heard: MoveCommand): Step {
  const { state } = situation;
  const command = withComma(heard);
  const match = matchInPlay(state);
  const setting = hearAsSetting(situation, command);
  if (setting) return setting;
  if (state.conversation.setUp) {
    return command.do === 'takeBack' ? cancelSetUp(state) : notUnderstood(state);
  }
  if (!match) return refuse(state, 'noGame');
  // People discuss bids all the time, and a "yes" between them would accept an offer.
  if (modeOf(match).realCups && command.amidTalk) return notUnderstood(state);
  const misheard = command.doubtful || command.amidTalk ? 'misheard' : undefined;
  const doubt = situation.oldTable ? 'oldTable' : misheard;
  const step =
    hearReadings(situation, match, command, doubt !== undefined) ??
    hearNoReading(situation, match, command) ??
    hearNewMove(situation, match, command, doubt);
  return situation.oldTable ? prefaced(recap(state, situation.millisecondsAway), step) : step;
}
