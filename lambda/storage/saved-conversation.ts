import * as v from 'valibot';
import type { Act } from '../dialogue/acts';
import { DOUBTS, PLAIN_QUESTIONS, SET_UP, type Question } from '../dialogue/questions';
import { FATES, type Conversation } from '../dialogue/state';
import { bid, colour, count, face, flag, level, mode, move, seat, settings } from './fields';
import type { Schema } from './fields';
import { delivery } from './saved-player';

const setUp = v.object({ ask: v.picklist(SET_UP), settings });
const otherwise = v.optional(v.lazy(() => question));

const question: Schema<Question> = v.variant('ask', [
  v.object({ ask: v.picklist(PLAIN_QUESTIONS) }),
  v.object({ ask: v.literal('face'), quantity: count, offers: v.array(bid) }),
  v.object({ ask: v.literal('quantity'), face, offer: v.nullable(bid) }),
  v.object({ ask: v.literal('split'), quantity: count, bid }),
  v.object({ ask: v.literal('confirmMove'), move, doubt: v.picklist(DOUBTS) }),
  v.object({ ask: v.literal('replace'), seat, bid, otherwise }),
  v.object({ ask: v.literal('confirmCount'), count, corrects: flag, otherwise }),
  setUp,
  v.object({ ask: v.picklist(['dudo', 'settings']), settings }),
  v.object({ ask: v.literal('newParty'), settings, next: v.nullable(v.picklist(SET_UP)) }),
  v.object({
    ask: v.picklist(['newGame', 'restart']),
    settings,
    mode,
    stage: v.optional(count),
    loses: flag,
  }),
  v.object({ ask: v.literal('delivery'), delivery }),
  v.object({ ask: v.literal('tryLevel'), level }),
  v.object({ ask: v.literal('tourTable'), table: count }),
  v.object({ ask: v.literal('leave'), name: colour }),
]);

// Saved acts decide no move, and are tried before they are said again, so they need no schema.
const act = v.custom<Act>((read) => v.is(v.looseObject({ act: v.string() }), read));

export const CONVERSATION: Schema<Conversation> = v.object({
  reply: v.object({ acts: v.array(act), question }),
  setUp: v.nullable(setUp),
  heardAt: v.number(),
  misses: count,
  lastSaid: v.picklist(FATES),
  playedAt: v.number(),
  wasRelative: flag,
});
