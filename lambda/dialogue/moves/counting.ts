import { countSoFar, cupsLeft, mostUnder, nextToCount, withCup } from '../../match/counts';
import { atRest, type Played } from '../../match/events';
import { peoplesDice, type CupCount, type Match } from '../../match/match';
import { settle } from '../../match/play';
import { latestMovers, reopen } from '../../match/take-backs';
import type { Face } from '../../rules/dice';
import { onesAreWild } from '../../rules/round';
import { calledBid, reportedCount } from '../../rules/showdown';
import type { Act } from '../acts';
import type { MoveCommand, NumberCommand, Share, SharesCommand } from '../commands';
import type { MoveQuestion } from './acts';
import type { Question } from '../questions/question';
import { withMatch, type State } from '../state';
import { ask, isLatest, note, played, prefaced, refuse, say, tell, unplayed } from '../step';
import type { Situation, Step } from '../step';

function tooMany(state: State, what: 'count' | 'cup', count: number, most: number): Step | null {
  return count > most ? unplayed(say(state, { act: 'outOfRange', what, least: 0, most })) : null;
}

/** Takes the people's total: for the call that is waiting, or in place of the last one given. */
export function takeCount(state: State, match: Match, count: number, corrects: boolean): Step {
  const called = corrects ? reopen(match) : atRest(match);
  if (!called) return refuse(state, 'countIsSettled');
  const refusal = tooMany(state, 'count', count, peoplesDice(called.match));
  if (refusal) return refusal;
  const last = match.rounds.at(-1);
  if (corrects && last && reportedCount(match.game.rules, last) === count) {
    return say(state, note('heardRight'));
  }
  const counts = countSoFar(match) === count ? match.counts : [];
  const settled = settle(
    { ...called, match: { ...called.match, counts } },
    count,
    state.player.reads,
  );
  return played(prefaced(corrects ? [note('countCorrected')] : [], tell(state, settled)));
}

function askToCount(state: State, called: Match, question: Question & { count: number }): Step {
  return tooMany(state, 'count', question.count, peoplesDice(called)) ?? ask(state, question);
}

/** The match goes back to its call and waits there, so nothing can make the question lapse. */
function countAgain(state: State, called: Played): Step {
  const uncounted = { ...called, match: { ...called.match, counts: [] } };
  return unplayed(prefaced([note('countAgain')], tell(state, uncounted)));
}

function counts(called: Match, face: Face | undefined): boolean {
  return !face || face === calledBid(called.game).face || (face === 1 && onesAreWild(called.game));
}

/** Adds cups to a count, in place of the latest if they correct it. */
function withCups(called: Match, cups: readonly CupCount[], corrects: boolean): Match {
  return cups.reduce((match, { seat, count }) => {
    const latest = corrects && seat === null ? match.counts.at(-1) : undefined;
    const kept = latest ? { ...match, counts: match.counts.slice(0, -1) } : match;
    return withCup(kept, { seat: seat ?? (latest ? latest.seat : nextToCount(match)), count });
  }, called);
}

function takeCups(state: State, called: Match, cups: readonly CupCount[], corrects: boolean): Step {
  const match = withCups(called, cups, corrects);
  const added = match.counts.slice(-cups.length);
  for (const { seat, count } of added) {
    const refusal = tooMany(state, 'cup', count, mostUnder(match, seat));
    if (refusal) return refusal;
  }
  if (cupsLeft(match) <= 0) return takeCount(state, match, countSoFar(match), false);
  const readBack = added.map(({ seat, count }): Act => {
    return { act: 'cupCounted', name: seat === null ? null : (match.names[seat] ?? null), count };
  });
  return played(say(withMatch(state, match), ...readBack));
}

function sumOf(shares: readonly Share[]): number {
  return shares.reduce((sum, { count }) => sum + count, 0);
}

function hearCups(
  { state }: Situation,
  match: Match,
  command: SharesCommand,
  doubtful: boolean,
): Step | null {
  const called = match.call ? match : command.corrects && reopen(match)?.match;
  if (!called || !command.shares.every(({ face }) => counts(called, face))) return null;
  const owners = [...new Set(command.shares.map(({ of }) => of))];
  const cups: CupCount[] = [];
  for (const owner of owners) {
    const seat = owner === 'me' || owner === 'us' ? null : called.names.indexOf(owner);
    if (owner !== 'me' && owner !== 'us' && !called.game.dice[seat ?? 0]) {
      return unplayed(say(state, { act: 'party', change: 'absent', name: owner }));
    }
    cups.push({ seat, count: sumOf(command.shares.filter(({ of }) => of === owner)) });
  }
  // "I had two" is often a first count. It replaces the last cup only straight after it.
  const corrects = Boolean(command.corrects) && state.conversation.lastSaid === 'played';
  if (match.call) return doubtful ? null : takeCups(state, match, cups, corrects);
  const amended = withCups(called, cups, true);
  if (cupsLeft(amended) !== 0) return refuse(state, 'sayWrongCount');
  return askToCount(state, called, {
    ask: 'confirmCount',
    count: countSoFar(amended),
    corrects: true,
  });
}

