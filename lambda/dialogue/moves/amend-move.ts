import type { Match } from '../../match/match';
import { deal } from '../../match/play';
import { lastBidOf, takeBack, voidRound } from '../../match/take-backs';
import { sameBid, type Bid, type Seat } from '../../rules/round';
import type { Act } from '../acts';
import { isRecent, note, prefaced, refuse, say, tell, unplayed } from '../step';
import type { Situation, Step } from '../step';
import type { MoveReading } from './acts';
import { bidRefusal, playMove } from './attempt';

/** Nothing has changed, so a further correction is about the same move. */
function standing({ state }: Situation, why: Act): Step {
  return { ...say(state, why), fate: state.conversation.lastSaid };
}

function playBid(situation: Situation, match: Match, bid: Bid): Step {
  const refusal = bidRefusal(match, bid);
  if (refusal) return unplayed(say(situation.state, refusal));
  return playMove(situation, match, { move: 'bid', ...bid });
}

/** Takes back a seat's last move. If a `bid` is to replace it and cannot, the move stands. */
function withdrawMove(situation: Situation, match: Match, seat: Seat, bid?: Bid): Step {
  const { state } = situation;
  const kept = lastBidOf(match, seat);
  if (bid && kept && sameBid(bid, kept)) return standing(situation, note('heardRight'));
  const back = takeBack(match, seat);
  if (typeof back === 'string') return refuse(state, back);
  const news: Act = kept ? { act: 'tookBack', bid: kept } : note('callTakenBack');
  const undone = prefaced([news], tell(state, back));
  if (!bid) return unplayed(undone);
  const refusal = bidRefusal(back.match, bid);
  if (!refusal) return prefaced(undone.beats, playBid(situation, back.match, bid));
  return standing(situation, kept ? { act: 'replacementRefused', bid, kept } : refusal);
}

export function amendMove(situation: Situation, match: Match, reading: MoveReading): Step {
  const { state } = situation;
  const seat = match.names.indexOf(reading.name);
  switch (reading.means) {
    case 'bid':
      return playBid(situation, match, reading.bid);
    case 'replace':
      return withdrawMove(situation, match, seat, reading.bid);
    case 'takeBack':
      return withdrawMove(situation, match, seat);
    case 'void': {
      const { bid, meant } = reading;
      if (meant && sameBid(bid, meant)) return standing(situation, note('heardRight'));
      const voided = voidRound(match, isRecent(situation));
      if (typeof voided === 'string') return refuse(state, voided);
      return unplayed(prefaced([note('voided')], tell(state, deal(voided, state.player.reads))));
    }
  }
}
