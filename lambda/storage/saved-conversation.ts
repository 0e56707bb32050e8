import * as v from 'valibot';
import { DOUBTS, PLAIN_QUESTIONS, type Act, type Question } from '../dialogue/acts';
import type { Conversation } from '../dialogue/state';
import { bid, count, face, flag, level, move, settings, type Schema } from './fields';

const question: Schema<Question> = v.variant('ask', [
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

// Saved acts decide no move, and are tried before they are said again, so they need no schema.
const act = v.custom<Act>((read) => v.is(v.looseObject({ act: v.string() }), read));

export const CONVERSATION: Schema<Conversation> = v.object({
  reply: v.object({ acts: v.array(act), question }),
  setUp: v.nullable(v.picklist(['people', 'bots'])),
  heardAt: v.number(),
  misses: count,
  tried: flag,
  linesSpoken: v.record(v.string(), count),
});
