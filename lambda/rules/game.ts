import { refuseBid } from './bids';
import { countMatching, type Hand } from './dice';
import { nextSeat, onesAreWild, seatsInPlay } from './round';
import type { Bid, Call, Round, Seat } from './round';
import type { Rules } from './rule-sets';
import { calledBid, loserOf, refuseCall, type Showdown } from './showdown';

/** The public state of a game. Hands enter only at the showdown. */
export interface Game extends Round {
  /** The seat to move; once the game is over, the winner. */
  readonly turn: Seat;
  /** Seats that have had their palifico round. */
  readonly hadPalifico: readonly Seat[];
}

export function newGame(rules: Rules, seats: number, opener: Seat): Game {
  const dice = Array<number>(seats).fill(rules.dice);
  return { rules, round: 1, palificoRound: false, dice, bids: [], turn: opener, hadPalifico: [] };
}

export function winnerOf(game: Pick<Game, 'dice'>): Seat | null {
  const [first = null, second] = seatsInPlay(game);
  return second === undefined ? first : null;
}

/** Callers ask `refuseBid` first, so an illegal bid here is a bug. */
export function placeBid(game: Game, { quantity, face }: Bid): Game {
  const refusal = refuseBid(game, { quantity, face });
  if (refusal) throw new Error(`Illegal bid: ${refusal.reason}`);
  const bids = [...game.bids, { seat: game.turn, quantity, face }];
  return { ...game, bids, turn: nextSeat(game, game.turn) };
}

/** Ends the round. `reported` counts the matching dice under cups that are not in `hands`. */
export function liftCups(
  game: Game,
  call: Call,
  hands: readonly Hand[],
  reported = 0,
): { readonly game: Game; readonly showdown: Showdown } {
  const fault = refuseCall(game, call);
  if (fault) throw new Error(`Illegal call: ${fault}`);
  const { round, palificoRound, bids, turn: caller } = game;
  const bid = calledBid(game);
  const count = reported + countMatching(hands.flat(), bid.face, onesAreWild(game));
  const loser = loserOf(bid, call, caller, count);
  const showdown = { round, palificoRound, bids, call, caller, hands, count, loser };
  return { game: nextRound(game, loser), showdown };
}

function nextRound(game: Game, loser: Seat | null): Game {
  const settled = loser ?? game.turn;
  const left = Math.min((game.dice[settled] ?? 0) + (loser === null ? 1 : -1), game.rules.dice);
  const dice = game.dice.with(settled, left);
  const palificoRound =
    game.rules.set === 'dudo' &&
    game.rules.palifico &&
    loser !== null &&
    left === 1 &&
    !game.hadPalifico.includes(loser) &&
    seatsInPlay({ dice }).length >= 3;
  return {
    rules: game.rules,
    round: winnerOf({ dice }) === null ? game.round + 1 : game.round,
    palificoRound,
    dice,
    bids: [],
    turn: left > 0 ? settled : nextSeat({ dice }, settled),
    hadPalifico: palificoRound ? [...game.hadPalifico, settled] : game.hadPalifico,
  };
}
