import { chanceTrue } from '../bots/odds';
import { moversView, type Match } from '../match/match';
import { modeOf } from '../match/modes';
import { play } from '../match/play';
import { quantityNeeded, refuseBid } from '../rules/bids';
import { sameBid, standingBid, type Bid, type Move } from '../rules/round';
import { refuseCall } from '../rules/showdown';
import type { Doubt } from './acts';
import type { CallCommand } from './commands';
import { playLesson } from './lessons';
import { withConversation, withExperience, type State } from './state';
import { ask, refuse, say, tell, type Step } from './step';

/** A bid is a leap when it is this many dice past the lowest raise, and this unlikely. */
const LEAP = { dice: 3, chance: 0.02 };

/** Plays a person's legal, certain move, and then the bots'. */
export function playMove(state: State, match: Match, move: Move): Step {
  if (modeOf(match).tutor) return playLesson(state, match, move);
  const { experience, reads } = state.player;
  const games = experience.games + Number(!match.begun);
  return tell(withExperience(state, { games }), play(match, match.game.turn, move, reads));
}

/** Remembers that a bid went unplayed, so that "I said ..." corrects it and not an older one. */
export function withTry(state: State): State {
  return withConversation(state, { tried: true });
}

export function isLeap(match: Match, bid: Bid): boolean {
  const past = bid.quantity - (quantityNeeded(match.game, bid.face) ?? bid.quantity);
  return past >= LEAP.dice && chanceTrue(moversView(match), bid) < LEAP.chance;
}

/** Plays a bid if it is legal and beyond doubt; otherwise says why not, or asks. */
export function tryBid(state: State, match: Match, { quantity, face }: Bid, doubt?: Doubt): Step {
  const bid = { quantity, face };
  const move: Move = { move: 'bid', ...bid };
  const refusal = refuseBid(match.game, bid);
  if (refusal) return say(withTry(state), { act: 'bidRefused', bid, refusal });
  const steer = modeOf(match).tutor?.steers(match, move);
  if (steer) return refuse(state, steer);
  const reason = doubt ?? (isLeap(match, bid) ? 'leap' : undefined);
  if (reason) return ask(withTry(state), { ask: 'confirmMove', move, doubt: reason });
  return playMove(state, match, move);
}

export function tryCall(
  state: State,
  match: Match,
  { call, on, accused }: CallCommand,
  doubt?: Doubt,
): Step {
  const move = { move: call };
  const standing = standingBid(match.game);
  const namesAnotherBid = on && !(standing && sameBid(on, standing));
  // "Exactly five fours" over some other bid is more likely a bid than a call.
  if (namesAnotherBid && call === 'calza') return tryBid(state, match, on, doubt ?? 'misheard');
  const refusal =
    refuseCall(match.game, call) ??
    (match.mustBid ? 'mustBid' : modeOf(match).tutor?.steers(match, move));
  if (refusal) return refuse(state, refusal);
  const namesAnotherSeat = accused && accused !== match.names[standing?.seat ?? 0];
  const reason = doubt ?? (namesAnotherBid || namesAnotherSeat ? 'misheard' : undefined);
  if (reason) return ask(state, { ask: 'confirmMove', move, doubt: reason });
  return playMove(state, match, move);
}
