import { MAX_PACE } from '../../../player/settings';
import type { Questions, SettingsTalk } from '../../saying/phrasebook';
import { counted, diceWords, namesWords, nameWord, numberWord, whose } from './words';

function range(least: number, most: number): string {
  return `${least === 0 ? 'none' : numberWord(least)} to ${numberWord(most)}`;
}

export const questions: Questions = {
  plain: {
    raise: 'Raise to what?',
    rules: 'Classic, wild ones, or Dudo?',
    opponents: 'How many opponents, from one to five?',
    level: 'Easy, normal, or hard?',
    whatNow: 'What would you like to do?',
    playedBefore: 'Have you played before?',
    deal: 'Ready to play?',
    playAgain: 'Play again?',
    ownGame: 'Back to your own game?',
    daily: "Play today's daily deal?",
    lesson: 'Your game will keep. Try the guided round?',
    fullVoice: 'Shall I stop whispering your dice?',
    takeBack: 'Take back your last move?',
    resign: 'Give up this game?',
    erase: 'That deletes your games, scores and settings for good. Erase everything?',
    clearTally: "Clear tonight's tally?",
    forget: 'The tour and the daily deal will stay. Forget your other wins and streaks?',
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
  count: (faces, wilds, several) =>
    `${wilds ? `Counting wild ${wilds}, how` : 'How'} many ${faces} do you have${several ? ' between you' : ''}?`,
  cup(name, faces, left) {
    if (name) return `${nameWord(name)}, how many ${faces}?`;
    return left === 1
      ? `How many ${faces} in the last cup?`
      : `${counted(left, 'cup')} to go. Who's next?`;
  },
  whichFace: (quantity) => `${numberWord(quantity)} of which face?`,
  howMany: (faces) => `How many ${faces}?`,
  offers: (bids) => `${bids.join(', or ')}?`,
  split: (quantity, bid) =>
    `That could be ${numberWord(quantity)} of something. Did you mean ${bid}?`,
  confirmMove: (move, isCall, doubt) =>
    ({
      oldTable: `Do you still want to say ${move}?`,
      leap: `That's a big jump. Did you mean ${move}?`,
      misheard: isCall ? `Are you saying ${move}?` : `Did you mean ${move}?`,
    })[doubt],
  replace: (name, bid, wasCall) =>
    wasCall
      ? `Is ${nameWord(name)} bidding ${bid}, instead of calling?`
      : `Change ${whose(name)} last bid to ${bid}?`,
  confirmCount: (count, corrects) =>
    corrects
      ? `Change the last round's count to ${numberWord(count)}?`
      : `Is ${numberWord(count)} the total for all your cups?`,
  people: 'How many people are playing?',
  bots: (people, least, most) =>
    `${counted(people, 'person', 'people')}. How many bots, from ${range(least, most)}?`,
  endParty: 'End this game for everyone?',
  newParty: "There's a real-dice game under way. Drop it and start another?",
  newGame: (elsewhere) => `Drop ${elsewhere ? 'your own saved' : 'this'} game and start a new one?`,
  restart: 'Start it now, and drop this one?',
  countsAsLoss: "You've lost a die, so dropping the game counts as a loss.",
  dudo: 'Switch to Dudo?',
  switchLevel: (level) => `Shall I switch to ${level}?`,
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
  tryLevel: (level) => `Play again, this time on ${level}?`,
  leave: (name) => `Take ${whose(name)} dice out of this game, and roll again?`,
};

function paceWords(pace: number): string {
  if (pace === 0) return 'This is my usual speed.';
  if (Math.abs(pace) === MAX_PACE) return `This is my ${pace < 0 ? 'slowest' : 'fastest'}.`;
  return `I'll speak ${pace < 0 ? 'more slowly' : 'faster'}.`;
}

export const settings: SettingsTalk = {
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
