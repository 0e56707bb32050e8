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
    says: (name) => `Darauf ${nameWord(name)}:`,
    then: (name) => `Und ${nameWord(name)}:`,
  },
  move: (words, isCall) => words + (isCall ? '!' : '.'),
  personSays: (name, move) => `${nameWord(name)} sagt ${move}`,
  bidWas: (name, bid) => `${has(name)} ${bid} geboten.`,
  callWas: (name, call) => `${has(name)} ${call} gerufen.`,
  cupsUp: 'Hoch die Becher.',
};

function downTo(name: Name, dice: number): string {
  if (dice === 0) return `${is(name)} raus.`;
  return `${has(name)} ${dice === 1 ? 'nur noch einen' : `noch ${numberWord(dice)}`}.`;
}

const WHEN = { next: 'In der nächsten Runde', then: 'Danach', last: 'Zuletzt' };

export const showdown: ShowdownTalk = {
  doubted: (bidder, bid) => `${bid} von ${dative(bidder)}?`,
  thereAre: (withWilds) => (withWilds ? 'Mit Jokern zähle ich...' : 'Ich zähle...'),
  count(count, margin) {
    const found = count === 1 ? 'einen' : numberWord(count);
    return {
      none: 'keinen einzigen!',
      farShort: `bloß ${found}.`,
      short: `nur ${found}!`,
      exact: `genau ${found}!`,
      over: `sogar ${found}.`,
    }[margin];
  },
  hadNone: (bidder) => `${nameWord(bidder)} hatte selbst nichts!`,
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
  inBrief(when, name, fate) {
    const [is, has] = name === 'you' ? ['bist', 'hast'] : ['ist', 'hat'];
    return {
      lostADie: `${WHEN[when]} ${has} ${nameWord(name)} einen Würfel verloren.`,
      wentOut: `${WHEN[when]} ${is} ${nameWord(name)} ausgeschieden.`,
      wasSpotOn: `${WHEN[when]} ${has} ${nameWord(name)} eine Punktlandung geschafft.`,
    }[fate];
  },
  counted: (count) => `Insgesamt gab es ${hitsWords(count)}.`,
  lostADie: (name) => `${has(name)} einen Würfel verloren.`,
  wins: (name) => `${does(name, 'gewinnst', 'gewinnt')}!`,
  playedOn: (winner) => `Die anderen spielen weiter, und ${nameWord(winner)} gewinnt.`,
  streak: (wins) => `Das sind ${numberWord(wins)} Siege in Folge.`,
};
