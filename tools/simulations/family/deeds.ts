import { isDeepStrictEqual as same } from 'node:util';
import { sum } from '../../trials/figures';
import { matchOf, type State } from '../../../lambda/dialogue/state';
import { isPerson, type Match } from '../../../lambda/match/match';
import type { Evening } from '../../../lambda/player/evening';
import { liftCups, winnerOf } from '../../../lambda/rules/game';
import { seatsInPlay } from '../../../lambda/rules/round';
import type { Bid, Call, PlacedBid, Seat } from '../../../lambda/rules/round';

/** What a person means by their words. */
export type Deed =
  | { readonly does: 'bid' | 'replace'; readonly seat: Seat; readonly bid: Bid }
  | { readonly does: 'call'; readonly call: Call }
  | { readonly does: 'takeBack' | 'strike'; readonly seat: Seat }
  | { readonly does: 'void' | 'recount' }
  /** `not` is the colour that the host wrongly put the number down to. */
  | { readonly does: 'cup'; readonly seat: Seat; readonly count: number; readonly not?: Seat }
  | { readonly does: 'total'; readonly count: number };

/** The round as the family knows it to have been told, slips and all. */
export interface Truth {
  /** The match when the round was dealt, or when it was called. */
  readonly match: Match;
  readonly wins: Evening['wins'];
  readonly bids: readonly PlacedBid[];
  readonly call: Call | null;
  readonly cups: ReadonlyMap<Seat, number>;
  readonly total: number | null;
}

export function tableIn(state: State): Match {
  const match = matchOf(state, 'real');
  if (!match) throw new Error("The family's game is gone");
  return match;
}

export function peopleAt(match: Match): Seat[] {
  return seatsInPlay(match.game).filter((seat) => isPerson(match, seat));
}

export function after(truth: Truth, deed: Deed): Truth {
  const before = (seat: Seat): PlacedBid[] =>
    truth.bids.slice(
      0,
      truth.bids.findLastIndex((bid) => bid.seat === seat),
    );
  const uncounted = { ...truth, cups: new Map(), total: null };
  switch (deed.does) {
    case 'bid':
      return { ...truth, call: null, bids: [...truth.bids, { seat: deed.seat, ...deed.bid }] };
    case 'replace':
      return {
        ...truth,
        call: null,
        bids: [...before(deed.seat), { seat: deed.seat, ...deed.bid }],
      };
    case 'takeBack':
      return { ...truth, call: null, bids: before(deed.seat) };
    case 'call':
      return { ...truth, call: deed.call };
    case 'void':
      return { ...uncounted, call: null, bids: [] };
    case 'recount':
      return uncounted;
    case 'strike':
      return {
        ...uncounted,
        cups: new Map([...truth.cups].filter(([seat]) => seat !== deed.seat)),
      };
    case 'total':
      return { ...uncounted, total: deed.count };
    case 'cup': {
      const others = [...truth.cups].filter(([seat]) => seat !== deed.not && seat !== deed.seat);
      const cups = new Map([...others, [deed.seat, deed.count]]);
      const whole = cups.size === peopleAt(truth.match).length;
      return { ...truth, cups, total: whole ? sum(cups.values()) : null };
    }
  }
}

function verdictFault(state: State, truth: Truth, call: Call, total: number): string | null {
  const { match, wins, bids } = truth;
  const table = tableIn(state);
  const due = liftCups({ ...match.game, bids }, call, match.cups, total);
  const held = ({ dice }: Match['game']): unknown => peopleAt(match).map((seat) => dice[seat]);
  if (!same(held(table.game), held(due.game)) || table.rounds.at(-1)?.loser !== due.showdown.loser)
    return 'wrong die';
  if (!same(table.rounds.at(-1), due.showdown)) return 'wrong count';
  const winner = table.names[winnerOf(table.game) ?? -1];
  const tally = winner ? { ...wins, [winner]: (wins[winner] ?? 0) + 1 } : wins;
  return same(state.player.evening.wins, tally) ? null : 'wrong tally';
}

/** How the saved table differs from the truth, if it does. The bots may have moved since. */
export function faultIn(state: State, truth: Truth): string | null {
  const { match, bids, call, cups, total } = truth;
  if (call && total !== null) return verdictFault(state, truth, call, total);
  const table = tableIn(state);
  if (!same(table.game.dice, match.game.dice)) return 'wrong die';
  const since = table.game.bids.slice(bids.length).map(({ seat }) => seat);
  const movers = table.call && !call ? [...since, table.game.turn] : since;
  const standing = same(table.game.bids.slice(0, bids.length), bids);
  if (!standing || movers.some((seat) => isPerson(table, seat)) || (call && call !== table.call))
    return 'wrong move';
  const ledger = new Map(table.counts?.map(({ seat, count }) => [seat, count]));
  return same(ledger, cups) ? null : 'wrong cup';
}
