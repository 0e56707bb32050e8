import type { Command } from '../../../dialogue/commands';
import type { Grammar } from '../../hearing/old/grammar';
import { createHearing } from '../../hearing/old/hear';
import { BID_LISTS, BIDS } from './bids';
import { CALL_LISTS, CALLS } from './calls';
import { CHATTER } from './chatter';
import { COUNT_LISTS, PARTS_OF_MOVES } from './counts';
import { CUES } from './cues';
import { LISTS } from './lists';
import { QUESTION_GISTS, QUESTION_LISTS, QUESTIONS } from './questions';
import { CHAT, INTERRUPTIONS, LIGHT_REQUESTS, REQUEST_LISTS, REQUESTS } from './requests';
import { SETTING_LISTS, SETTINGS } from './settings';
import { joinNumbers, keepStress, spell } from './spelling';

export const grammar: Grammar = {
  spell,
  joinNumbers,
  skippable: `yo ya ahora ahorita entonces mejor igual realmente claramente totalmente
    simplemente directamente definitivamente obviamente rotundamente nomas porfa`.split(/\s+/),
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
  keywords: [...QUESTIONS, ...INTERRUPTIONS, ...QUESTION_GISTS, CHAT],
  chatter: CHATTER,
  cues: CUES,
};

const hearUnstressed = createHearing(grammar);

export function hear(utterance: string): Command {
  return hearUnstressed(keepStress(utterance));
}
