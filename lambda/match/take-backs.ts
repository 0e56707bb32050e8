import { winnerOf } from '../rules/game';
import type { Bid, Seat } from '../rules/round';
import { calledBid } from '../rules/showdown';
import { atRest, happen, type Played } from './events';
import { freshShowdowns, isPerson, type Match } from './match';
import { isOver, modeOf } from './modes';

export type TakeBackFault =
  'nothingToTakeBack' | 'takeBackUsed' | 'voidUsed' | 'voidTooLate' | 'callIsFinal' | 'roundIsOver';

/** The seats of the people who have moved this round, latest first. */
export function latestMovers(match: Match): Seat[] {
  const { bids, turn } = match.game;
  const movers = [...bids.map(({ seat }) => seat), ...(match.call ? [turn] : [])];
  return movers.filter((seat) => isPerson(match, seat)).reverse();
}

/** Whether a person has moved this round, even if the move was then taken back. */
export function isOpened(match: Match): boolean {
  return match.mustBid || latestMovers(match).length > 0;
}

/** The match in which the latest round ended, which after a rematch is the one before. */
export function lastEnded(match: Match): Match {
  return match.previous ?? match;
}

/** A finished match, cut down to the rounds that may still be told. */
export function shortened(match: Match): Match {
  return { ...match, rounds: match.rounds.slice(-Math.max(match.justEnded, 1)) };
}

/** People may ask for a rematch before they notice that the last count was wrong. */
export function following(last: Match | null, match: Match): Match {
  if (!last || !modeOf(match).realCups) return match;
  return { ...match, previous: isOver(last) ? shortened(last) : last.begun ? null : last.previous };
}

/** The match as it was when the latest showdown was called, while that can still be undone. */
export function reopen(latest: Match): Played | null {
  const match = lastEnded(latest);
  const showdown = match.rounds.at(-1);
  if (!showdown || !match.beforeShowdown) return null;
  const { round, palificoRound, bids, caller: turn, call, hands: cups } = showdown;
  const { counts, ...before } = match.beforeShowdown;
  const called: Match = {
    ...match,
    game: { ...match.game, ...before, round, palificoRound, bids, turn },
    cups,
    call,
    counts,
    recount: true,
    rounds: match.rounds.slice(0, -1),
    justEnded: Math.max(match.justEnded - 1, 0),
    beforeShowdown: null,
    mustBid: false,
  };
  const winner = match.names[winnerOf(match.game) ?? -1] ?? null;
  return happen(atRest(latest), called, { event: 'undone', winner });
}

/** Gives back the die that a person's bid has just cost. The round has still to be dealt again. */
export function voidRound(match: Match, recent: boolean): Played | TakeBackFault {
  const ended = lastEnded(match);
  const [first] = freshShowdowns(ended);
  const reopened = reopen(match);
  if (!first || !reopened || !ended.begun) return 'nothingToTakeBack';
  const called = reopened.match;
  const { seat } = calledBid(called.game);
  const loser = ended.rounds.at(-1)?.loser ?? null;
  if (modeOf(ended).tutor || loser === null || !isPerson(ended, seat) || !isPerson(ended, loser))
    return isPerson(ended, first.caller) ? 'callIsFinal' : 'roundIsOver';
  if (ended.voided !== null) return 'voidUsed';
  if (!recent) return 'voidTooLate';
  const game = { ...called.game, bids: [], turn: called.game.bids[0]?.seat ?? seat };
  const voided = { ...called, game, call: null, counts: null, recount: false, voided: game.round };
  return happen(reopened, voided, { event: 'tookBack' });
}

/** A seat's last move this round, if that was a bid and not the call. */
export function lastBidOf({ game, call }: Match, seat: Seat): Bid | null {
  const bid = game.bids.findLast((made) => made.seat === seat);
  return !bid || (call && seat === game.turn) ? null : { quantity: bid.quantity, face: bid.face };
}

/** Takes back the last move of one of this round's movers, and all that followed it. */
export function takeBack(match: Match, seat: Seat): Played | TakeBackFault {
  const { game, tookBack } = match;
  if (match.recount) return 'callIsFinal';
  if (match.mustBid || tookBack.includes(seat)) return 'takeBackUsed';
  // With real dice a call shows nothing of the bots' until the count, so it can still be unsaid.
  const uncalled = { ...match, call: null, counts: null, tookBack: [...tookBack, seat] };
  const index = game.bids.findLastIndex((made) => made.seat === seat);
  const rewound = { game: { ...game, bids: game.bids.slice(0, index), turn: seat }, mustBid: true };
  const back = lastBidOf(match, seat) ? { ...uncalled, ...rewound } : uncalled;
  return happen(atRest(match), back, { event: 'tookBack' });
}
