import type { Week } from '../../../player/scores';
import type { DailyTalk } from '../../saying/phrasebook/daily';
import { counted, diceWords, numberWord } from './words';

function outcome(dice: number): string {
  return dice > 0 ? `won with ${diceWords(dice)} left` : 'lost';
}

function verdict(dice: number, par: number): string {
  if (dice === 0) return '';
  if (dice < par) return `, and you had ${numberWord(dice)}`;
  return dice > par ? ', and you beat it' : ', and you matched it';
}

function points({ total, deals, average }: Week): string {
  const sum = `${numberWord(total)} from ${counted(deals, 'deal')}`;
  return deals > 1 ? `${sum}, an average of ${numberWord(average)}` : sum;
}

export const daily: DailyTalk = {
  scored: (score) => `You scored ${numberWord(score)} out of a hundred.`,
  againstPar(dice, par) {
    if (par === 0) return `With the same deal, the hard bot lost${dice > 0 ? '' : ' too'}.`;
    return `The hard bot set par at a win with ${diceWords(par)} left${verdict(dice, par)}.`;
  },
  played: "You've played today's deal.",
  outcome: (dice) => `You ${outcome(dice)}.`,
  parDiffered: "Here's where par went another way.",
  flawless: (won) => `Every move was sound${won ? '' : ', so that was just bad luck'}.`,
  tookBack: 'You used a take-back.',
  weekSoFar: (total) => `That makes ${numberWord(total)} for the week.`,
  week: (week) =>
    week.deals > 0
      ? `This week you've scored ${points(week)}.`
      : 'You have no daily score yet this week.',
  lastWeek: (week) => `Last week it was ${points(week)}.`,
  streak: (days) => `Your daily streak is ${numberWord(days)} days.`,
  streakHeld: (days) =>
    `You can miss one day a week, so your streak lives on: ${numberWord(days)} days.`,
  streakEnded: (days) => `Your streak of ${numberWord(days)} days has ended.`,
  share: {
    inApp: "There's a line to share in your Alexa app.",
    onScreen: "There's a line to share on the screen.",
  },
  tomorrow: "There's a new one tomorrow.",
  waiting(streak) {
    const stake =
      streak > 0 ? `, and would take your streak to ${numberWord(streak + 1)} days` : '';
    return `Today's deal is waiting${stake}. To play, say: daily deal.`;
  },
  underWay: "This is today's deal, and your score comes at the end.",
  lapsed: 'The deal that you left unplayed has lapsed with its day.',
};
