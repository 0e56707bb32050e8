import * as v from 'valibot';
import { countMatching, FACES } from '../lambda/rules/dice';
import { CALLS, onesAreWild, type View } from '../lambda/rules/round';
import { MAX_DICE, MAX_SEATS, RULE_SETS, type Rules } from '../lambda/rules/rule-sets';
import { calledBid, loserOf, refuseCall, type Showdown } from '../lambda/rules/showdown';
import { whyImpossible } from './impossible';

/** One line of `liars-dice bot`, checked: a table at which seat 0 can move. */
export interface BotTable {
  readonly view: View;
  readonly names: readonly string[];
  readonly showdowns: readonly Showdown[];
}

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const SEAT = whole(0, MAX_SEATS - 1);
const ROUND = whole(1, Number.MAX_SAFE_INTEGER);
const QUANTITY = whole(0, MAX_SEATS * MAX_DICE);
const FLAG = v.optional(v.boolean(), false);
const HAND = v.pipe(v.array(v.picklist(FACES)), v.maxLength(MAX_DICE));
const BIDS = v.array(v.object({ seat: SEAT, quantity: QUANTITY, face: v.picklist(FACES) }));

const SHOWDOWN = v.object({
  round: ROUND,
  palificoRound: FLAG,
  bids: BIDS,
  call: v.picklist(CALLS),
  caller: SEAT,
  hands: v.array(HAND),
  count: QUANTITY,
  loser: v.nullable(SEAT),
});

const TABLE = v.object({
  rules: v.object({
    set: v.picklist(RULE_SETS),
    palifico: FLAG,
    calza: FLAG,
    dice: v.optional(whole(1, MAX_DICE), MAX_DICE),
  }),
  round: v.optional(ROUND, 1),
  palificoRound: FLAG,
  turn: v.nullish(SEAT),
  seats: v.array(v.object({ name: v.string(), dice: whole(0, MAX_DICE) })),
  hand: HAND,
  bids: BIDS,
  showdowns: v.optional(v.array(SHOWDOWN), []),
  winner: v.nullish(SEAT),
});

/**
 * Whether a showdown can be replayed from its hands. One that cannot, such as a round played
 * with a real cup, teaches nothing but does not stop the bot from moving.
 */
function isReplayable(showdown: Showdown, rules: Rules, seats: number): boolean {
  const { hands, call, caller, count } = showdown;
  const round = { ...showdown, rules, dice: hands.map((hand) => hand.length) };
  if (hands.length !== seats || whyImpossible(round, caller, hands) || refuseCall(round, call))
    return false;
  const bid = calledBid(round);
  return (
    count === countMatching(hands.flat(), bid.face, onesAreWild(round)) &&
    showdown.loser === loserOf(bid, call, caller, count)
  );
}

/** The table on a line, or why there is none. */
export function parseTable(line: string): BotTable | { readonly error: string } {
  if (line.trim() === '') return { error: 'the line is blank' };
  let json: unknown;
  try {
    json = JSON.parse(line.trim());
  } catch {
    return { error: 'the line is not JSON' };
  }
  const parsed = v.safeParse(TABLE, json, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return { error: `${v.getDotPath(issue) ?? 'table'}: ${issue.message.slice(0, 200)}` };
  }
  const { rules, round, palificoRound, turn, seats, hand, bids, showdowns, winner } = parsed.output;
  if (typeof winner === 'number') return { error: 'the game is over' };
  if (turn) return { error: "it is not seat 0's turn" };
  const dice = seats.map((seat) => seat.dice);
  const view = { rules, round, palificoRound, dice, bids, seat: 0, hand: hand.toSorted() };
  const error = whyImpossible(view, 0, [hand]);
  if (error) return { error };
  return {
    view,
    names: seats.map((seat) => seat.name),
    showdowns: showdowns.filter((showdown) => isReplayable(showdown, rules, seats.length)),
  };
}
