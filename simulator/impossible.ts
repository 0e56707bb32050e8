import type { BidFault } from '../lambda/rules/bids';
import type { Hand } from '../lambda/rules/dice';
import { winnerOf } from '../lambda/rules/game';
import { positionFault, type PositionFault } from '../lambda/rules/position';
import type { Round, Seat } from '../lambda/rules/round';
import { MAX_DICE, MAX_SEATS, MIN_SEATS } from '../lambda/rules/rule-sets';

const BID_FAULTS: Record<BidFault | 'outOfTurn', string> = {
  outOfTurn: 'is out of turn: bids go round the seats that have dice, and leave seat 0 to move',
  noDice: 'is for less than one die',
  tooMany: 'is for more dice than are in play',
  aceOpening: 'opens on aces',
  faceLocked: 'changes the face in a palifico round',
  sameBid: 'repeats the bid before it',
  tooLow: 'does not beat the bid before it',
};

function explain(found: PositionFault, { rules }: Round): string {
  switch (found.fault) {
    case 'seats':
      return `there must be ${MIN_SEATS} to ${MAX_SEATS} seats`;
    case 'startingDice':
      return `seats start with 1 to ${MAX_DICE} dice`;
    case 'dice':
      return `seat ${found.seat} has more than the ${rules.dice} starting dice`;
    case 'hand':
      return `the hand does not match seat ${found.seat}'s dice`;
    case 'moverOut':
      return `seat ${found.seat} is to move, but has no dice`;
    case 'palificoOff':
      return 'a palifico round needs dudo rules with palifico on';
    case 'palificoUnearned':
      return 'a palifico round needs three seats with dice, and one that has dropped to one die';
    case 'bid':
      return `bid ${found.index + 1} ${BID_FAULTS[found.reason]}`;
  }
}

/** Why this seat cannot be about to move here, in words for whoever wrote the JSON; or null. */
export function whyImpossible(round: Round, toMove: Seat, hands: readonly Hand[]): string | null {
  const fault = positionFault(round, toMove, hands);
  if (fault) return explain(fault, round);
  return winnerOf(round) === null ? null : 'only one seat has dice';
}