/** "And an ace" belongs to the count just given, and "Red has an ace" to Red's. */
function hearAces({ state }: Situation, match: Match, command: SharesCommand): Step | null {
  const called = match.call ? match : reopen(match)?.match;
  const [share, another] = command.shares;
  if (!called || !share || another || command.corrects || share.of === 'me') return null;
  if (share.face !== 1 || !counts(called, 1) || calledBid(called.game).face === 1) return null;
  const last = match.rounds.at(-1);
  if (!match.call && last) {
    const count = reportedCount(match.game.rules, last) + share.count;
    return askToCount(state, called, { ask: 'confirmCount', count, corrects: true });
  }
  const cup = match.counts.findLast(
    ({ seat }) => share.of === 'us' || (seat !== null && match.names[seat] === share.of),
  );
  const added = cup && { seat: cup.seat, count: cup.count + share.count };
  return added ? takeCups(state, match, [added], true) : null;
}

/** The command as one number, if it could be a count of dice for a call. */
function asNumber(command: MoveCommand, called: Match, waiting: boolean): NumberCommand | null {
  const number = (count: number, corrects: unknown, face?: Face): NumberCommand | null =>
    face && face !== calledBid(called.game).face
      ? null
      : { do: 'number', number: count, phrasing: corrects ? 'correction' : 'bare' };
  if (command.do === 'number') return number(command.number, false, command.face) && command;
  if (command.do === 'bid') {
    const isCupOfAces = called.counts.length > 0 && waiting && counts(called, command.face);
    return number(command.quantity, command.corrects, isCupOfAces ? undefined : command.face);
  }
  // Asked for a count, "no fives" is none rather than "no, fives".
  if (command.do === 'face' && command.corrects === 'maybe' && waiting)
    return number(0, false, command.face);
  const isSum =
    command.do === 'shares' &&
    command.shares.every(({ of, face }) => of === 'us' && counts(called, face));
  return isSum ? number(sumOf(command.shares), command.corrects) : null;
}

function hearAwaitedCount(
  { state }: Situation,
  match: Match,
  command: MoveCommand,
  doubtful: boolean,
): Step | null {
  const said = asNumber(command, match, true);
  if (!said) return null;
  const { number: count, phrasing } = said;
  const correcting = phrasing === 'correction' || phrasing === 'recount';
  const afterPlayed = correcting && state.conversation.lastSaid === 'played' && !match.recount;
  const total = { ask: 'confirmCount', count, corrects: false } as const;
  if (match.counts.length > 0) {
    if (doubtful || phrasing === 'have' || phrasing === 'recount')
      return askToCount(state, match, total);
    return takeCups(state, match, [{ seat: null, count }], afterPlayed);
  }
  // Straight after a call, "no, I said four fives" is about the bidding.
  if (afterPlayed && command.do === 'bid' && latestMovers(match).length > 0) return null;
  const earlier = correcting && !match.recount && reopen(match);
  if (earlier)
    return askToCount(state, earlier.match, { ...total, corrects: true, otherwise: total });
  return doubtful ? askToCount(state, match, total) : takeCount(state, match, count, false);
}

/** A number after the count may correct it, or belong to the next round. `otherwise` is that. */
function hearLateCount(
  situation: Situation,
  match: Match,
  command: MoveCommand,
  doubtful: boolean,
  otherwise: () => MoveQuestion | undefined,
): Step | null {
  const { state, pending } = situation;
  const called = reopen(match)?.match;
  const said = called && asNumber(command, called, false);
  if (!said) {
    const insists = command.do === 'number' && command.phrasing === 'recount';
    return insists ? refuse(state, 'countIsSettled') : null;
  }
  const { number: count, phrasing } = said;
  const asked = pending.ask === 'confirmCount';
  const opened = latestMovers(match).length > 0 || match.mustBid;
  const correcting = phrasing === 'correction' || phrasing === 'recount';
  const afterCount = !opened && state.conversation.lastSaid === 'played';
  if (!correcting && !(asked && command.do !== 'bid') && (phrasing === 'bare' || !afterCount))
    return null;
  const certain = asked ? command.do !== 'bid' : correcting && afterCount && isLatest(situation);
  if (certain && !doubtful) return takeCount(state, match, count, true);
  const other = phrasing === 'correction' ? otherwise() : undefined;
  if (other && count > peoplesDice(called)) return null;
  return askToCount(state, called, {
    ask: 'confirmCount',
    count,
    corrects: true,
    otherwise: other,
  });
}

/** Hears a command as the people's count, or as doubt about it. Null if it is neither. */
export function hearCount(
  situation: Situation,
  match: Match,
  command: MoveCommand,
  doubtful: boolean,
  otherwise: () => MoveQuestion | undefined,
): Step | null {
  const { state } = situation;
  if (command.do === 'recount' || command.do === 'takeBack') {
    if (match.call && match.counts.length > 0) return countAgain(state, atRest(match));
    const called = reopen(match);
    const lastMove = latestMovers(match).length === 0 && !match.mustBid;
    if (command.do === 'takeBack' && !(called && lastMove)) return null;
    if (!called) return match.call ? say(state) : refuse(state, 'countIsSettled');
    return doubtful && lastMove ? ask(state, 'takeBack') : countAgain(state, called);
  }
  const aces = command.do === 'shares' && !doubtful && hearAces(situation, match, command);
  if (aces) return aces;
  if (command.do === 'shares' && command.shares.some(({ of }) => of !== 'us')) {
    return hearCups(situation, match, command, doubtful);
  }
  return match.call
    ? hearAwaitedCount(situation, match, command, doubtful)
    : hearLateCount(situation, match, command, doubtful, otherwise);
}
