import { both } from './values';

export const acts = () => [
  { act: 'dailyResult', again: both },
  { act: 'dailyPlayed', score: [null, 1, 82] },
  { act: 'dailyWaiting', streak: [0, 1] },
  { act: ['dailyLapsed', 'dailyUnderWay'] },
  { act: 'dailyWeek', today: [0, 20_833] },
  { act: ['dailyStreak', 'streakEnded'], days: [2, 21] },
];

export const questions = [];
