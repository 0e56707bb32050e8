import type { Grammar } from '../../hearing/grammar';
import { createHearing } from '../../hearing/hear';
import { BID_LISTS, BIDS } from './bids';
import { CALL_LISTS, CALLS } from './calls';
import { CHATTER } from './chatter';
import { COUNT_LISTS, PARTS_OF_MOVES } from './counts';
import { CUES } from './cues';
import { GIST_LISTS, QUESTION_GISTS } from './gist';
import { INTENT_LISTS } from './intent';
import { LISTS } from './lists';
import { QUESTION_LISTS, QUESTIONS } from './questions';
import { CHAT, INTERRUPTIONS, LIGHT_REQUESTS, REQUEST_LISTS, REQUESTS } from './requests';
import { SETTING_LISTS, SETTINGS } from './settings';
import { joinNumbers, spell } from './spelling';

export const grammar: Grammar = {
  spell,
  joinNumbers,
  skippable:
    `just really please kindly actually definitely totally simply honestly seriously clearly
    obviously absolutely certainly surely now then quickly even like well`.split(/\s+/),
  lists: {
    ...LISTS,
    ...INTENT_LISTS,
    ...BID_LISTS,
    ...COUNT_LISTS,
    ...CALL_LISTS,
    ...SETTING_LISTS,
    ...REQUEST_LISTS,
    ...QUESTION_LISTS,
    ...GIST_LISTS,
    aside: CHATTER.aside,
    filler: CHATTER.filler,
  },
  moves: [...BIDS, ...CALLS],
  requests: [...REQUESTS, ...SETTINGS, ...PARTS_OF_MOVES, ...LIGHT_REQUESTS],
  keywords: [...QUESTIONS, ...INTERRUPTIONS, ...QUESTION_GISTS, CHAT],
  chatter: CHATTER,
  cues: CUES,
};

export const hear = createHearing(grammar);
