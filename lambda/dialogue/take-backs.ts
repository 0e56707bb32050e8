import { freshShowdowns, isPerson, type Match } from '../match/match';
import { isOver } from '../match/modes';
import { deal } from '../match/play';
import { planTakeBack, type TakeBack } from '../match/take-backs';
import { refuseBid } from '../rules/bids';
import { sameBid, type Bid } from '../rules/round';
import type { Doubt } from './acts';
import type { BidCommand } from './commands';
import { isLeap, playMove, tryBid } from './moves';
import type { State } from './state';
import { ask, note, prefaced, refuse, say, tell, type Step } from './step';

function carryOut(state: State, plan: TakeBack): Step {
  switch (plan.undo) {
    case 'nothing':
      return refuse(state, plan.why);
    case 'bid':
      return prefaced([{ act: 'tookBack', bid: plan.bid }], tell(state, plan.played));
    case 'call':
      return prefaced([note('callTakenBack')], tell(state, plan.played));
    case 'round':
      return prefaced([note('voided')], tell(state, deal(plan.played, state.player.reads)));
  }
}

export function takeBack(state: State, match: Match, certain: boolean): Step {
  const plan = planTakeBack(match);
  return certain || plan.undo === 'nothing' ? carryOut(state, plan) : ask(state, 'takeBack');
}

/** Swaps a person's last bid for another. An illegal replacement changes nothing. */
export function replaceBid(state: State, match: Match, bid: Bid, confirmed: boolean): Step {
  const plan = planTakeBack(match);
  if (plan.undo === 'call') {
    const unsaid = carryOut(state, plan);
    return prefaced(unsaid.beats, tryBid(unsaid.state, plan.played.match, bid));
  }
  if (plan.undo !== 'bid') return carryOut(state, plan);
  if (refuseBid(plan.played.match.game, bid)) {
    return say(state, { act: 'replacementRefused', bid, kept: plan.bid });
  }
  if (!confirmed && isLeap(plan.played.match, bid)) return ask(state, { ask: 'replace', bid });
  return prefaced(
    [{ act: 'tookBack', bid: plan.bid }],
    playMove(state, plan.played.match, { move: 'bid', ...bid }),
  );
}

/** The bid that was last read back to a person, even if its round has since ended. */
export function bidReadBack(match: Match): Bid | undefined {
  const bids = freshShowdowns(match)[0]?.bids ?? match.game.bids;
  return match.begun && !match.mustBid
    ? bids.findLast(({ seat }) => isPerson(match, seat))
    : undefined;
}

/** "No, four sixes" may correct the last bid played, or a later one that was not, or be new. */
export function hearCorrection(state: State, match: Match, said: BidCommand, doubt?: Doubt): Step {
  const bid = { quantity: said.quantity, face: said.face };
  const earlier = bidReadBack(match);
  const plan = planTakeBack(match);
  const canBid = !match.call && !isOver(match);
  const raisesNow = canBid && !refuseBid(match.game, bid);
  const nothingPlayed = !earlier && freshShowdowns(match).length === 0;
  if (canBid && (nothingPlayed || !match.begun || (state.conversation.tried && raisesNow))) {
    return tryBid(state, match, bid, doubt);
  }
  const certain = !doubt && !state.conversation.tried && (said.corrects === 'surely' || !raisesNow);
  if (plan.undo === 'nothing' && canBid && said.corrects === 'maybe') {
    return tryBid(state, match, bid, 'misheard');
  }
  if (earlier && sameBid(earlier, bid) && plan.undo !== 'call')
    return say(state, note('heardRight'));
  if (certain || plan.undo === 'nothing') return replaceBid(state, match, bid, false);
  if (plan.undo !== 'bid') return ask(state, 'takeBack');
  if (!refuseBid(plan.played.match.game, bid)) return ask(state, { ask: 'replace', bid });
  return canBid ? tryBid(state, match, bid, 'misheard') : replaceBid(state, match, bid, false);
}
