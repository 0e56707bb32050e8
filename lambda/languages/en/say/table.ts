import type { ShowdownTalk, TableTalk } from '../../saying/phrasebook/table';
import {
  bidWords,
  diceWords,
  does,
  is,
  namesWords,
  nameWord,
  numberWord,
  tally,
  whose,
} from './words';

export const table: TableTalk = {
  seats: (names) =>
    names[0] === 'you'
      ? `You're up against ${namesWords(names.slice(1))}.`
      : `In order of play: ${namesWords(names)}.`,
  cupColours: 'Everyone goes by a cup colour.',
  everyoneRoll: 'Everyone roll.',
  diceInPlay: (count) => `${diceWords(count)}.`,
  diceBySeat: (seats) => `${tally(seats, diceWords)}.`,
  everyoneHas: (count) => `Everyone has ${diceWords(count)}.`,
  palifico: 'Palifico: nothing is wild, and the face is fixed.',
  hand: (hand) => `You have ${hand}.`,
  reminder: (count) => `You hold ${count === 0 ? 'none' : numberWord(count)}.`,
  handOver: {
    opens: (name) => `${nameWord(name)} opens:`,
    says: (name) => `${nameWord(name)} says:`,
    then: (name) => `Then ${nameWord(name)}:`,
  },
  move: (words, isCall) => words + (isCall ? '!' : '.'),
  personSays: (name, move) => `${nameWord(name)} says ${move}`,
  bidWas: (name, bid) => `${nameWord(name)} bid ${bid}.`,
  callWas: (name, call) => `${nameWord(name)} said ${call}.`,
  cupsUp: 'Cups up.',
};

function downTo(...[name, dice]: Parameters<ShowdownTalk['downTo']>): string {
  if (dice === 0) return `${is(name)} out.`;
  return dice === 1
    ? `${is(name)} on ${name === 'you' ? 'your' : 'a'} last die.`
    : `${is(name)} down to ${numberWord(dice)}.`;
}

const WHEN = { next: 'Next round,', then: 'Then', last: 'Last round,' };
const FATES = { lostADie: 'lost a die', wentOut: 'went out', wasSpotOn: 'called spot on, rightly' };

export const showdown: ShowdownTalk = {
  doubted: (bidder, bid) => `${whose(bidder)} ${bid}?`,
  thereAre: (withWilds) => (withWilds ? 'With wilds, there are...' : 'There are...'),
  count(count, margin) {
    const words = {
      none: 'none at all!',
      farShort: `only ${numberWord(count)}.`,
      short: `just ${numberWord(count)}!`,
      exact: `exactly ${numberWord(count)}!`,
      over: `${numberWord(count)}.`,
    }[margin];
    return count === 1 ? `well, ${words}` : words;
  },
  hadNone: (bidder) => `${nameWord(bidder)} had none!`,
  wasRight: (name) => `${does(name, 'were', 'was')} right.`,
  notExact: (caller) => `${does(caller, 'were', 'was')} wrong.`,
  downTo,
  backUpTo: (name, dice) => `${is(name)} on ${diceWords(dice)}.`,
  comeback: 'What a comeback!',
  inShort: (count, loser, dice) =>
    `${count === 0 ? 'none' : numberWord(count)}, so ${downTo(loser, dice)}`,
  holdings: (seats, face, set) =>
    `${tally(seats, (quantity) => (quantity === 1 && face === 1 ? 'one' : bidWords({ quantity, face }, set)), true)}.`,
  peopleCounted: (dice) => `You counted ${dice}.`,
  inBrief: (when, name, fate) => `${WHEN[when]} ${nameWord(name)} ${FATES[fate]}.`,
  counted: (count) => `That made ${count === 0 ? 'none' : numberWord(count)} in all.`,
  lostADie: (name) => `${nameWord(name)} lost a die.`,
  wins: (name) => `${does(name, 'win', 'wins')}!`,
  playedOn: (winner) => `The bots play on, and ${nameWord(winner)} wins.`,
  streak: (wins) => `That's ${numberWord(wins)} in a row.`,
};
