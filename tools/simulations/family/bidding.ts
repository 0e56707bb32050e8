import { isPerson, type Match } from '../../../lambda/match/match';
import { lowestRaises, refuseBid } from '../../../lambda/rules/bids';
import { pick } from '../../../lambda/rules/random';
import { diceInPlay, sameBid, standingBid, type Bid, type Seat } from '../../../lambda/rules/round';
import { refuseCall } from '../../../lambda/rules/showdown';
import { tableIn, type Truth } from './deeds';
import { chance, getAcross, inWords, mishap, type Family } from './family';

/** A bid that came out wrong, and has yet to be put right. */
export interface Slip {
  readonly seat: Seat;
  readonly said: Bid;
  readonly meant: Bid;
}

/** Takes in the bots' moves, which the family hears from the host. */
export function withBots({ room }: Family, truth: Truth): Truth {
  const match = tableIn(room.state());
  return { ...truth, match, bids: match.game.bids, call: match.call };
}

function modestBids({ game }: Match): Bid[] {
  return lowestRaises(game)
    .flatMap((bid) => [bid, { ...bid, quantity: bid.quantity + 1 }])
    .filter((bid) => !refuseBid(game, bid));
}

export async function bid(family: Family, truth: Truth, said: Bid): Promise<Truth> {
  const seat = tableIn(family.room.state()).game.turn;
  const told = await getAcross(family, truth, {
    deed: { does: 'bid', seat, bid: said },
    words: () => inWords(family, chance(family, 0.15) ? 'namedBid' : 'bid', { ...said, seat }),
    again: () => inWords(family, chance(family, 0.6) ? 'bidAgain' : 'bid', said),
  });
  return withBots(family, told);
}

async function call(family: Family, truth: Truth): Promise<Truth> {
  const call = !refuseCall(truth.match.game, 'calza') && chance(family, 0.3) ? 'calza' : 'liar';
  const words = (): string => family.labels.calls[call][1];
  return withBots(family, await getAcross(family, truth, { deed: { does: 'call', call }, words }));
}

/** A bid is heard as a call, and said again. */
async function bidThroughCall(family: Family, truth: Truth, meant: Bid): Promise<Truth> {
  const deed = { does: 'bid', seat: truth.match.game.turn, bid: meant } as const;
  family.tally.slips++;
  family.room.note(`${meant.quantity}x${meant.face} is heard as a call`);
  const words = (): string => inWords(family, 'bidAgain', meant);
  return withBots(family, await getAcross(family, await call(family, truth), { deed, words }));
}

async function mend(family: Family, truth: Truth, { seat, said, meant }: Slip): Promise<Truth> {
  const { match, bids } = truth;
  const lastBidder = bids.findLast((made) => isPerson(match, made.seat))?.seat;
  const called = truth.call !== null && isPerson(match, match.game.turn);
  if (lastBidder === seat && !called && chance(family, 0.25)) {
    const words = (): string => inWords(family, 'undo');
    const undone = await getAcross(family, truth, { deed: { does: 'takeBack', seat }, words });
    return bid(family, withBots(family, undone), meant);
  }
  // Once somebody else has bid, "I said" would be theirs.
  const way = lastBidder !== seat || chance(family, 0.1) ? 'namedBidAgain' : 'bidAgain';
  const again = (): string => inWords(family, way, { ...meant, seat });
  const byFace = way === 'bidAgain' && said.quantity === meant.quantity && chance(family, 0.5);
  const words = byFace ? () => inWords(family, 'newFace', meant) : again;
  const deed = { does: 'replace', seat, bid: meant } as const;
  return withBots(family, await getAcross(family, truth, { deed, words, again }));
}

/** Plays up to a call. A slip in the bid that was called may go unnoticed until after the count. */
export async function bidUntilCalled(
  family: Family,
  dealt: Truth,
): Promise<{ readonly truth: Truth; readonly slip?: Slip }> {
  let truth = dealt;
  let slip: Slip | undefined;
  const slipped = new Set<Seat>();
  while (!truth.call) {
    const { match } = truth;
    const { turn: seat } = match.game;
    const bids = modestBids(match);
    const boldness = (standingBid(match.game)?.quantity ?? 0) / diceInPlay(match.game);
    const overdue = slip;
    if (bids.length === 0 || chance(family, 1.5 * boldness)) truth = await call(family, truth);
    else if (boldness > 0 && !slip && !slipped.has(seat) && mishap(family, 0.03)) {
      slipped.add(seat);
      truth = await bidThroughCall(family, truth, pick(bids, family.random));
    } else {
      const [meant, said] = [pick(bids, family.random), pick(bids, family.random)];
      if (!slip && !slipped.has(seat) && !sameBid(said, meant) && mishap(family, 0.12)) {
        slip = { seat, said, meant };
        slipped.add(seat);
        family.tally.slips++;
        family.room.note(`a slip for ${meant.quantity}x${meant.face}`);
      }
      truth = await bid(family, truth, slip && !overdue ? said : meant);
    }
    if (!slip) continue;
    const standing = standingBid(truth);
    const isCalled = truth.call && standing?.seat === slip.seat;
    if (isCalled && match.voided === null && chance(family, 0.5)) return { truth, slip };
    const nextIsOwn = !truth.call && truth.match.game.turn === slip.seat;
    if (overdue || truth.call || nextIsOwn || chance(family, 0.6)) {
      truth = await mend(family, truth, slip);
      slip = undefined;
    }
  }
  return { truth };
}
