import { chanceTrue } from '../bots/odds';
import { quantityNeeded, refuseBid } from '../rules/bids';
import { sameBid, standingBid, type Bid, type Move } from '../rules/round';
import { refuseCall } from '../rules/showdown';
import type { Doubt } from './acts';
import { withJudgement } from './career';
import type { CallCommand } from './commands';
import { playLesson, steerLesson } from './lessons';
import { beginPlay, endPlay, makeMove, playBots } from './play';
import { withTable, type State, type Table } from './state';
import { ask, refuse, say, type Step } from './step';
import { moversView } from './table';
import { isLesson } from './vocabulary';

/** A bid is a leap when it is this many dice past the lowest raise, and this unlikely. */
const LEAP = { dice: 3, chance: 0.02 };

/** Plays a person's legal, certain move, and then the bots'. */
export function playMove(state: State, before: Table, move: Move): Step {
  const judged = before.kind === 'own' ? withJudgement(before, move, state.reply.acts) : before;
  const table = { ...judged, showdowns: [], begun: true, tried: false, mustBid: false };
  if (isLesson(table)) return playLesson(state, table, move);
  const games = state.experience.games + Number(!before.begun);
  const experienced = { ...state, experience: { ...state.experience, games } };
  return endPlay(experienced, playBots(makeMove(beginPlay(state, table), move)));
}

/** Remembers that a bid went unplayed, so that "I said ..." corrects it and not an older one. */
export function withTry(state: State, table: Table): State {
  return withTable(state, { ...table, tried: true });
}

export function isLeap(table: Table, bid: Bid): boolean {
  const past = bid.quantity - (quantityNeeded(table.game, bid.face) ?? bid.quantity);
  return past >= LEAP.dice && chanceTrue(moversView(table), bid) < LEAP.chance;
}

/** Plays a bid if it is legal and beyond doubt; otherwise says why not, or asks. */
export function tryBid(state: State, table: Table, { quantity, face }: Bid, doubt?: Doubt): Step {
  const bid = { quantity, face };
  const move: Move = { move: 'bid', ...bid };
  const refusal = refuseBid(table.game, bid);
  if (refusal) return say(withTry(state, table), { act: 'bidRefused', bid, refusal });
  const steer = steerLesson(table, move);
  if (steer) return refuse(state, steer);
  const reason = doubt ?? (isLeap(table, bid) ? 'leap' : undefined);
  if (reason) return ask(withTry(state, table), { ask: 'confirmMove', move, doubt: reason });
  return playMove(state, table, move);
}

export function tryCall(
  state: State,
  table: Table,
  { call, on, accused }: CallCommand,
  doubt?: Doubt,
): Step {
  const move = { move: call };
  const standing = standingBid(table.game);
  const namesAnotherBid = on && !(standing && sameBid(on, standing));
  // "Exactly five fours" over some other bid is more likely a bid than a call.
  if (namesAnotherBid && call === 'calza') return tryBid(state, table, on, doubt ?? 'misheard');
  const refusal =
    refuseCall(table.game, call) ?? (table.mustBid ? 'mustBid' : steerLesson(table, move));
  if (refusal) return refuse(state, refusal);
  const namesAnotherSeat = accused && accused !== table.names[standing?.seat ?? 0];
  const reason = doubt ?? (namesAnotherBid || namesAnotherSeat ? 'misheard' : undefined);
  if (reason) return ask(state, { ask: 'confirmMove', move, doubt: reason });
  return playMove(state, table, move);
}
