import * as v from 'valibot';
import { CHARACTERS } from '../bots/cast';
import { LEVELS } from '../bots/levels';
import { ACTS, DOUBTS, PLAIN_QUESTIONS, type Act } from '../dialogue/acts';
import type { State, Table } from '../dialogue/state';
import { TABLE_KINDS } from '../dialogue/vocabulary';
import { NAMES } from '../match/names';
import { MAX_PACE, SPEECH_STYLES } from '../player/settings';
import { FACES } from '../rules/dice';
import { CALLS, type PlacedBid } from '../rules/round';
import { MAX_DICE, MAX_SEATS, MIN_SEATS, RULE_SETS } from '../rules/rule-sets';
import { isConsistent } from './consistency';

type Schema<T> = v.GenericSchema<unknown, T>;

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const count = whole(0);
const flag = v.boolean();
const seat = whole(0, MAX_SEATS - 1);
const seats = v.array(seat);
const face = v.picklist(FACES);
const level = v.picklist(LEVELS);
const call = v.picklist(CALLS);
const set = v.picklist(RULE_SETS);
const dice = v.array(whole(0, MAX_DICE));
const hands = v.array(v.array(face));
const cast = v.pipe(v.array(v.picklist(CHARACTERS)), v.maxLength(MAX_SEATS - 1));
const bid = v.object({ quantity: count, face });
const move = v.variant('move', [
  v.object({ move: v.literal('bid'), ...bid.entries }),
  v.object({ move: call }),
]);

/** Bids are saved as "1:3x4 2:3x5" (seat, quantity, face), since a round can hold 180. */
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

const rules = v.object({ set, palifico: flag, calza: flag, dice: whole(1, MAX_DICE) });
const round = { round: whole(1), palificoRound: flag, bids };
const showdown = v.object({ ...round, call, caller: seat, hands, count, loser: v.nullable(seat) });
const judged = v.nullable(
  v.object({
    set,
    round: count,
    over: v.nullable(bid),
    move,
    better: v.nullable(move),
    merit: v.number(),
    cost: v.number(),
  }),
);
const counts = v.array(count);

const anyTable: Schema<Table> = v.object({
  kind: v.picklist(TABLE_KINDS),
  names: v.pipe(v.array(v.picklist(NAMES)), v.minLength(MIN_SEATS), v.maxLength(MAX_SEATS)),
  level,
  game: v.object({ rules, ...round, dice, turn: seat, hadPalifico: seats }),
  cups: hands,
  seed: v.string(),
  deals: count,
  call: v.nullable(call),
  showdowns: v.array(showdown),
  lastRound: v.nullable(v.object({ showdown, dice, hadPalifico: seats })),
  begun: flag,
  tried: flag,
  tookBack: seats,
  mustBid: flag,
  voided: flag,
  linesSpoken: v.object({ bid: counts, call: counts, caught: counts, win: counts, out: counts }),
  review: v.object({ best: judged, worst: judged, latest: judged }),
  scored: flag,
});

const table = (...kinds: Table['kind'][]): Schema<Table | null> =>
  v.nullable(
    v.pipe(
      anyTable,
      v.check((read) => kinds.includes(read.kind) && isConsistent(read)),
    ),
  );

const settings = v.object({
  rules,
  level,
  opponents: v.pipe(cast, v.nonEmpty()),
  party: v.object({ people: whole(1, MAX_SEATS), bots: cast }),
});
const score = v.object({ played: count, won: count });

const question = v.variant('ask', [
  v.object({ ask: v.picklist(PLAIN_QUESTIONS) }),
  v.object({ ask: v.literal('face'), quantity: count, offers: v.array(bid) }),
  v.object({ ask: v.literal('quantity'), face, offer: v.nullable(bid) }),
  v.object({ ask: v.literal('split'), quantity: count, bid }),
  v.object({ ask: v.literal('confirmMove'), move, doubt: v.picklist(DOUBTS) }),
  v.object({ ask: v.literal('replace'), bid }),
  v.object({ ask: v.literal('confirmCount'), count, corrects: flag }),
  v.object({ ask: v.literal('newGame'), settings }),
  v.object({ ask: v.literal('tryLevel'), level }),
]);

// Saved acts are only ever spoken again, and never decide a move, so their kind is check enough.
const tagged = v.looseObject({ act: v.picklist(ACTS) });
const act = v.custom<Act>((read) => v.is(tagged, read));

/** One schema for each part of the state, so that damage to one part spares the others. */
export const PARTS: { readonly [Part in keyof State]: Schema<State[Part]> } = {
  settings,
  delivery: v.object({
    style: v.picklist(SPEECH_STYLES),
    pace: whole(-MAX_PACE, MAX_PACE),
    sounds: flag,
    whisper: flag,
  }),
  experience: v.object({
    welcomed: flag,
    games: count,
    tips: count,
    handRequests: count,
    knowsAces: flag,
  }),
  career: v.object({
    ...score.entries,
    streak: whole(Number.MIN_SAFE_INTEGER),
    bestStreak: count,
    against: v.record(v.picklist(CHARACTERS), score),
    review: v.object({ best: judged, worst: judged }),
  }),
  reads: v.record(v.picklist(NAMES), v.array(v.number())),
  own: table('own'),
  real: table('real'),
  lesson: table('basics', 'aces'),
  active: v.picklist(['own', 'real']),
  setUp: v.nullable(v.picklist(['people', 'bots'])),
  tableNumber: count,
  heardAt: v.number(),
  misses: count,
  reply: v.object({ acts: v.array(act), question }),
};

export const RECEIPTS = v.object({
  requests: v.array(v.string()),
  session: v.string(),
  origin: v.optional(v.string(), ''),
});
