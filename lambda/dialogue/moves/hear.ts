import type { Match } from '../../match/match';
import { isOver, modeOf } from '../../match/modes';
import { isOpened, takeBack } from '../../match/take-backs';
import { sameBid, standingBid } from '../../rules/round';
import type { MoveCommand } from '../commands';
import { HOSTS } from '../hosts';
import type { Question } from '../questions/question';
import { recap } from '../recap';
import { changeSettings } from '../settings/requests';
import { matchInPlay, withMatch } from '../state';
import { cancelSetUp, isStraightAfter, note, notUnderstood, prefaced, refuse, say } from '../step';
import { unplayed, type Situation, type Step } from '../step';
import type { Doubt, Reading } from './acts';
import { isLeap, tryBid, tryCall } from './attempt';
import { moveReadings } from './corrections';
import { countReadings, isNone } from './counting';
import { hearFace, hearNumber, hearOddFace, hearRaise, hearRelative } from './partial-bids';
import { unmerged } from './partial-bids';
import { weigh } from './readings';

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

/** Whether the words say outright that something was wrong. */
function objects(command: MoveCommand): boolean {
  if (command.do === 'number') return ['correction', 'recount'].includes(command.phrasing);
  return 'corrects' in command ? Boolean(command.corrects) : command.do !== 'shares';
}

/** Whether a reading rests on less than the whole of it having been said, and plainly. */
function isGuess(match: Match, command: MoveCommand, reading: Reading): boolean {
  if ('late' in reading) return reading.late && !objects(command);
  if (command.do !== 'bid') return command.do !== 'takeBack';
  const back = reading.means === 'replace' && takeBack(match, match.names.indexOf(reading.name));
  return typeof back === 'object' && isLeap(back.match, command);
}

/** All that some words may mean for the moves and for the count, the likeliest first. */
function readingsOf(situation: Situation, match: Match, command: MoveCommand): Reading[] {
  const moves = moveReadings(situation, match, command);
  if (!modeOf(match).realCups) return moves;
  const counts = countReadings(situation, match, command);
  const counting = Boolean(match.counts?.length);
  const afterCount = isStraightAfter(situation) && (counting || !isOpened(match));
  // Only a whole bid reaches back past the count that has just been given.
  const onlyCounts = isNone(match, command) || (afterCount && command.do !== 'bid');
  if (onlyCounts && counts.length > 0) return counts;
  const countFirst = counting || (command.do !== 'bid' && (match.call || !isOpened(match)));
  return countFirst ? [...counts, ...moves] : [...moves, ...counts];
}

/** A game that is dealt once stays scored, unless the bid that lost it is replaced at once. */
function isFinal(situation: Situation, match: Match, command: MoveCommand): boolean {
  const replacesAtOnce = command.do !== 'takeBack' && isStraightAfter(situation);
  return isOver(match) && Boolean(HOSTS[match.mode].recalls) && !replacesAtOnce;
}

function hearAtTable(
  situation: Situation,
  match: Match,
  command: MoveCommand,
  doubt?: Doubt,
): Step {
  const readings = readingsOf(situation, match, command);
  if (readings.every(({ means }) => means === 'bid'))
    return hearAside(situation, match, command) ?? hearNewMove(situation, match, command, doubt);
  if (isFinal(situation, match, command)) return refuse(situation.state, 'voidTooLate');
  const doubtful = Boolean(doubt) || readings.some((each) => isGuess(match, command, each));
  return weigh(situation, match, readings, doubtful);
}

/** Words about a count or a take-back that have no reading. Null for any others. */
function hearAside({ state }: Situation, match: Match, command: MoveCommand): Step | null {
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

export function hearMove(situation: Situation, command: MoveCommand): Step {
  const { state } = situation;
  const match = matchInPlay(state);
  const setting = hearAsSetting(situation, command);
  if (setting) return setting;
  if (state.conversation.setUp) {
    return command.do === 'takeBack' ? cancelSetUp(state) : notUnderstood(state);
  }
  if (!match) return refuse(state, 'noGame');
  // People discuss bids all the time, and a "yes" between them would accept an offer.
  if (modeOf(match).realCups && command.amidTalk) return notUnderstood(state);
  const doubt = command.doubtful || command.amidTalk ? 'misheard' : undefined;
  if (!situation.oldTable) return hearAtTable(situation, match, command, doubt);
  const step = hearAtTable(situation, match, command, 'oldTable');
  return prefaced(recap(state, situation.millisecondsAway), step);
}
