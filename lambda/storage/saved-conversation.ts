import * as v from 'valibot';
import type { Act } from '../dialogue/acts';
import { count, flag, settings, type Schema } from '../dialogue/fields';
import { SAVED_QUESTION } from '../dialogue/questions';
import { SET_UP } from '../dialogue/settings/plan';
import { FATES, type Conversation } from '../dialogue/state';

// Saved acts decide no move, and are tried before they are said again, so they need no schema.
const act = v.custom<Act>((read) => v.is(v.looseObject({ act: v.string() }), read));

export const CONVERSATION: Schema<Conversation> = v.object({
  reply: v.object({ acts: v.array(act), question: SAVED_QUESTION }),
  setUp: v.nullable(v.object({ ask: v.picklist(SET_UP), settings })),
  heardAt: v.number(),
  heardBy: v.optional(v.array(v.string()), []),
  misses: count,
  lastSaid: v.picklist(FATES),
  playedAt: v.number(),
  wasRelative: flag,
});
