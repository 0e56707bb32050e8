import type { Character } from '../../../bots/cast';
import type { Scene } from '../../../dialogue/scene';
import type { Career } from '../../../player/career';
import type { JudgedMove } from '../../../player/review';
import { bidWords, CALL_WORDS, counted, moveWords, nameWord, numberWord } from './words';

function wonOf(won: number, played: number): string {
  if (played === 1) return `You ${won ? 'won' : 'lost'} your only game`;
  return `You've won ${won === 0 ? 'none' : numberWord(won)} of ${counted(played, 'game')}`;
}

export function record(career: Career, against?: Character): string {
  if (against) {
    const score = career.against[against];
    return score
      ? `${wonOf(score.won, score.played)} against ${nameWord(against)}.`
      : `You haven't finished a game against ${nameWord(against)} yet.`;
  }
  const { played, won, streak, bestStreak } = career;
  if (played === 0) return "You haven't finished a game yet.";
  const run = `You've ${streak > 0 ? 'won' : 'lost'} the last ${numberWord(Math.abs(streak))}.`;
  return [
    `${wonOf(won, played)}.`,
    ...(Math.abs(streak) > 1 ? [run] : []),
    ...(bestStreak > 1 ? [`Your best streak is ${numberWord(bestStreak)}.`] : []),
  ].join(' ');
}

function judgedWords({ set, round, over, move }: JudgedMove): string {
  const standing = over && bidWords(over, set);
  const made =
    move.move !== 'bid'
      ? `saying ${CALL_WORDS[move.move]} to ${standing}`
      : standing
        ? `bidding ${bidWords(move, set)} over ${standing}`
        : `opening with ${bidWords(move, set)}`;
  return `${made} in round ${numberWord(round)}`;
}

export function review({ career, review: { best, worst } }: Scene): string {
  if (career.played === 0) return "Finish a game, and I'll tell you how you did.";
  if (!best && !worst)
    return 'No move of your own stood out in your last game, for better or worse.';
  const praise = best ? `your best move was ${judgedWords(best)}` : 'no move stood out';
  const lesson = worst?.better
    ? `Your costliest mistake was ${judgedWords(worst)}; ${moveWords(worst.better, worst.set)} was the better play.`
    : 'I saw no real mistake.';
  return `Last game, going by what you could know, ${praise}. ${lesson}`;
}
