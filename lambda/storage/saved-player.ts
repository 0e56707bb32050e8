import * as v from 'valibot';
import { STAGES } from '../match/modes/tour';
import { OUTCOMES } from '../player/acquaintance';
import { HABITS } from '../player/habits';
import type { Player } from '../player/player';
import { ENDINGS } from '../player/review';
import { FULL_MARKS } from '../player/scores';
import {
  character,
  count,
  delivery,
  flag,
  mode,
  moment,
  name,
  face,
  seat,
  settings,
  whole,
} from '../dialogue/fields';
import type { Schema } from '../dialogue/fields';

const score = v.object({ played: count, won: count });
const tells = v.record(character, v.object({ heard: count, bluffs: count }));
const extremes = { best: v.nullable(moment), worst: v.nullable(moment) };
const dailyScore = v.nullable(whole(0, FULL_MARKS));
const stage = whole(0, STAGES);
const course = v.object({
  outcome: v.picklist(ENDINGS),
  chosen: count,
  meanCost: v.number(),
  fatal: v.nullable(moment),
  hinted: count,
  lostOnHints: count,
});
const tally = v.array(v.tuple([count, count]));

const results = {
  career: v.object({
    ...score.entries,
    streak: whole(Number.MIN_SAFE_INTEGER),
    bestStreak: count,
    against: v.record(character, score),
  }),
  rating: v.nullable(
    v.object({
      points: count,
      deviation: v.number(),
      games: count,
      peak: count,
      past: v.array(count),
    }),
  ),
  tour: v.object({
    won: stage,
    reached: stage,
    feats: v.array(stage),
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
      moment: v.nullable(moment),
      scores: v.record(v.pipe(v.string(), v.regex(/^-?\d+$/)), dailyScore),
      streak: count,
      rested: v.nullable(count),
    }),
  ),
  evening: v.object({ wins: v.record(name, count), lastGameAt: v.number() }),
  review: v.nullable(
    v.object({
      ...extremes,
      lost: v.object({ calling: count, bidding: count }),
      course: v.optional(course),
    }),
  ),
  habits: v.object({ games: count, latest: v.array(tally), undated: v.nullable(tally) }),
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
  coaching: v.object({
    named: v.record(
      v.picklist(HABITS),
      v.object({ at: count, quoted: v.nullable(v.object({ times: count, of: count })) }),
    ),
    resting: v.record(v.string(), count),
  }),
  reads: v.record(name, v.array(v.number())),
  tells,
  answers: v.object({
    given: v.record(character, count),
    thisRound: v.record(mode, v.array(v.object({ seat, face, slipped: flag }))),
    slips: tells,
  }),
  linesHeard: v.array(v.string()),
  club: v.nullish(
    v.object({
      club: v.string(),
      member: v.string(),
      posted: v.array(count),
      since: v.optional(count, 0),
      week: v.number(),
    }),
    null,
  ),
  notes: v.record(
    mode,
    v.object({
      ...extremes,
      hints: v.array(v.string()),
      onTells: v.optional(v.array(v.string()), []),
      judged: count,
      slips: v.array(count),
      tookBack: flag,
    }),
  ),
  ...results,
  earlier: v.nullable(v.object({ mode, results: v.partial(v.object(results)) })),
};
