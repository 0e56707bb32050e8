// The shapes that saved values must have, for the record and for whatever a question carries.
import * as v from 'valibot';
import { CHARACTERS } from '../bots/cast';
import { LEVEL_CHOICES } from '../match/match';
import type { Settings } from '../match/modes/mode';
import { COLOURS, MODE_NAMES, NAMES } from '../match/names';
import type { Moment } from '../player/moments';
import { MAX_PACE, SPEECH_STYLES } from '../player/settings';
import { FACES } from '../rules/dice';
import { CALLS } from '../rules/round';
import { MAX_DICE, MAX_SEATS, RULE_SETS } from '../rules/rule-sets';

export type Schema<T> = v.GenericSchema<unknown, T>;

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const count = whole(0);
export const flag = v.boolean();
export const seat = whole(0, MAX_SEATS - 1);
export const face = v.picklist(FACES);
export const level = v.picklist(LEVEL_CHOICES);
export const character = v.picklist(CHARACTERS);
export const colour = v.picklist(COLOURS);
export const name = v.picklist(NAMES);
export const mode = v.picklist(MODE_NAMES);
export const call = v.picklist(CALLS);
export const set = v.picklist(RULE_SETS);
export const bid = v.object({ quantity: count, face });
export const move = v.variant('move', [
  v.object({ move: v.literal('bid'), ...bid.entries }),
  v.object({ move: call }),
]);
export const moment: Schema<Moment> = v.object({
  set,
  round: count,
  over: v.nullable(bid),
  move,
  better: v.nullable(move),
  merit: v.number(),
  cost: v.number(),
  seen: v.optional(v.object({ hand: v.array(face), dice: count, palificoRound: flag })),
});
export const rules = v.object({ set, palifico: flag, calza: flag, dice: whole(1, MAX_DICE) });

const cast = v.pipe(v.array(character), v.maxLength(MAX_SEATS - 1));

export const settings: Schema<Settings> = v.object({
  rules,
  level,
  opponents: v.pipe(cast, v.nonEmpty()),
  chosen: flag,
  party: v.object({ people: v.pipe(v.array(colour), v.nonEmpty()), bots: cast, rules, level }),
});

export const delivery = v.object({
  style: v.picklist(SPEECH_STYLES),
  pace: whole(-MAX_PACE, MAX_PACE),
  sounds: flag,
  whisper: flag,
});
