// The host cannot tell one voice from another, nor a missed move from a remark. So it lists what a
// correction or a count may mean, acts if that is one thing, and otherwise asks about each in turn.
import type { Match } from '../../match/match';
import { isOver, modeOf } from '../../match/modes';
import { isOpened, reopen } from '../../match/take-backs';
import type { MoveCommand } from '../commands';
import { HOSTS } from '../hosts';
import { matchInPlay } from '../state';
import { ask, isStraightAfter, note, refuse, say, type Situation, type Step } from '../step';
import type { Candidate, Corrects, Reading } from './acts';
import { amendCount } from './amend-count';
import { amendMove } from './amend-move';
import { bidRefusal } from './attempt';
import { moveReadings } from './corrections';
import { countReadings, isNone } from './counting';

/** Does what a reading means, or says why it cannot be done and leaves the match alone. */
export function carryOut(situation: Situation, match: Match, reading: Reading): Step {
  return 'late' in reading
    ? amendCount(situation.state, match, reading)
    : amendMove(situation, match, reading);
}

export function askInTurn({ state }: Situation, [reading, ...others]: readonly Reading[]): Step {
  return reading ? ask(state, { ask: 'reading', reading, others }) : say(state, note('okay'));
}

/** How plainly the words themselves say that something was wrong. */
function markOf(match: Match, command: MoveCommand): Corrects {
  if (command.do === 'takeBack' || command.do === 'recount') return 'surely';
  if (isNone(match, command)) return undefined;
  if (command.do === 'number') {
    // "No, none" is also how anyone would give an empty cup.
    if (command.phrasing === 'correction')
      return command.number > 0 && !command.orNone ? 'surely' : 'maybe';
    return command.phrasing === 'recount' || command.phrasing === 'makeIt' ? 'maybe' : undefined;
  }
  const mark = 'corrects' in command && command.corrects;
  const isEmptyCup = command.do === 'shares' && command.shares.every(({ count }) => count === 0);
  const isUnnamed = command.do === 'shares' && command.shares.some(({ of }) => of === 'me');
  return mark && isEmptyCup && isUnnamed ? 'maybe' : mark || undefined;
}

/** The same, given what the host has just said. */
function correcting(situation: Situation, match: Match, command: MoveCommand): Corrects {
  const { pending, pendingKind, state } = situation;
  const mark = markOf(match, command);
  if (pending.ask === 'reading')
    return mark ?? ('late' in pending.reading && command.do === 'number' ? 'maybe' : undefined);
  // Asked what they meant, or alone after words that were lost, a player is just saying their bid.
  const wereLost = ['missed', 'refused'].includes(state.conversation.lastSaid);
  const saysItAgain = pendingKind === 'clarification' || (wereLost && !modeOf(match).realCups);
  const mayBeACount = modeOf(match).realCups && reopen(match) !== null;
  const isHalf = command.do === 'face' || (command.do === 'number' && !mayBeACount);
  const isBid = isHalf || (command.do === 'bid' && !bidRefusal(match, command));
  return saysItAgain && isBid && !isOver(match) ? undefined : mark;
}

/** Everything that the words could mean, the likeliest first. */
function candidates(situation: Situation, match: Match, command: MoveCommand): Candidate[] {
  const corrects = correcting(situation, match, command);
  const moves = corrects ? moveReadings(match, command) : [];
  const counts = modeOf(match).realCups ? countReadings(match, command, corrects) : [];
  const all = match.counts?.length ? [...counts, ...moves] : [...moves, ...counts];
  const isLikelyNew =
    situation.state.conversation.lastSaid === 'refused' ||
    (corrects === 'maybe' && command.do !== 'bid') ||
    (!isStraightAfter(situation) && !isOpened(match));
  const order = isLikelyNew ? ['new', 'latest', 'older'] : ['latest', 'new', 'older'];
  const ordered = order.flatMap((about) => all.filter((each) => each.about === about));
  // Once a round is under way and the table has talked, the last round's count is a long shot.
  const hasMovedOn = isOpened(match) && !isStraightAfter(situation);
  const isLongShot = ({ reading }: Candidate): boolean =>
    hasMovedOn && 'late' in reading && reading.late;
  return ordered.toSorted((one, other) => Number(isLongShot(one)) - Number(isLongShot(other)));
}

/** A game that is dealt once stays scored, unless the bid that lost it is replaced at once. */
function isFinal(situation: Situation, match: Match, command: MoveCommand): boolean {
  const replacesAtOnce = command.do !== 'takeBack' && isStraightAfter(situation);
  return isOver(match) && Boolean(HOSTS[match.mode].recalls) && !replacesAtOnce;
}

/** Words that have one reading, which the host has just put to the table, answer its question. */
function wasOffered({ pending }: Situation, reading: Reading): boolean {
  const offered = pending.ask === 'reading' ? [pending.reading, ...pending.others] : [];
  return offered.some((each) => JSON.stringify(each) === JSON.stringify(reading));
}

/** Hears a correction or a count. Null if the words are neither. */
export function hearReadings(
  situation: Situation,
  match: Match,
  command: MoveCommand,
  doubtful: boolean,
): Step | null {
  const all = candidates(situation, match, command).map((candidate) => {
    const step = carryOut(situation, match, candidate.reading);
    return { ...candidate, step, possible: matchInPlay(step.state) !== match };
  });
  if (all.every(({ reading }) => reading.means === 'bid')) return null;
  if (isFinal(situation, match, command)) return refuse(situation.state, 'voidTooLate');

  // Straight after a move or count, a correction is about that, unless it may be no correction.
  const straight = isStraightAfter(situation);
  const mayBeNew = markOf(match, command) !== 'surely';
  const nearest = all.filter(
    ({ about, possible }) => about === 'latest' || (about === 'new' && possible && mayBeNew),
  );
  // A reading that the rules forbid is never offered, but it keeps the others in doubt.
  const [first, second] = straight && nearest.length > 0 ? nearest : all;
  const possible = all.filter((each) => each.possible).map(({ reading }) => reading);
  if (!first || (second && possible.length > 0)) return askInTurn(situation, possible);
  const isPlain = !doubtful && !first.shaky && (straight || first.about === 'new');
  const acts = isPlain || !first.possible || wasOffered(situation, first.reading);
  return acts ? first.step : askInTurn(situation, possible);
}
