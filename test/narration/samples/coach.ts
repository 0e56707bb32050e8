import { COACH_LINES, VERDICTS } from '../../../lambda/dialogue/coach/acts';
import { STAGES } from '../../../lambda/match/modes/tour';
import { MAXIMS } from '../../../lambda/player/coach';
import { HABITS } from '../../../lambda/player/habits';
import { bid, both, every, move, table as firstLap } from './values';

const table = [...firstLap, firstLap.length + 1, STAGES];
const seen = { hand: [1, 2, 6], dice: 9, palificoRound: false };
const moment = every({
  ...{ set: 'dudo', round: 2, over: bid, merit: 0, cost: 0.5, seen: [seen, undefined] },
  ...{ move, better: [...move, null] },
});
const evidence = every({
  habit: HABITS,
  times: [0, 9, 10],
  of: 10,
  games: [1, 3, 'earlier', 'recent'],
});
const point = [
  { point: ['habit', 'mended'], evidence, again: true },
  { point: ['worst', 'best'], moment: moment[0] },
  { point: ['allHints', 'noMistake'] },
  { point: 'maxim', maxim: MAXIMS },
].flatMap(every);

export const acts = () => [
  { act: 'odds', bid, chance: [0, 0.3, 0.7, 1] },
  { act: 'hint', move },
  { act: 'coachSays', line: COACH_LINES },
  { act: 'point', point, lastGame: true },
  { act: 'verdict', verdict: 'mistake', moment, inPlay: false },
  { act: 'verdict', verdict: VERDICTS, moment: moment[0], inPlay: true },
  { act: 'outcome', outcome: ['won', 'unfinished', 'playing'] },
  { act: 'diceLost', lost: { calling: 1, bidding: 2, hinted: 1 } },
  { act: 'fatalMove', moment: moment[0] },
  { act: 'ratingNews', news: ['settled', 'newHigh'], points: 1040 },
  { act: ['tourArrival', 'tourRule', 'tourWin'], table, first: true, feat: true },
  { act: 'tourLoss', table, withTip: both },
  { act: 'lapLocked' },
  { act: 'missingFeats', tables: [[], [2, 5]], more: both, goesOn: false },
];

export const questions = [];
