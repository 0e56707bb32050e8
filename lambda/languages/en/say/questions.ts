import { MAX_PACE } from '../../../player/settings';
import { tableAt } from '../../../match/modes/tour';
import type { Questions, SettingsTalk } from '../../saying/phrasebook/questions';
import { counted, diceWords, levelWords, namesWords, nameWord, numberWord } from './words';

function range(least: number, most: number): string {
  return `${least === 0 ? 'none' : numberWord(least)} to ${numberWord(most)}`;
}

export const questions: Questions = {
  plain: {
    raise: 'Raise to what?',
    rules: 'Classic, wild ones, or Dudo?',
    opponents: 'How many opponents, from one to five?',
    level: 'Easy, normal, hard, or your own level?',
    whatNow: 'What would you like to do?',
    playedBefore: 'Have you played before?',
    deal: 'Ready to play?',
    playAgain: 'Play again?',
    daily: "Play today's daily deal?",
    lesson: 'Your game will keep. Try the guided round?',
    fullVoice: 'Shall I stop whispering your dice?',
    erase: 'That deletes your games, scores and settings for good. Erase everything?',
    clearTally: "Clear tonight's tally?",
    forget:
      'The tour and the daily deal will stay. Forget your rating, and your other wins and streaks?',
    startAfresh: 'Shall I do that, and start afresh?',
  },
  move(mover, choice, calza) {
    const question = {
      open: 'your opening bid?',
      raise: 'your bid?',
      call: calza
        ? "there's no higher bid. Liar, or spot on?"
        : "there's no higher bid, so it has to be liar. Your move?",
      either: calza ? 'your bid, liar, or spot on?' : 'your bid, or liar?',
      short: 'your move?',
    }[choice];
    return mover === 'you' ? question : `${nameWord(mover)}, ${question}`;
  },
  people: 'How many people are playing?',
  bots: (people, least, most) =>
    `${counted(people, 'person', 'people')}. How many bots, from ${range(least, most)}?`,
  game: (game) =>
    game
      ? {
          own: 'your own game',
          real: 'the real-dice game',
          tour: `your game at table ${numberWord(tableAt(game.stage))}`,
          daily: 'the daily deal',
          lesson: 'the lesson',
        }[game.mode]
      : 'this game',
  resign: (game) => `Give up ${game}?`,
  newGame: (game, table) =>
    `Drop ${game} and ${table ? `go to table ${numberWord(table)}` : 'start a new one'}?`,
  restart: (game) => `Start it now, and drop ${game}?`,
  countsAsLoss: "You've lost a round, so giving up counts as a loss.",
  ownGame: (isKept) => (isKept ? 'Back to your own game?' : 'Shall I deal you a game of your own?'),
  endParty: 'End this game for everyone?',
  dudo: 'Switch to Dudo?',
  switchLevel: (level) => `Shall I switch to ${level === 'mine' ? 'your level' : level}?`,
  switchTable: (rules, names) => `Shall I switch to ${rules}, with ${namesWords(names)}?`,
  delivery: (changed, { style, pace, sounds, whisper }, now) =>
    ({
      style: {
        brief: 'Shall I be brief?',
        normal: 'Back to the usual chat?',
        chatty: 'Would you like more chat?',
      }[style],
      pace: `Shall I speak ${pace < now.pace ? 'more slowly' : 'faster'}?`,
      sounds: `Shall I turn the sounds ${sounds ? 'on' : 'off'}?`,
      whisper: `Shall I ${whisper ? 'whisper' : 'stop whispering'} your dice?`,
    })[changed],
  tryLevel: (level) =>
    `Play again, this time ${level === 'mine' ? 'with the bots ' : ''}${levelWords(level)}?`,
};

function paceWords(pace: number): string {
  if (pace === 0) return 'This is my usual speed.';
  if (Math.abs(pace) === MAX_PACE) return `This is my ${pace < 0 ? 'slowest' : 'fastest'}.`;
  return `I'll speak ${pace < 0 ? 'more slowly' : 'faster'}.`;
}

export const settings: SettingsTalk = {
  inPlay: {
    own: 'This is your own game.',
    real: 'This is the real-dice game.',
    daily: 'This is the daily deal.',
    lesson: 'This is a lesson.',
  },
  outOfRange({ what, least, most }) {
    if (what === 'count') return `That can't be: the real cups hold ${diceWords(most)} in all.`;
    if (what === 'cup') return `That can't be: that cup holds ${diceWords(most)} at most.`;
    if (what === 'dice') return `Each seat can start with ${range(least, most)} dice.`;
    return most === 0
      ? 'All six seats are taken.'
      : `The number of ${what} can be from ${range(least, most)}.`;
  },
  nextGame: (rules, names) => `The next game will be ${rules}, with ${namesWords(names)}.`,
  delivery: (changed, { style, pace, sounds, whisper }) =>
    ({
      style: {
        brief: "I'll be brief.",
        normal: 'Back to the usual chat.',
        chatty: 'More chat it is.',
      }[style],
      pace: paceWords(pace),
      sounds: `Sounds ${sounds ? 'on' : 'off'}.`,
      whisper: whisper ? "I'll whisper your dice." : 'No more whispering.',
    })[changed],
};
