import * as v from 'valibot';
import { TOUR } from '../match/modes/tour-tables';
import { OUTCOMES } from '../player/acquaintance';
import type { Player } from '../player/player';
import { FULL_MARKS } from '../player/scores';
import {
  bid,
  character,
  count,
  delivery,
  face,
  flag,
  mode,
  move,
  name,
  seat,
  set,
  settings,
  whole,
} from '../dialogue/fields';
import type { Schema } from '../dialogue/fields';

const score = v.object({ played: count, won: count });
const judged = v.nullable(
  v.object({
    set,
    round: count,
    over: v.nullable(bid),
    move,
    better: v.nullable(move),
    merit: v.number(),
    cost: v.number(),
    seen: v.optional(v.object({ hand: v.array(face), dice: count, palificoRound: flag })),
  }),
);
const tells = v.record(character, v.object({ heard: count, bluffs: count }));
const extremes = { best: judged, worst: judged };
const dailyScore = v.nullable(whole(0, FULL_MARKS));
const table = whole(0, TOUR.length);

const results = {
  career: v.object({
    ...score.entries,
    streak: whole(Number.MIN_SAFE_INTEGER),
    bestStreak: count,
    against: v.record(character, score),
  }),
  tour: v.object({
    won: table,
    reached: table,
    feats: v.array(table),
    losses: v.record(v.string(), count),
  }),
  daily: v.nullable(
    v.object({
      day: count,
      rounds: v.array(flag),
      dice: count,
      par: count,
      tookBack: flag,
      score: dailyScore,
      moment: judged,
      scores: v.record(v.pipe(v.string(), v.regex(/^-?\d+$/)), dailyScore),
      streak: count,
      rested: v.nullable(count),
    }),
  ),
  evening: v.object({ wins: v.record(name, count), lastGameAt: v.number() }),
  review: v.nullable(v.object({ ...extremes, lost: v.object({ calling: count, bidding: count }) })),
  habits: v.array(count),
  met: v.record(character, v.picklist(OUTCOMES)),
};

/** One schema for each part of the player, so that damage to one part spares the others. */
export const PLAYER: { readonly [Part in keyof Player]: Schema<Player[Part]> } = {
  settings,
  delivery,
  experience: v.object({
    welcomed: flag,
    games: count,
    tips: count,
    handRequests: count,
    knowsAces: flag,
    knowsTour: flag,
  }),
  reads: v.record(name, v.array(v.number())),
  tells,
  answers: v.object({
    given: v.record(character, count),
    thisRound: v.record(mode, v.array(v.object({ seat, face, slipped: flag }))),
    slips: tells,
  }),
  linesHeard: v.array(v.string()),
  notes: v.record(
    mode,
    v.object({
      ...extremes,
      hints: v.array(v.string()),
      judged: count,
      slips: v.array(count),
      tookBack: flag,
    }),
  ),
  ...results,
  earlier: v.nullable(v.object({ mode, results: v.partial(v.object(results)) })),
};
