import { judge, type Judgement } from '../bots/advice';
import type { OpenMatch } from '../match/match';
import type { Hand } from '../rules/dice';
import { diceInPlay, standingBid, type Bid, type Move, type View } from '../rules/round';
import { DEFAULT_RULES, type Rules, type RuleSet } from '../rules/rule-sets';
import type { Showdown } from '../rules/showdown';

/** One of the player's moves, and all that they could know as they made it. */
export interface Decision {
  readonly view: View;
  readonly move: Move;
}

/** A decision once judged, cut down to what it takes to tell it. */
export interface Moment extends Judgement {
  readonly set: RuleSet;
  readonly round: number;
  readonly over: Bid | null;
  readonly move: Move;
  /** Missing from a move that was saved in format 1 or 2. */
  readonly seen?: { readonly hand: Hand; readonly dice: number; readonly palificoRound: boolean };
}

/** Seat 0's bids in a round so far. */
export function bidsDecided(view: View): Decision[] {
  return view.bids.flatMap(({ seat, quantity, face }, place) => {
    const move = { move: 'bid', quantity, face } as const;
    return seat === 0 ? { view: { ...view, bids: view.bids.slice(0, place) }, move } : [];
  });
}

/** Seat 0's moves in a round that has ended. */
export function decisionsIn(rules: Rules, showdown: Showdown): Decision[] {
  const { round, palificoRound, bids, hands, call, caller } = showdown;
  const dice = hands.map(({ length }) => length);
  const view = { rules, round, palificoRound, dice, bids, seat: 0, hand: hands[0] ?? [] };
  return [...bidsDecided(view), ...(caller === 0 ? [{ view, move: { move: call } }] : [])];
}

/** Seat 0's moves in all the rounds that have ended. */
export function decisionsAt({ game, rounds }: Pick<OpenMatch, 'game' | 'rounds'>): Decision[] {
  return rounds.flatMap((showdown) => decisionsIn(game.rules, showdown));
}

export function momentOf({ view, move }: Decision): Moment {
  const { rules, round, hand, palificoRound } = view;
  const standing = standingBid(view);
  const over = standing && { quantity: standing.quantity, face: standing.face };
  const seen = { hand, dice: diceInPlay(view), palificoRound };
  return { set: rules.set, round, over, move, seen, ...judge(view, move) };
}

/** Enough of the seat's view to work out the odds again. */
export function viewIn({ set, round, over, seen }: Moment): View | null {
  if (!seen) return null;
  const { hand, palificoRound } = seen;
  const [dice, bids] = [[hand.length, seen.dice - hand.length], over ? [{ ...over, seat: 1 }] : []];
  return { rules: { ...DEFAULT_RULES, set }, round, palificoRound, dice, bids, seat: 0, hand };
}

/** Judging loads the hard bot. */
export function momentsOf(table: Pick<OpenMatch, 'game' | 'rounds'>): Moment[] {
  return decisionsAt(table).map(momentOf);
}

/** The move that cost most, or null if none cost anything. */
export function costliest(moments: readonly Moment[]): Moment | null {
  return moments.reduce<Moment | null>(
    (worst, moment) => (moment.cost > (worst?.cost ?? 0) ? moment : worst),
    null,
  );
}
