import type { Grammar } from '../../hearing/old/grammar';
import { createHearing } from '../../hearing/old/hear';
import { BID_LISTS, BIDS } from './bids';
import { CALL_LISTS, CALLS } from './calls';
import { CHATTER } from './chatter';
import { COUNT_LISTS, PARTS_OF_MOVES } from './counts';
import { CUES } from './cues';
import { LISTS } from './lists';
import { QUESTION_LISTS, QUESTIONS } from './questions';
import { CHAT, INTERRUPTIONS, LIGHT_REQUESTS, REQUEST_LISTS, REQUESTS } from './requests';
import { SETTING_LISTS, SETTINGS } from './settings';
import { joinNumbers, spell } from './spelling';

/** German strews these through any sentence. They stand here as `spell` gives them. */
const PARTICLES = `mal doch jetzt einfach halt eben wohl dann bitte ja denn eigentlich wirklich echt
  ganz schon nun gerade grad auch so hier da noch`;

export const grammar: Grammar = {
  spell,
  joinNumbers,
  skippable: PARTICLES.split(/\s+/),
  lists: {
    ...LISTS,
    ...BID_LISTS,
    ...COUNT_LISTS,
    ...CALL_LISTS,
    ...SETTING_LISTS,
    ...REQUEST_LISTS,
    ...QUESTION_LISTS,
  },
  moves: [...BIDS, ...CALLS],
  requests: [...REQUESTS, ...SETTINGS, ...PARTS_OF_MOVES, ...LIGHT_REQUESTS],
  keywords: [...QUESTIONS, ...INTERRUPTIONS, CHAT],
  chatter: CHATTER,
  cues: CUES,
};

export const hear = createHearing(grammar);
