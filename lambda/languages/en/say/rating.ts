import type { RatingTalk } from '../../saying/phrasebook/coach';
import { counted, numberWord } from './words';

export const rating: RatingTalk = {
  none: 'You have no rating yet. It starts when you finish a game of your own, or one on the tour.',
  is: (points) => `Your rating is ${numberWord(points)}.`,
  early: "It's early days, so it will move a lot.",
  peak: (points) => `Your best is ${numberWord(points)}.`,
  beside: {
    belowEasy: 'The easy bots are a little ahead of you.',
    easy: 'That puts you ahead of the easy bots.',
    normal: 'That puts you ahead of the normal bots.',
    hard: "That's a match for the hard bot.",
  },
  howToMatch: 'For bots to suit you, say: play at my level.',
  tooSoon: "It's too soon to say.",
  trend(trend, from, to, games) {
    const over = `over your last ${counted(games, 'game')}`;
    return {
      up: `Yes: ${over}, your rating has risen from ${numberWord(from)} to ${numberWord(to)}.`,
      down: `Not lately: ${over}, your rating has slipped from ${numberWord(from)} to ${numberWord(to)}.`,
      level: `You're holding steady: ${over}, your rating has stayed close to ${numberWord(to)}.`,
    }[trend];
  },
  settled: (points) => `I've seen enough of your play to give you a rating: ${numberWord(points)}.`,
  newHigh: (points) => `Your rating is up to ${numberWord(points)}, your best yet.`,
};
