import type { Name } from '../../../match/names';
import type { ShowdownTalk, TableTalk } from '../../saying/phrasebook';
import {
  accusative,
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
  realGame: 'Das ist das Spiel mit echten Würfeln.',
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
  tookBack: (bid) => `Zurückgenommen: ${bid}.`,
  replacementRefused: (bid, kept) =>
    `${bid} konntest du da nicht bieten. Es gilt weiter: ${kept}. Zum Zurücknehmen sag: rückgängig.`,
  outOfTurn: (name) => `${is(name)} nicht dran.`,
};

function downTo(name: Name, dice: number): string {
  if (dice === 0) return `${is(name)} raus.`;
  return dice === 1
    ? `${dative(name)} bleibt der letzte Würfel.`
    : `${has(name)} noch ${diceWords(dice)}.`;
}

const WHEN = {
  first: 'Gleich zu Beginn',
  next: 'In der nächsten Runde',
  then: 'Danach',
  last: 'Zuletzt',
};

/** "Einen Würfel" would sound like one more number, so a die is lost without it. */
function loses(name: Name, wentOut: boolean): string {
  return wentOut ? `${is(name)} raus` : `${does(name, 'musst', 'muss')} abgeben`;
}

export const showdown: ShowdownTalk = {
  doubted: (bidder, bid) => `${bid} von ${dative(bidder)}?`,
  thereAre(count, withWilds) {
    const verb = count === 1 ? 'ist' : 'sind';
    return withWilds ? `Mit Jokern ${verb} es...` : `Es ${verb}...`;
  },
  count(count, margin) {
    const found = count === 1 ? 'ein Treffer' : numberWord(count);
    return {
      none: 'gar keine!',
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
    const start = `${WHEN[when]} ${caller === 'you' ? 'hast' : 'hat'} ${nameWord(caller)}`;
    const loss = wentOut ? `${caller === 'you' ? 'bist' : 'ist'} raus` : 'verloren';
    if (loser === null) return `${start} zu Recht Punktlandung gerufen.`;
    if (call === 'calza') return `${start} Punktlandung gerufen und ${loss}.`;
    if (loser === caller) return `${start} ${dative(bidder)} nicht geglaubt und ${loss}.`;
    return `${start} ${accusative(bidder)} ertappt, und ${loses(bidder, wentOut)}.`;
  },
  counted: (count) => `Insgesamt gab es ${hitsWords(count)}.`,
  lostADie: (name) => `${has(name)} einen Würfel verloren.`,
  tellShown: (name, tell) => `Gemerkt? ${nameWord(name)} hat „${tell}“ gesagt und geflunkert.`,
  wins: (name) => `${does(name, 'gewinnst', 'gewinnt')}!`,
  playedOn: (winner) => `Die anderen spielen weiter, und ${nameWord(winner)} gewinnt.`,
  streak: (wins) => `Das sind ${numberWord(wins)} Siege in Folge.`,
};
