// What "no, I said four sixes" and "undo" may mean for the moves that have been played.
import { freshShowdowns, isPerson, type Match } from '../../match/match';
import { isOver, modeOf } from '../../match/modes';
import type { Name } from '../../match/names';
import { isOpened, lastBidOf, lastEnded, latestMovers, takeBack } from '../../match/take-backs';
import type { Bid, Seat } from '../../rules/round';
import { calledBid } from '../../rules/showdown';
import type { MoveCommand } from '../commands';
import type { Candidate, MoveReading } from './acts';
import { isLeap } from './attempt';

/** The round that has just ended was lost on a misheard bid, if no person has moved since. */
function voidings(match: Match, said?: Partial<Bid>, by?: Name): MoveReading[] {
  const ended = lastEnded(match);
  const last = freshShowdowns(ended).at(-1);
  if (!last || !ended.begun || isOpened(match)) return [];
  const { seat, ...bid } = calledBid(last);
  const name = ended.names[seat];
  const meant = said && { ...bid, ...said };
  return name && (by ?? name) === name ? [{ means: 'void', name, bid, meant }] : [];
}

/** A call and the bid that it was called on come too close together to tell apart. */
function speakers(match: Match, by?: Name): Seat[] {
  const movers = match.mustBid ? [] : [...new Set(latestMovers(match))];
  if (by) return movers.filter((seat) => match.names[seat] === by);
  const personCalled = match.call && isPerson(match, match.game.turn);
  return movers.slice(0, personCalled ? 2 : 1).reverse();
}

/** Half a bid, as in "no, sixes", takes its other half from the bid that it corrects. */
function amendments(match: Match, said: Partial<Bid>, by?: Name): Candidate[] {
  const isHalf = said.quantity === undefined || !said.face;
  const replacements = speakers(match, by).flatMap((seat): Candidate[] => {
    const name = match.names[seat];
    const { quantity, face } = { ...lastBidOf(match, seat), ...said };
    if (!name || quantity === undefined || !face) return [];
    const bid = { quantity, face };
    const back = takeBack(match, seat);
    const leaps = typeof back !== 'string' && isLeap(back.match, bid);
    const shaky = isHalf || leaps || seat !== latestMovers(match)[0];
    return [{ reading: { means: 'replace', name, bid }, about: 'latest', shaky }];
  });
  const voids = voidings(match, said, by).map((reading): Candidate => ({
    reading,
    about: 'latest',
    shaky: isHalf,
  }));
  return [...replacements, ...voids];
}

function newBid(match: Match, bid: Bid, by?: Name): Candidate[] {
  const name = match.names[match.game.turn];
  const mayBid = name && !match.call && !isOver(match) && (by ?? name) === name;
  return mayBid ? [{ reading: { means: 'bid', name, bid }, about: 'new', shaky: true }] : [];
}

/** They are `older`, since any count has come after them. */
function undoings(match: Match): Candidate[] {
  const name = match.names[match.mustBid ? match.game.turn : (latestMovers(match)[0] ?? -1)];
  const readings: MoveReading[] = name ? [{ means: 'takeBack', name }] : voidings(match);
  return readings.map((reading) => ({ reading, about: 'older' }));
}

export function moveReadings(match: Match, command: MoveCommand): Candidate[] {
  const { by } = command;
  if (command.do === 'takeBack') return undoings(match);
  if (command.do === 'face') return amendments(match, { face: command.face }, by);
  if (command.do === 'bid') {
    const bid = { quantity: command.quantity, face: command.face };
    return [...amendments(match, bid, by), ...newBid(match, bid, by)];
  }
  if (command.do !== 'number') return [];
  // With real dice a number alone is about a bid only until counting begins, and "it was" never.
  const beforeCount = isOpened(match) && !match.counts && command.phrasing === 'correction';
  const isQuantity = modeOf(match).realCups ? beforeCount : command.phrasing !== 'makeIt';
  return isQuantity ? amendments(match, { quantity: command.number }, by) : [];
}
