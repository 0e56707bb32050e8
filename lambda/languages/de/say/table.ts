import type { Name } from '../../../match/names';
import type { ShowdownTalk, TableTalk } from '../../saying/phrasebook/table';
import {
  bidWords,
  counted,
  dative,
  diceWords,
  does,
  has,
  hitsWords,
  is,
  namesWords,
  nameWord,
  numberWord,
  tally,
} from './words';

export const table: TableTalk = {
  seats: (names) =>
    names[0] === 'you'
      ? `Du spielst gegen ${namesWords(names.slice(1))}.`
      : `Der Reihe nach: ${namesWords(names)}.`,
  cupColours: 'Jeder heißt wie eine Becherfarbe.',
  everyoneRoll: 'Alle würfeln.',
  diceInPlay: (count) => `${diceWords(count, 'ein')}.`,
  diceBySeat: (seats) => `${tally(seats, diceWords)}.`,
  everyoneHas: (count) => `Jeder hat ${diceWords(count)}.`,
  palifico: 'Palifico: keine Joker, und die Augenzahl bleibt fest.',
  hand: (hand) => `Du hast ${hand}.`,
  reminder: (count) => `Du hast ${hitsWords(count)}.`,
  handOver: {
    opens: (name) => `${nameWord(name)} eröffnet:`,
    says: (name) => `${nameWord(name)} sagt:`,
    then: (name) => `Dann ${nameWord(name)}:`,
  },
  move: (words, isCall) => words + (isCall ? '!' : '.'),
  personSays: (name, move) => `${nameWord(name)} sagt ${move}`,
  bidWas: (name, bid) => `${has(name)} ${bid} geboten.`,
  callWas: (name, call) => `${has(name)} ${call} gerufen.`,
  cupsUp: 'Hoch die Becher.',
};

function downTo(name: Name, dice: number): string {
  if (dice === 0) return `${is(name)} raus.`;
  return `${has(name)} ${dice === 1 ? 'nur noch' : 'noch'} ${diceWords(dice)}.`;
}

const WHEN = {
  first: 'Gleich zu Beginn',
  next: 'In der nächsten Runde',
  then: 'Danach',
  last: 'Zuletzt',
};

export const showdown: ShowdownTalk = {
  doubted: (bidder, bid) => `${bid} von ${dative(bidder)}?`,
  thereAre: (_, withWilds) => (withWilds ? 'Mit Jokern haben wir...' : 'Wir haben...'),
  count(count, margin) {
    const found = count === 1 ? 'einen Treffer' : numberWord(count);
    return {
      none: 'keinen einzigen Treffer!',
      farShort: `bloß ${found}.`,
      short: `nur ${found}!`,
      exact: `genau ${found}!`,
      over: `sogar ${found}.`,
    }[margin];
  },
  wasRight: (name) => `${does(name, 'hattest', 'hatte')} recht.`,
  notExact: (caller) => `${does(caller, 'lagst', 'lag')} daneben.`,
  downTo,
  backUpTo: (name, dice) => `${has(name)} jetzt ${diceWords(dice)}.`,
  comeback: 'Das nenne ich Aufholjagd!',
  inShort: (count, loser, dice) =>
    `${counted(count, 'ein Treffer', 'Treffer')}. ${downTo(loser, dice)}`,
  holdings: (seats, face, set) =>
    `${tally(seats, (quantity) => bidWords({ quantity, face }, set), 'past')}.`,
  peopleCounted: (dice) => `Ihr habt ${dice} gezählt.`,
  inBrief({ when, bidder, caller, call, loser, wentOut }) {
    const called = `${WHEN[when]} ${caller === 'you' ? 'hast' : 'hat'} ${nameWord(caller)}`;
    if (loser === null) return `${called} zu Recht Punktlandung gerufen.`;
    const [am, was, have] = loser === 'you' ? ['bist', 'wurdest', 'hast'] : ['ist', 'wurde', 'hat'];
    const cost = wentOut ? `${am} raus` : 'einen Würfel verloren';
    if (call === 'calza') return `${called} zu Unrecht Punktlandung gerufen und ${cost}.`;
    // Two names side by side would leave the listener to guess which is the subject.
    return loser === caller
      ? `${called} ein Gebot von ${dative(bidder)} angezweifelt und ${cost}.`
      : `${WHEN[when]} ${was} ${nameWord(bidder)} von ${dative(caller)} ertappt und ${wentOut ? cost : `${have} ${cost}`}.`;
  },
  counted: (count) => `Insgesamt gab es ${hitsWords(count)}.`,
  lostADie: (name) => `${has(name)} einen Würfel verloren.`,
  tellShown: (name, tell) => `Gemerkt? ${nameWord(name)} hat „${tell}“ gesagt und geflunkert.`,
  wins: (name) => `${does(name, 'gewinnst', 'gewinnt')}!`,
  playedOn: (winner) => `Die anderen spielen weiter, und ${nameWord(winner)} gewinnt.`,
  streak: (wins) => `Das sind ${numberWord(wins)} Siege in Folge.`,
};
