import type { Phrasebook } from '../../saying/phrasebook';
import { advice, help } from './advice';
import { answers } from './answers';
import { moments } from './moments';
import { rating } from './rating';
import { DEFINITIONS, NOTES, REFUSALS, TROUBLES } from './fixed-lines';
import { daily } from './daily';
import { family } from './family';
import { house } from './house';
import { talk } from './talk';
import { tour } from './tour';
import { questions, settings } from './questions';
import { showdown, table } from './table';
import { bidWords, CALL_WORDS, facesWord, handWords, nameWord, rulesWords } from './words';

export const say: Phrasebook = {
  name: nameWord,
  bid: bidWords,
  faces: facesWord,
  hand: handWords,
  calls: CALL_WORDS,
  rules: rulesWords,
  voices: {
    fox: { name: 'Brian', locale: 'en-GB' },
    crow: { name: 'Joey', locale: 'en-US' },
    owl: { name: 'Amy', locale: 'en-GB' },
    badger: { name: 'Russell', locale: 'en-AU' },
    rabbit: { name: 'Salli', locale: 'en-US' },
    tiger: { name: 'Raveena', locale: 'en-IN' },
    magpie: { name: 'Nicole', locale: 'en-AU' },
    otter: { name: 'Matthew', locale: 'en-US' },
  },
  notes: NOTES,
  refusals: REFUSALS,
  troubles: TROUBLES,
  definitions: DEFINITIONS,
  ...{ table, showdown, talk, answers, advice, help, questions, settings },
  coach: () => require('./coach').coach,
  ...{ moments, rating },
  ...{ tour, daily, family, house },
  club: () => require('./club').club,
};
