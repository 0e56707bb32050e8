import * as v from 'valibot';
import { MODE_NAMES } from '../match/modes';
import { NAMES } from '../match/names';
import type { Player } from '../player/player';
import { MAX_PACE, SPEECH_STYLES } from '../player/settings';
import { bid, character, count, flag, move, set, settings, whole, type Schema } from './fields';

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
  }),
);
const review = v.object({ best: judged, worst: judged });

const results = {
  career: v.object({
    ...score.entries,
    streak: whole(Number.MIN_SAFE_INTEGER),
    bestStreak: count,
    against: v.record(character, score),
  }),
  review,
};

/** One schema for each part of the player, so that damage to one part spares the others. */
export const PLAYER: { readonly [Part in keyof Player]: Schema<Player[Part]> } = {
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
  reads: v.record(v.picklist(NAMES), v.array(v.number())),
  notes: v.record(
    v.picklist(MODE_NAMES),
    v.optional(v.object({ ...review.entries, hints: v.array(v.string()), judged: count })),
  ),
  ...results,
  earlier: v.nullable(v.partial(v.object(results))),
};
