// What "no, I said four sixes" and "undo" may mean for the moves that have been played.
import { freshShowdowns, isPerson, type Match } from '../../match/match';
import { isOver, modeOf } from '../../match/modes';
import { isOpened, lastBidOf, lastEnded, latestMovers } from '../../match/take-backs';
import type { Bid, Seat } from '../../rules/round';
import { calledBid } from '../../rules/showdown';
import type { BidCommand, MoveCommand } from '../commands';
import { isStraightAfter, type Situation } from '../step';
import type { MoveReading } from './acts';
import { bidRefusal } from './attempt';

/** A whole bid, or half of one: "no, sixes", "I said five". */
interface Correction extends Pick<BidCommand, 'by'> {
  readonly said: Partial<Bid>;
}

/** The round that has just ended, if no person has moved since, was lost on a misheard bid. */
function voidings(match: Match, correction?: Correction): MoveReading[] {
  const ended = lastEnded(match);
  const last = freshShowdowns(ended).at(-1);
  if (!last || !ended.begun || isOpened(match)) return [];
  const { seat, ...bid } = calledBid(last);
  const name = ended.names[seat] ?? 'you';
  if (correction?.by && correction.by !== name) return [];
  const meant = correction && { meant: { ...bid, ...correction.said } };
  return [{ means: 'void', name, bid, ...meant }];
}

/** A call and the bid that it was called on come too close together to tell apart. */
function speakers(match: Match, { by }: Correction): Seat[] {
  const movers = [...new Set(latestMovers(match))];
  if (by) return movers.filter((seat) => match.names[seat] === by);
  const personCalled = match.call && isPerson(match, match.game.turn);
  return movers.slice(0, personCalled ? 2 : 1).reverse();
}

function amendments(match: Match, correction: Correction): MoveReading[] {
  const replacements = speakers(match, correction).flatMap((seat): MoveReading[] => {
    const { quantity, face } = { ...lastBidOf(match, seat), ...correction.said };
    const name = match.names[seat];
    return name && quantity !== undefined && face
      ? [{ means: 'replace', name, bid: { quantity, face } }]
      : [];
  });
  return match.mustBid ? [] : [...replacements, ...voidings(match, correction)];
}

/** Whether the host is waiting to hear what the mover's own words were. */
function isClarifyingBid({ pending, pendingKind }: Situation): boolean {
  return pendingKind === 'clarification' && pending.ask !== 'reading';
}

/** Alone against bots, a correction that follows lost words is about those words. */
function followsLostWords({ state }: Situation, match: Match): boolean {
  const { lastSaid } = state.conversation;
  return !modeOf(match).realCups && (lastSaid === 'missed' || lastSaid === 'refused');
}

function ofBid(situation: Situation, match: Match, command: BidCommand): MoveReading[] {
  const { quantity, face, by, corrects } = command;
  const bid = { quantity, face };
  const amends = amendments(match, { said: bid, by });
  const name = match.names[match.game.turn];
  if (!name || match.call || isOver(match) || (by && by !== name)) return amends;
  const anew: MoveReading = { means: 'bid', name, bid };
  const raises = !bidRefusal(match, bid);
  if (raises && (isClarifyingBid(situation) || followsLostWords(situation, match))) return [anew];
  if (isStraightAfter(situation)) {
    // "No, four sixes" may as well be a new bid, with a "no" for the one before.
    return corrects === 'maybe' && raises ? [...amends, anew] : amends;
  }
  const isLikelierNew = situation.state.conversation.lastSaid === 'refused' || !isOpened(match);
  return isLikelierNew ? [anew, ...amends] : [...amends, anew];
}

function ofHalf(situation: Situation, match: Match, correction: Correction): MoveReading[] {
  const isHalfABid = isClarifyingBid(situation) || followsLostWords(situation, match);
  return isHalfABid ? [] : amendments(match, correction);
}

function ofUndo(match: Match): MoveReading[] {
  const name = match.names[latestMovers(match)[0] ?? (match.mustBid ? match.game.turn : -1)];
  return name ? [{ means: 'takeBack', name }] : voidings(match);
}

/** The likeliest comes first. Words that correct nothing have none. */
export function moveReadings(
  situation: Situation,
  match: Match,
  command: MoveCommand,
): MoveReading[] {
  const { by } = command;
  if (command.do === 'takeBack') return ofUndo(match);
  if (command.do === 'bid' && command.corrects) return ofBid(situation, match, command);
  if (command.do === 'face' && command.corrects)
    return ofHalf(situation, match, { said: { face: command.face }, by });
  if (command.do !== 'number') return [];
  // With no count to give, "no, it was five" can only be about a bid.
  const { phrasing, number: quantity } = command;
  const corrects = phrasing === 'correction' || (phrasing === 'recount' && !modeOf(match).realCups);
  return corrects ? ofHalf(situation, match, { said: { quantity }, by }) : [];
}
