import type { DailyTalk } from '../../saying/phrasebook/daily';
import { diceWords, numberWord } from './words';

export const daily: DailyTalk = {
  againstPar(dice, par) {
    const verdict =
      dice > par ? 'you beat par' : dice === par ? "you're level with par" : 'par wins today';
    return `With the same deal, the hard bot ${par > 0 ? `won with ${diceWords(par)} left` : 'lost'}, so ${verdict}.`;
  },
  played: (dice) =>
    `You've played today's deal, and ${dice > 0 ? `won with ${diceWords(dice)} left` : 'lost'}.`,
  tookBack: 'You used a take-back.',
  streak: (days) => `That's ${numberWord(days)} days running.`,
  share: "There's a line to share in your Alexa app.",
  tomorrow: "There's a new one tomorrow.",
  waiting: (streak) =>
    `Today's deal is waiting${streak > 0 ? `, and would make ${numberWord(streak + 1)} days running` : ''}. To play, say: daily deal.`,
};
