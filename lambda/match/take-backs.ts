import type { Bid, Seat } from '../rules/round';
import { calledBid } from '../rules/showdown';
import { atRest, happen, type Played } from './events';
import { freshShowdowns, isPerson, type Match } from './match';
import { modeOf } from './modes';

export type TakeBackFault =
  'nothingToTakeBack' | 'takeBackUsed' | 'voidUsed' | 'voidTooLate' | 'callIsFinal' | 'roundIsOver';

/** What taking back a person's move would do. A voided round has still to be dealt. */
export type TakeBack =
  | { readonly undo: 'bid'; readonly played: Played; readonly bid: Bid }
  | { readonly undo: 'call' | 'round'; readonly played: Played }
  | { readonly undo: 'nothing'; readonly why: TakeBackFault };

function refused(why: TakeBackFault): TakeBack {
  return { undo: 'nothing', why };
}

/** The seats of the people who have moved this round, latest first. */
export function latestMovers(match: Match): Seat[] {
  const { bids, turn } = match.game;
  const movers = [...bids.map(({ seat }) => seat), ...(match.call ? [turn] : [])];
  return movers.filter((seat) => isPerson(match, seat)).reverse();
}

/** The match as it was when the latest showdown was called, while that can still be undone. */
export function reopen(match: Match): Played | null {
  const showdown = match.rounds.at(-1);
  if (!showdown || !match.beforeShowdown) return null;
  const { round, palificoRound, bids, caller: turn, call, hands: cups } = showdown;
  const called: Match = {
    ...match,
    game: { ...match.game, ...match.beforeShowdown, round, palificoRound, bids, turn },
    cups,
    call,
    recount: true,
    rounds: match.rounds.slice(0, -1),
    justEnded: Math.max(match.justEnded - 1, 0),
    beforeShowdown: null,
    mustBid: false,
  };
  return happen(atRest(match), called, { event: 'undone' });
}

function voidRound(match: Match, recent: boolean): TakeBack {
  const [first] = freshShowdowns(match);
  const reopened = reopen(match);
  if (!first || !reopened || !match.begun) return refused('nothingToTakeBack');
  const called = reopened.match;
  const { seat } = calledBid(called.game);
  if (modeOf(match).tutor || !isPerson(match, seat) || match.rounds.at(-1)?.loser !== seat) {
    return refused(isPerson(match, first.caller) ? 'callIsFinal' : 'roundIsOver');
  }
  if (match.voided !== null) return refused('voidUsed');
  if (!recent) return refused('voidTooLate');
  const game = { ...called.game, bids: [], turn: called.game.bids[0]?.seat ?? seat };
  const voided = { ...called, game, call: null, recount: false, voided: game.round };
  return { undo: 'round', played: happen(reopened, voided, { event: 'tookBack' }) };
}

/** Takes back a seat's last move and all that followed. Only a `recent` one can void a round. */
export function planTakeBack(
  match: Match,
  recent: boolean,
  seat: Seat | undefined = latestMovers(match)[0],
): TakeBack {
  const { game } = match;
  if (match.recount) return refused('callIsFinal');
  if (match.mustBid) return refused('takeBackUsed');
  if (seat === undefined) return voidRound(match, recent);
  if (match.tookBack.includes(seat)) return refused('takeBackUsed');
  const back = (changes: Partial<Match>): Played => {
    const used = { ...match, ...changes, call: null, tookBack: [...match.tookBack, seat] };
    return happen(atRest(match), used, { event: 'tookBack' });
  };
  // With real dice a call shows nothing of the bots' until the count, so it can still be unsaid.
  if (match.call && seat === game.turn) return { undo: 'call', played: back({}) };
  const index = game.bids.findLastIndex((made) => made.seat === seat);
  const bid = game.bids[index];
  if (!bid) return refused('nothingToTakeBack');
  const rewound = { ...game, bids: game.bids.slice(0, index), turn: seat };
  const played = back({ game: rewound, mustBid: true });
  return { undo: 'bid', bid: { quantity: bid.quantity, face: bid.face }, played };
}
