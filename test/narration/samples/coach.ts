import { bid, both, move, table } from './values';

const chance = [0, 0.3, 0.7, 1];

export const acts = () => [
  { act: 'odds', bid, chance },
  { act: 'hint', move, chance },
  { act: ['tourArrival', 'tourRule', 'tourWin'], table, first: true, feat: true },
  { act: 'tourLoss', table, withTip: both },
];

export const questions = [];
