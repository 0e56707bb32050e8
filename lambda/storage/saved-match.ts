import * as v from 'valibot';
import { LEVELS } from '../bots/levels';
import { uncounted } from '../match/counts';
import { isPerson, type Match } from '../match/match';
import { isOver, modeOf } from '../match/modes';
import { positionFault } from '../rules/position';
import type { PlacedBid } from '../rules/round';
import { MAX_DICE, MAX_SEATS, MIN_SEATS } from '../rules/rule-sets';
import type { Showdown } from '../rules/showdown';
import {
  bid,
  call,
  count,
  face,
  flag,
  mode,
  name,
  rules,
  seat,
  whole,
  type Schema,
} from '../dialogue/fields';

/** Bids are saved as "1:3x4 2:3x5" (seat, quantity, face), since a round can hold 180. */
function packBids(bids: readonly PlacedBid[]): string {
  return bids.map(({ seat, quantity, face }) => `${seat}:${quantity}x${face}`).join(' ');
}

const bids: Schema<PlacedBid[]> = v.pipe(
  v.string(),
  v.regex(/^(\d:\d+x\d( |$))*$/),
  v.transform((text): unknown =>
    [...text.matchAll(/(\d):(\d+)x(\d)/g)].map(([, seat, quantity, face]) => ({
      seat: Number(seat),
      quantity: Number(quantity),
      face: Number(face),
    })),
  ),
  v.array(v.object({ seat, ...bid.entries })),
);

/** Hands are saved as "12446,,235". */
function packHands(hands: Match['cups']): string {
  return hands.map((hand) => hand.join('')).join();
}

const hands: Schema<Match['cups']> = v.pipe(
  v.string(),
  v.transform((text): unknown => text.split(',').map((hand) => [...hand].map(Number))),
  v.array(v.pipe(v.array(face), v.maxLength(MAX_DICE))),
);

function packShowdown(showdown: Showdown): unknown[] {
  const { round, palificoRound, bids, call, caller, hands, count, loser } = showdown;
  return [
    round,
    Number(palificoRound),
    packBids(bids),
    call,
    caller,
    packHands(hands),
    count,
    loser,
  ];
}

const showdown: Schema<Showdown> = v.pipe(
  v.tuple([whole(1), whole(0, 1), bids, call, seat, hands, count, v.nullable(seat)]),
  v.transform(([round, palifico, bids, call, caller, hands, count, loser]) => {
    return { round, palificoRound: palifico === 1, bids, call, caller, hands, count, loser };
  }),
);

export function packMatch(match: Match): object {
  return {
    ...match,
    game: { ...match.game, bids: packBids(match.game.bids) },
    cups: packHands(match.cups),
    rounds: match.rounds.map(packShowdown),
    previous: match.previous ? packMatch(match.previous) : undefined,
  };
}

/** Whether the parts of a saved match agree, so that play can go on from it. */
function isConsistent(match: Match): boolean {
  const { names, game, cups, call, rounds } = match;
  const { realCups, hasStage } = modeOf(match);
  const over = isOver(match);
  const isHidden = (seat: number): boolean => !over && !(realCups && isPerson(match, seat));
  const perSeat = [game.dice, cups, match.beforeShowdown?.dice ?? names];
  return (
    [...perSeat, ...rounds.map(({ hands }) => hands)].every((all) => all.length === names.length) &&
    (names[0] === 'you') !== realCups &&
    cups.every((hand, seat) => hand.length === (isHidden(seat) ? game.dice[seat] : 0)) &&
    rounds.every(({ bids }) => bids.length > 0) &&
    hasStage?.(match.stage) !== false &&
    (!match.counts || (call !== null && uncounted(match).length > 0)) &&
    match.justEnded <= rounds.length &&
    positionFault(game, game.turn) === null &&
    (call ? realCups && game.bids.length > 0 : over || isPerson(match, game.turn))
  );
}

const seats = v.array(seat);
const counts = v.nullable(v.array(v.object({ seat, count })));
const dice = v.array(whole(0, MAX_DICE));

const anyMatch: Schema<Match> = v.object({
  mode,
  stage: count,
  names: v.pipe(v.array(name), v.minLength(MIN_SEATS), v.maxLength(MAX_SEATS)),
  level: v.union([v.picklist(LEVELS), v.pipe(v.number(), v.minValue(0), v.maxValue(1))]),
  fitted: flag,
  game: v.object({
    rules,
    round: whole(1),
    palificoRound: flag,
    dice,
    bids,
    turn: seat,
    hadPalifico: seats,
  }),
  cups: hands,
  seed: v.string(),
  deals: count,
  call: v.nullable(call),
  counts,
  recount: flag,
  rounds: v.array(showdown),
  justEnded: count,
  beforeShowdown: v.nullable(v.object({ dice, hadPalifico: seats, counts })),
  previous: v.nullish(
    v.lazy(() => MATCH),
    null,
  ),
  begun: flag,
  tookBack: seats,
  mustBid: flag,
  voided: v.nullable(count),
});

export const MATCH: Schema<Match> = v.pipe(anyMatch, v.check(isConsistent));
