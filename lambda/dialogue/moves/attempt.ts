import { chanceTrue } from '../../bots/odds';
import { moversView, type Match } from '../../match/match';
import { modeOf } from '../../match/modes';
import { play } from '../../match/play';
import { quantityNeeded, refuseBid } from '../../rules/bids';
import { sameBid, standingBid, type Bid, type Call, type Move } from '../../rules/round';
import { refuseCall } from '../../rules/showdown';
import type { Act, Refusal } from '../acts';
import type { CallCommand } from '../commands';
import { playLesson } from '../lessons';
import { withExperience } from '../state';
import { ask, played, refuse, say, tell, unplayed, type Situation, type Step } from '../step';
import type { Doubt } from './acts';

/** A bid is a leap when it is this many dice past the lowest raise, and this unlikely. */
const LEAP = { dice: 3, chance: 0.02 };

/** Plays a person's legal, certain move, and then the bots'. */
export function playMove(situation: Situation, match: Match, move: Move): Step {
  if (modeOf(match).tutor) return played(playLesson(situation, match, move));
  const { state } = situation;
  const { experience, reads } = state.player;
  const games = experience.games + Number(!match.begun);
  return played(tell(withExperience(state, { games }), play(match, match.game.turn, move, reads)));
}

export function isLeap(match: Match, bid: Bid): boolean {
  const past = bid.quantity - (quantityNeeded(match.game, bid.face) ?? bid.quantity);
  return past >= LEAP.dice && chanceTrue(moversView(match), bid) < LEAP.chance;
}

export function callRefusal(match: Match, call: Call): Refusal | null {
  const steer = modeOf(match).tutor?.steers(match, { move: call }) ?? null;
  return refuseCall(match.game, call) ?? (match.mustBid ? 'mustBid' : steer);
}

export function bidRefusal(match: Match, bid: Bid): Act | null {
  const refusal = refuseBid(match.game, bid);
  if (refusal) return { act: 'bidRefused', bid, refusal };
  const steer = modeOf(match).tutor?.steers(match, { move: 'bid', ...bid });
  return steer ? { act: 'refusal', refusal: steer } : null;
}

/** Plays a bid if it is legal and beyond doubt; otherwise says why not, or asks. */
export function tryBid(
  situation: Situation,
  match: Match,
  { quantity, face }: Bid,
  doubt?: Doubt,
): Step {
  const { state } = situation;
  const bid = { quantity, face };
  const move: Move = { move: 'bid', ...bid };
  const refusal = bidRefusal(match, bid);
  if (refusal) return unplayed(say(state, refusal));
  const reason = doubt ?? (isLeap(match, bid) ? 'leap' : undefined);
  if (reason) return unplayed(ask(state, { ask: 'confirmMove', move, doubt: reason }));
  return playMove(situation, match, move);
}

export function tryCall(
  situation: Situation,
  match: Match,
  { call, on, accused }: CallCommand,
  doubt?: Doubt,
): Step {
  const { state } = situation;
  const move = { move: call };
  const standing = standingBid(match.game);
  const namesAnotherBid = on && !(standing && sameBid(on, standing));
  // "Exactly five fours" over some other bid is more likely a bid than a call.
  if (namesAnotherBid && call === 'calza') return tryBid(situation, match, on, doubt ?? 'misheard');
  const refusal = callRefusal(match, call);
  if (refusal) return unplayed(refuse(state, refusal));
  const namesAnotherSeat = accused && accused !== match.names[standing?.seat ?? 0];
  const reason = doubt ?? (namesAnotherBid || namesAnotherSeat ? 'misheard' : undefined);
  if (reason) return unplayed(ask(state, { ask: 'confirmMove', move, doubt: reason }));
  return playMove(situation, match, move);
}
