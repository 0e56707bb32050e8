import { countMatching, type Hand } from './dice';
import { onesAreWild, seatsInPlay, standingBid } from './round';
import type { Call, PlacedBid, Round, Seat } from './round';
import type { Rules } from './rule-sets';

export const CALL_FAULTS = ['noBid', 'calzaOff', 'calzaInPalifico', 'calzaTwoSeats'] as const;
export type CallFault = (typeof CALL_FAULTS)[number];

/** A round that has ended. Everything in it is public. */
export interface Showdown {
  readonly round: number;
  readonly palificoRound: boolean;
  readonly bids: readonly PlacedBid[];
  readonly call: Call;
  readonly caller: Seat;
  /** Empty for a seat that was out, or whose dice are under a real cup. */
  readonly hands: readonly Hand[];
  readonly count: number;
  /** Null after a right calza. */
  readonly loser: Seat | null;
}

/** Why a call may not be made now, or null if it may. */
export function refuseCall(round: Round, call: Call): CallFault | null {
  if (call === 'calza') {
    if (!round.rules.calza) return 'calzaOff';
    if (round.palificoRound) return 'calzaInPalifico';
    if (seatsInPlay(round).length <= 2) return 'calzaTwoSeats';
  }
  return standingBid(round) ? null : 'noBid';
}

export function calledBid(round: Pick<Round, 'bids'>): PlacedBid {
  const bid = standingBid(round);
  if (!bid) throw new Error('A call needs a standing bid');
  return bid;
}

/** How much of the count was under real cups, and so is in no hand. */
export function reportedCount(rules: Rules, showdown: Showdown): number {
  const wild = onesAreWild({ rules, palificoRound: showdown.palificoRound });
  return showdown.count - countMatching(showdown.hands.flat(), calledBid(showdown).face, wild);
}

export function loserOf(bid: PlacedBid, call: Call, caller: Seat, count: number): Seat | null {
  if (call === 'calza') return count === bid.quantity ? null : caller;
  return count >= bid.quantity ? caller : bid.seat;
}
