import { DOUBTS } from '../../../lambda/dialogue/moves/acts';
import { bid, both, move } from './values';

const ledgers = [[0], [1], [3, 0, 1]].map((counts) =>
  counts.map((count, seat) => ({ name: ['red', 'blue', 'green'][seat], count })),
);

const readings = [
  ...['you', 'red'].flatMap((name) =>
    ['bid', 'replace', 'takeBack', 'void'].map((means) => ({ means, name, bid: bid[0] })),
  ),
  ...both.flatMap((late) => [
    ...[0, 1, 4].map((count) => ({ means: 'total', late, count })),
    ...ledgers.map((cups) => ({ means: 'cups', late, cups })),
    { means: 'cups', late, cups: ledgers[1], not: 'blue' },
    { means: 'strike', late, name: 'red' },
    { means: 'recount', late },
  ]),
];

export const acts = () => [
  { act: ['replacementRefused', 'tookBack'], bid, kept: bid },
  { act: 'cupsCounted', cups: ledgers },
  { act: 'party', change: ['left', 'joins', 'seated', 'absent'], name: 'green' },
  { act: ['outOfTurn', 'cupStruck'], name: 'blue' },
  { act: 'nothingToCount' },
];

export const questions = [
  { ask: ['move', 'count', 'raise', 'whoLeaves'] },
  { ask: 'face', quantity: [1, 4], offers: [[], bid] },
  { ask: 'quantity', face: [1, 6] },
  { ask: ['split', 'lowestOnFace'], quantity: 14, bid },
  { ask: 'confirmMove', move, doubt: DOUBTS },
  { ask: 'reading', reading: readings, others: [[]] },
  { ask: 'leave', name: 'red' },
];
