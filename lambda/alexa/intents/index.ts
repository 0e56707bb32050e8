import { ADVICE_INTENTS } from './advice';
import { BID_INTENTS } from './bids';
import { CALL_INTENTS } from './calls';
import type { Intent } from './intent';
import { QUESTION_INTENTS } from './questions';
import { SESSION_INTENTS } from './session';
import { SETTING_INTENTS } from './settings';

/** The one table of intents. Where words fit two equally well, the simulator takes the first. */
export const INTENTS: readonly Intent[] = [
  ...BID_INTENTS,
  ...CALL_INTENTS,
  ...QUESTION_INTENTS,
  ...ADVICE_INTENTS,
  ...SETTING_INTENTS,
  ...SESSION_INTENTS,
];
