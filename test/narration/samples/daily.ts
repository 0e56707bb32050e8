import { both } from './values';

export const acts = () => [
  { act: 'dailyResult', again: both },
  { act: 'dailyWaiting', streak: [0, 1] },
];

export const questions = [];
