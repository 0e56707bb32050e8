import type { Score } from '../../../player/career';
import type { Answers } from '../../saying/phrasebook/answers';
import {
  counted,
  diceWords,
  does,
  heldWords,
  is,
  namesWords,
  nameWord,
  numberWord,
  whose,
} from './words';

function wonOf({ won, played }: Score): string {
  if (played === 1) return `You ${won ? 'won' : 'lost'} your only game`;
  return `You've won ${won === 0 ? 'none' : numberWord(won)} of ${counted(played, 'game')}`;
}

export const answers: Answers = {
  absent: (name) => `${does(name, "aren't", "isn't")} at this table.`,
  held(count, face, set, wilds) {
    const more =
      wilds > 0
        ? ` and ${heldWords(wilds, 1, set, true)}, making ${numberWord(count + wilds)}`
        : '';
    return `You have ${heldWords(count, face, set)}${more}.`;
  },
  noBid: 'Nobody has bid yet.',
  bidsBy: (name, bids) =>
    bids.length === 0
      ? `${does(name, "haven't", "hasn't")} bid this round.`
      : `${nameWord(name)} bid ${bids.join(', then ')}.`,
  onlyTheLast: (bids) => `Here are the last ${numberWord(bids)}.`,
  leader: (name) => (name ? `${does(name, 'lead', 'leads')}.` : "It's level at the top."),
  stillOn: 'The game is still on.',
  wonLast: (name) => `${nameWord(name)} won the last game.`,
  diceOf: (name, dice) =>
    dice ? `${does(name, 'have', 'has')} ${diceWords(dice)}.` : `${is(name)} out.`,
  counting: "We're counting the dice.",
  turn: (mover, round, next) =>
    `It's ${whose(mover)} turn in round ${numberWord(round)}, and ${nameWord(next)} is next.`,
  noRound: "There's no finished round to tell.",
  hidden: 'All dice stay hidden until the cups lift.',
  unseen: "I didn't see those dice.",
  lastRound: 'From the last round.',
  had: (name, hand) => `${nameWord(name)} had ${hand}.`,
  wilds: {
    wild: 'Ones are wild: they count as any face.',
    classic: "Ones aren't wild in classic rules.",
    palifico: "Ones aren't wild this round, as it's palifico.",
  },
  playing: (rules) => `We're playing ${rules}.`,
  cast: (all) => `You can play ${namesWords(all)}. To choose, say: play against Tiger and Otter.`,
  record(career) {
    const { played, streak, bestStreak } = career;
    if (played === 0) return "You haven't finished a game of your own yet.";
    const run = ` You've ${streak > 0 ? 'won' : 'lost'} the last ${numberWord(Math.abs(streak))}.`;
    const best = ` Your best streak is ${numberWord(bestStreak)}.`;
    return `${wonOf(career)}.${Math.abs(streak) > 1 ? run : ''}${bestStreak > 1 ? best : ''}`;
  },
  recordAgainst: (name, score) =>
    score
      ? `${wonOf(score)} against ${nameWord(name)}.`
      : `You haven't finished a game of your own against ${nameWord(name)} yet.`,
};
