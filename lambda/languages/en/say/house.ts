import { MOST_PEOPLE } from '../../../dialogue/house/household';
import { LONGEST_NAME } from '../../../dialogue/house/names';
import type { HouseTalk } from '../../saying/phrasebook/house';
import { list, numberWord } from './words';

export const house: HouseTalk = {
  menu: {
    heading: 'Players',
    switchTo: (who) => `switch to ${who}`,
    add: ['Add a player', 'add a player'],
    rename: ['My name', 'change my name'],
    eraseEveryone: ['Erase everyone', 'erase everyone'],
  },
  unnamed: (place) => `player ${numberWord(place)}`,
  lines: {
    whoseGame: (who) => `${who}'s game.`,
    named: (who) => `Hello, ${who}.`,
    voiceKept: () => "I'll know you by your voice.",
    howToSwitch: () => "You have a game of your own now. For someone else's, say switch player.",
    howToJoin: () => "If that's someone new, say add a player.",
    sayWho: () => "To go to another game, say switch to, and the player's name.",
    tableElsewhere: () => 'If someone else has started one, say switch player.',
    notAName: () => 'A name needs to be one word, made of letters.',
    nameTooLong: () => `A name can have ${numberWord(LONGEST_NAME)} letters at most.`,
    houseFull: () =>
      `There's room for ${numberWord(MOST_PEOPLE)} players here, and every place is taken. To free one, its player can say erase my record.`,
    everyoneErased: () => "Everyone's records are erased. Goodbye.",
  },
  nameTaken: (who) =>
    `There's already a player called ${who}, and I couldn't tell the two apart. Say switch to ${who}, or use a nickname.`,
  aloneHere: (name) =>
    `You're the only player here${name ? `, ${name}` : ''}. To give someone a game of their own, say add a player.`,
  livingHere: (everyone) => `The players here are ${list(everyone)}.`,
  yourName: 'What shall I call you?',
  newName: "What's the new player's first name?",
  whoPlays: (others) => `Who's playing: ${list([...others, 'someone new'], 'disjunction')}?`,
  switchTo: (who) => `Switch to ${who}?`,
  callYou: (name, current) =>
    current
      ? `Change the name on this game from ${current} to ${name}?`
      : `Shall I call you ${name}?`,
  addPerson: (name) => `Add a new player called ${name}?`,
  isUnnamed: (name, who) => `Is ${name} the one I've been calling ${who}?`,
  erase: (who) =>
    `That deletes ${who}'s games, scores and settings for good. Erase ${who}'s record?`,
  eraseEveryone: (everyone) =>
    `That deletes the games, scores and settings of ${list(everyone)}, for good. Erase everyone?`,
};
