import type { Name } from '../../../match/names';
import type { ShowdownTalk, TableTalk } from '../../saying/phrasebook/table';
import {
  bidWords,
  diceWords,
  does,
  howMany,
  howManyFeminine,
  namesWords,
  nameWord,
  numberWord,
  tally,
} from './words';

function bidWas(name: Name, bid: string): string {
  return `${does(name, 'apostaste', 'apostó')} ${bid}.`;
}

export const table: TableTalk = {
  seats: (names) =>
    names[0] === 'you'
      ? `Juegas contra ${namesWords(names.slice(1))}.`
      : `Por orden de juego: ${namesWords(names)}.`,
  cupColours: 'Cada cual se llama como el color de su cubilete.',
  everyoneRoll: 'Tiren todos.',
  diceInPlay: (count) => `${diceWords(count)}.`,
  diceBySeat: (seats) => `${tally(seats, 'tiene', diceWords)}.`,
  everyoneHas: (count) => `Cada cual tiene ${diceWords(count)}.`,
  palifico: 'Palifico: sin comodines, y la cara no cambia.',
  hand: (hand) => `Tienes ${hand}.`,
  reminder: (count) => (count === 0 ? 'No llevas ninguno.' : `Llevas ${numberWord(count)}.`),
  handOver: {
    opens: (name) => `Abre ${nameWord(name)}:`,
    says: (name) => `${nameWord(name)} responde:`,
    then: (name) => `Y ${nameWord(name)}:`,
  },
  move: (words, isCall) => (isCall ? `¡${words}!` : `${words}.`),
  personSays: (name, move) => `${nameWord(name)} canta: ${move}`,
  bidWas,
  callWas: (name, call) => `${does(name, 'dijiste', 'dijo')} ${call}.`,
  cupsUp: 'Arriba los cubiletes.',
};

function downTo(name: Name, dice: number): string {
  if (dice === 0) return `${does(name, 'quedas', 'queda')} fuera.`;
  return dice === 1
    ? `${does(name, 'te quedas con tu', 'se queda con su')} último dado.`
    : `${does(name, 'te quedas', 'se queda')} con ${numberWord(dice)}.`;
}

const WHEN = { next: 'En la ronda siguiente', then: 'Luego', last: 'En la última ronda' };
const FATES = {
  lostADie: ['saliste perdiendo', 'salió perdiendo'],
  wentOut: ['quedaste fuera', 'quedó fuera'],
  wasSpotOn: ['calzaste y acertaste', 'calzó y acertó'],
} as const;

/** "Un" is a number to the ear, so nobody here loses "un dado". */
export const showdown: ShowdownTalk = {
  doubted: bidWas,
  thereAre: (withWilds) => (withWilds ? 'Con comodines...' : 'En total...'),
  count: (count, margin) =>
    ({
      none: '¡ni uno!',
      farShort: `solo ${numberWord(count)}.`,
      short: `¡${numberWord(count)}, nada más!`,
      exact: `¡justo ${numberWord(count)}!`,
      over: `${numberWord(count)}.`,
    })[margin],
  hadNone: (bidder) => `¡${nameWord(bidder)} no llevaba nada!`,
  wasRight: (name) => `${does(name, 'tenías', 'tenía')} razón.`,
  notExact: (caller) => `${does(caller, 'fallaste', 'falló')}.`,
  downTo,
  backUpTo: (name, dice) => `${does(name, 'tienes', 'tiene')} ${diceWords(dice)}.`,
  comeback: '¡Qué remontada!',
  inShort: (count, loser, dice) =>
    `${count === 0 ? 'Ninguno' : `Hay ${numberWord(count)}`}: ${downTo(loser, dice)}`,
  holdings: (seats, face, set) =>
    `${tally(seats, 'tenía', (quantity) => bidWords({ quantity, face }, set))}.`,
  peopleCounted: (dice) => `En sus cubiletes, ${dice}.`,
  inBrief(when, name, fate) {
    const [you, one] = FATES[fate];
    return `${WHEN[when]} ${does(name, you, one)}.`;
  },
  counted: (count) => `En total ${count === 0 ? 'no había' : 'había'} ${howMany(count)}.`,
  lostADie: (name) => `${does(name, 'perdiste', 'perdió')} un dado.`,
  wins: (name) => (name === 'you' ? '¡Ganaste!' : `¡Gana ${nameWord(name)}!`),
  playedOn: (winner) => `Los demás siguen jugando, y gana ${nameWord(winner)}.`,
  streak: (wins) => `Ya van ${howManyFeminine(wins)} seguidas.`,
};
