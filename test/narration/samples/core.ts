import { TIPS } from '../../../lambda/dialogue/acts';
import { PLAIN_TOPICS, TERMS } from '../../../lambda/dialogue/topics';
import { MODE_NAMES } from '../../../lambda/match/names';
import { DEFAULT_DELIVERY, DEFAULT_SETTINGS as settings } from '../../../lambda/player/settings';
import { BID_FAULTS } from '../../../lambda/rules/bids';
import { bid, both, every, table } from './values';

const plan = every({
  mode: ['own', 'real', 'tour'],
  stage: 2,
  settings: [
    { ...settings, level: 'hard' },
    { ...settings, opponents: ['owl'] },
  ],
});
const drops = every({ mode: MODE_NAMES, stage: 1, loses: both });

export const acts = ({ table: { round, showdowns } }, { say }) => [
  { act: 'note', note: Object.keys(say.notes) },
  { act: 'refusal', refusal: Object.keys(say.refusals) },
  { act: 'trouble', trouble: Object.keys(say.troubles) },
  { act: 'definition', term: TERMS },
  {
    act: 'answer',
    topic: PLAIN_TOPICS,
    name: [undefined, 'fox', 'tiger'],
    face: [undefined, 1, 6],
  },
  { act: 'seating', withRules: both },
  { act: ['deal', 'hand'], aloud: both },
  { act: 'standing', detail: ['total', 'seats', 'everything'] },
  { act: 'bid', seat: [0, 1], bid },
  { act: 'call', seat: [0, 1], call: ['liar', 'calza'] },
  {
    act: ['showdown', 'roundInBrief'],
    round: showdowns.at(-1)?.round ?? round,
    left: [0, 1, 4],
    comeback: both,
  },
  { act: 'bidRefused', bid, refusal: every({ reason: BID_FAULTS, lowestOnFace: [null, bid[1]] }) },
  { act: 'legal', bid },
  { act: 'tip', tip: TIPS },
  { act: 'coaching', step: Object.keys(say.advice.lesson), again: false },
  {
    act: 'outOfRange',
    what: ['opponents', 'dice', 'people', 'bots', 'count', 'cup'],
    least: 0,
    most: [1, 5],
  },
  { act: 'delivery', changed: Object.keys(DEFAULT_DELIVERY) },
  { act: 'wait', seconds: [30, 60, 90, 120] },
  { act: 'unclear', times: [1, 2, 3] },
  { act: 'nextGame', plan },
  { act: ['gameOver', 'help'] },
];

export const questions = [
  { ask: ['rules', 'opponents', 'level', 'whatNow', 'startAfresh', 'fullVoice'] },
  { ask: ['playedBefore', 'deal', 'playAgain', 'ownGame', 'daily', 'lesson'] },
  { ask: ['erase', 'forget', 'clearTally'] },
  { ask: ['people', 'bots'], settings },
  { ask: ['dudo', 'settings'], plan },
  { ask: ['newGame', 'restart', 'resign'], plan: plan.at(-1), drops },
  {
    ask: 'delivery',
    delivery: [{ style: 'brief' }, { pace: -1 }, { sounds: false }, { whisper: false }].map(
      (change) => ({ ...DEFAULT_DELIVERY, ...change }),
    ),
  },
  { ask: 'tryLevel', level: ['easy', 'normal', 'hard'] },
  { ask: 'tourTable', table },
];
