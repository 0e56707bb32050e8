import type { Match } from '../../match/match';
import { lowestOnFace, lowestRaise, refuseBid } from '../../rules/bids';
import { isFace } from '../../rules/dice';
import { diceInPlay, standingBid, type Bid, type Round } from '../../rules/round';
import type {
  BidCommand,
  FaceCommand,
  NumberCommand,
  OddFaceCommand,
  RelativeCommand,
} from '../commands';
import { tryBid } from './attempt';
import type { Doubt } from './acts';
import type { Question } from '../questions/question';
import type { State } from '../state';
import { ask, isRecent, notUnderstood, refuse, unplayed, type Situation, type Step } from '../step';

function isLegal(round: Round, bid: Bid): boolean {
  return refuseBid(round, bid) === null;
}

function askForRest(state: State, match: Match, question: Question): Step {
  return unplayed(lowestRaise(match.game) ? ask(state, question) : refuse(state, 'noRaiseLeft'));
}

/** The bids that may have been heard as one number: 45, 106, or 405 from "4:05". */
function splits(number: number): Bid[] {
  const face = number % 10;
  const front = Math.floor(number / 10);
  if (!isFace(face) || front < 1 || front > 300) return [];
  const quantities = front % 10 === 0 ? [front / 10, front] : [front];
  return quantities.map((quantity) => ({ quantity, face }));
}

/** "Make it five" may mean five of the same face, or fives. */
function readings(round: Round, number: number): Bid[] {
  const standing = standingBid(round);
  if (!standing || !isFace(number) || number === standing.face) return [];
  const more = { quantity: number, face: standing.face };
  return [more, lowestOnFace(round, number)].flatMap((bid) =>
    bid && isLegal(round, bid) ? [bid] : [],
  );
}

export function hearNumber(
  situation: Situation,
  match: Match,
  { number, phrasing, declared }: NumberCommand,
  doubt?: Doubt,
): Step {
  const { state, pending } = situation;
  const { game } = match;
  const possible = number >= 1 && number <= diceInPlay(game);
  const half = pending.ask === 'lowestOnFace' ? pending.bid : pending.ask === 'quantity' && pending;
  if (half && possible)
    return tryBid(situation, match, { quantity: number, face: half.face }, doubt);
  if (pending.ask === 'face' && isFace(number) && phrasing === 'bare') {
    // "Four", "Four what?", "Four" may only be the player repeating themselves.
    const echo = number === pending.quantity ? 'misheard' : doubt;
    return hearFace(situation, match, { do: 'face', face: number }, echo);
  }
  const standing = standingBid(game);
  // Over fours, "make it four" and "make it seven" can only be about the quantity.
  if (
    phrasing === 'makeIt' &&
    standing &&
    possible &&
    (number === standing.face || !isFace(number))
  ) {
    const bid = { quantity: number, face: standing.face };
    if (isLegal(game, bid)) return tryBid(situation, match, bid, doubt);
  }
  if (phrasing === 'ofThem' && standing && possible) {
    return tryBid(
      situation,
      match,
      { quantity: number, face: standing.face },
      declared ? doubt : 'misheard',
    );
  }
  const merged = splits(number);
  const split = merged.find((bid) => isLegal(game, bid));
  if (split && possible) {
    return askForRest(state, match, { ask: 'split', quantity: number, bid: split });
  }
  if (!possible) {
    const bid = split ?? merged.findLast(({ quantity }) => quantity <= diceInPlay(game));
    return bid ? tryBid(situation, match, bid, 'misheard') : notUnderstood(state);
  }
  const offers = phrasing === 'makeIt' ? readings(game, number) : [];
  const [only, other] = offers;
  if (only && !other) return tryBid(situation, match, only, 'misheard');
  return askForRest(state, match, { ask: 'face', quantity: number, offers });
}

export function hearFace(
  situation: Situation,
  match: Match,
  { face, lostQuantity }: FaceCommand,
  doubt?: Doubt,
): Step {
  const { state, pending } = situation;
  if ((pending.ask === 'face' || pending.ask === 'split') && !lostQuantity) {
    const offers = pending.ask === 'face' ? pending.offers : [pending.bid];
    const other = offers.find((bid) => bid.face === face && bid.quantity !== pending.quantity);
    if (other) return tryBid(situation, match, other, 'misheard');
    return tryBid(situation, match, { quantity: pending.quantity, face }, doubt);
  }
  const standing = standingBid(match.game);
  const lowest = lowestOnFace(match.game, face);
  // No quantity would do, and any bid's refusal says why.
  if (!lowest) return tryBid(situation, match, { quantity: standing?.quantity ?? 1, face });
  return askForRest(
    state,
    match,
    standing && !lostQuantity ? { ask: 'lowestOnFace', bid: lowest } : { ask: 'quantity', face },
  );
}

export function hearRelative(
  situation: Situation,
  match: Match,
  { more, quantity, face }: RelativeCommand,
  doubt?: Doubt,
): Step {
  const { state, pendingKind } = situation;
  const standing = standingBid(match.game);
  if (!standing) return unplayed(refuse(state, 'noBidToRaise'));
  const bid = { quantity: (quantity ?? standing.quantity) + more, face: face ?? standing.face };
  // "One more six" over three fours could be counted from either face, and after an offer, from that.
  const twoReadings = (more > 0 && bid.face !== standing.face) || pendingKind === 'clarification';
  // The reply to the same words may have been lost, and said again they would bid again.
  const { wasRelative } = state.conversation;
  const maybeTwice = situation.oneShot && wasRelative && isRecent(situation);
  return tryBid(
    situation,
    match,
    bid,
    doubt ?? (twoReadings || maybeTwice ? 'misheard' : undefined),
  );
}

export function hearOddFace(
  situation: Situation,
  match: Match,
  { soundsLike }: OddFaceCommand,
): Step {
  if (soundsLike && isLegal(match.game, soundsLike))
    return tryBid(situation, match, soundsLike, 'misheard');
  return unplayed(refuse(situation.state, 'noSuchFace'));
}

export function unmerged(round: Round, { quantity, soundsLike }: BidCommand): Bid | null {
  return soundsLike && quantity > diceInPlay(round) && isLegal(round, soundsLike)
    ? soundsLike
    : null;
}

export function hearRaise(situation: Situation, match: Match, lowest: boolean): Step {
  const bid = lowestRaise(match.game);
  if (lowest && bid) return tryBid(situation, match, bid, 'misheard');
  return askForRest(situation.state, match, { ask: 'raise' });
}
