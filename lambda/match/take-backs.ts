import type { Bid, Seat } from '../rules/round';
import { calledBid } from '../rules/showdown';
import { atRest, happen, type Played } from './events';
import { freshShowdowns, isPerson, type Match } from './match';
import { modeOf } from './modes';

export type TakeBackFault =
  'nothingToTakeBack' | 'takeBackUsed' | 'voidUsed' | 'callIsFinal' | 'roundIsOver';

/** What taking back a person's last move would do. A voided round has still to be dealt. */
export type TakeBack =
  | { readonly undo: 'bid'; readonly played: Played; readonly bid: Bid }
  | { readonly undo: 'call' | 'round'; readonly played: Played }
  | { readonly undo: 'nothing'; readonly why: TakeBackFault };

/** Where in this round's bids the last that a person made is, or -1. */
export function lastPersonsBid(match: Match): number {
  return match.game.bids.findLastIndex(({ seat }) => isPerson(match, seat));
}

/** The match as it was when the latest call was made, if no person has moved since. */
export function reopen(match: Match): Played | null {
  const showdown = freshShowdowns(match).at(-1);
  if (!showdown || !match.beforeShowdown) return null;
  const { round, palificoRound, bids, caller: turn, call, hands: cups } = showdown;
  const game = { ...match.game, ...match.beforeShowdown, round, palificoRound, bids, turn };
  const rounds = match.rounds.slice(0, -1);
  const justEnded = match.justEnded - 1;
  const called = { ...match, game, cups, call, rounds, justEnded, beforeShowdown: null };
  return happen(atRest(match), called, { event: 'undone' });
}

function voidRound(match: Match): TakeBack {
  const [first] = freshShowdowns(match);
  const reopened = reopen(match);
  if (!first || !reopened || !match.begun) return { undo: 'nothing', why: 'nothingToTakeBack' };
  const called = reopened.match;
  const { seat } = calledBid(called.game);
  if (modeOf(match).tutor || !isPerson(match, seat) || match.rounds.at(-1)?.loser !== seat) {
    return { undo: 'nothing', why: isPerson(match, first.caller) ? 'callIsFinal' : 'roundIsOver' };
  }
  if (match.voided !== null) return { undo: 'nothing', why: 'voidUsed' };
  const game = { ...called.game, bids: [], turn: called.game.bids[0]?.seat ?? seat };
  const voided = { ...called, game, call: null, voided: game.round };
  return { undo: 'round', played: { ...reopened, match: voided } };
}

export function planTakeBack(match: Match): TakeBack {
  const { game } = match;
  const index = lastPersonsBid(match);
  const bid = game.bids[index];
  // With real dice a call shows nothing of the bots' until the count, so it can still be unsaid.
  const unsaysCall = match.call !== null && isPerson(match, game.turn);
  const seat: Seat | undefined = unsaysCall ? game.turn : bid?.seat;
  if (match.mustBid) return { undo: 'nothing', why: 'takeBackUsed' };
  if (seat === undefined) return voidRound(match);
  if (match.tookBack.includes(seat)) return { undo: 'nothing', why: 'takeBackUsed' };
  const used = { ...match, call: null, tookBack: [...match.tookBack, seat] };
  if (unsaysCall || !bid) return { undo: 'call', played: atRest(used) };
  const rewound = { ...game, bids: game.bids.slice(0, index), turn: seat };
  const played = atRest({ ...used, game: rewound, mustBid: true });
  return { undo: 'bid', bid: { quantity: bid.quantity, face: bid.face }, played };
}
