import { DOUBTS } from '../../../lambda/dialogue/moves/acts';
import { bid, both, move } from './values';

export const acts = () => [
  { act: ['replacementRefused', 'tookBack'], bid, kept: bid },
  { act: 'cupCounted', name: [null, 'red'], count: [0, 1, 3] },
  { act: 'party', change: ['left', 'joins', 'seated', 'absent'], name: 'green' },
  { act: 'outOfTurn', name: 'blue' },
];

export const questions = [
  { ask: ['move', 'count', 'raise', 'takeBack'] },
  { ask: 'face', quantity: [1, 4], offers: [[], bid] },
  { ask: 'quantity', face: [1, 6] },
  { ask: ['split', 'replace', 'lowestOnFace'], quantity: 14, seat: [0, 1], bid },
  { ask: 'confirmMove', move, doubt: DOUBTS },
  { ask: 'confirmCount', count: [0, 1, 4], corrects: both },
  { ask: 'leave', name: 'red' },
];
