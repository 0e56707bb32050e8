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

const locale = 'de-DE';

export const say: Phrasebook = {
  name: nameWord,
  bid: bidWords,
  faces: facesWord,
  hand: handWords,
  calls: CALL_WORDS,
  rules: rulesWords,
  // German has three voices. The default table takes one each, and pitch and rate make the rest.
  voices: {
    fox: { name: 'Hans', locale },
    crow: { name: 'Vicki', locale, pitch: -15, rate: 12 },
    owl: { name: 'Marlene', locale, rate: -5 },
    badger: { name: 'Hans', locale, pitch: -22, rate: -8 },
    rabbit: { name: 'Vicki', locale, pitch: 28, rate: 4 },
    tiger: { name: 'Marlene', locale, pitch: -22, rate: -14 },
    magpie: { name: 'Marlene', locale, pitch: 22, rate: 16 },
    otter: { name: 'Hans', locale, pitch: 20, rate: -16 },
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
