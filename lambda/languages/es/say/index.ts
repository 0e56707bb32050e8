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

/**
 * One Spanish serves both sides of the Atlantic: tú, ustedes and the simple past. No adjective
 * describes the player, whose gender is unknown.
 */
export const say: Phrasebook = {
  name: nameWord,
  bid: bidWords,
  faces: facesWord,
  hand: handWords,
  calls: CALL_WORDS,
  rules: rulesWords,
  // Only two of the voices are men's, so Zorro and Tejón share one, far apart in pitch and rate.
  voices: {
    fox: { name: 'Enrique', locale: 'es-ES', pitch: 8 },
    crow: { name: 'Miguel', locale: 'es-US', pitch: 15, rate: 10 },
    owl: { name: 'Conchita', locale: 'es-ES', pitch: -5 },
    badger: { name: 'Enrique', locale: 'es-ES', pitch: -25, rate: -12 },
    rabbit: { name: 'Lucia', locale: 'es-ES', pitch: 25, rate: 8 },
    tiger: { name: 'Lupe', locale: 'es-US', pitch: -18, rate: -6 },
    magpie: { name: 'Mia', locale: 'es-MX', pitch: 12, rate: 15 },
    otter: { name: 'Penelope', locale: 'es-US', rate: -12 },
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
