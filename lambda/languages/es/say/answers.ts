import type { Score } from '../../../player/career';
import type { Answers } from '../../saying/phrasebook/answers';
import {
  bidWords,
  counted,
  countedFeminine,
  diceWords,
  does,
  howManyFeminine,
  namesWords,
  nameWord,
  numberWord,
  turnOf,
} from './words';

function wonOf({ won, played }: Score): string {
  if (played === 1) return `${won ? 'Ganaste' : 'Perdiste'} tu única partida`;
  const games = countedFeminine(played, 'partida');
  return won === 0
    ? `No ganaste ninguna de tus ${games}`
    : `Ganaste ${howManyFeminine(won)} de ${games}`;
}

export const answers: Answers = {
  absent: (name) => `${does(name, 'no estás', 'no está')} en esta mesa.`,
  held(quantity, face, set, wilds) {
    const own = `${quantity === 0 ? 'No tienes' : 'Tienes'} ${bidWords({ quantity, face }, set)}`;
    if (wilds === 0) return `${own}.`;
    const jokers = counted(wilds, 'comodín', 'comodines');
    return quantity === 0
      ? `${own}, pero sí ${jokers}.`
      : `${own} y ${jokers}: ${numberWord(quantity + wilds)} en total.`;
  },
  noBid: 'Todavía no hay ninguna apuesta.',
  bidsBy: (name, bids) =>
    bids.length === 0
      ? `${does(name, 'no llevas', 'no lleva')} ninguna apuesta en esta ronda.`
      : `${does(name, 'apostaste', 'apostó')} ${bids.join(', luego ')}.`,
  onlyTheLast: (bids) => `Estas son las últimas ${numberWord(bids)}.`,
  leader: (name) => (name ? `${does(name, 'vas', 'va')} ganando.` : 'Hay empate en cabeza.'),
  stillOn: 'La partida sigue.',
  wonLast: (name) => `${does(name, 'ganaste', 'ganó')} la última partida.`,
  diceOf: (name, dice) =>
    dice
      ? `${does(name, 'tienes', 'tiene')} ${diceWords(dice)}.`
      : `${does(name, 'estás', 'está')} fuera.`,
  counting: 'Estamos contando los dados.',
  turn: (mover, round, next) =>
    `Es la ronda ${numberWord(round)} y ${turnOf(mover)}. Después ${next === 'you' ? 'vas' : 'va'} ${nameWord(next)}.`,
  noRound: 'Aún no hay ninguna ronda terminada.',
  hidden: 'Los dados siguen ocultos hasta que se levantan los cubiletes.',
  unseen: 'Esos dados no los vi.',
  lastRound: 'En la última ronda.',
  had: (name, hand) => `${does(name, 'tú tenías', 'tenía')} ${hand}.`,
  wilds: {
    wild: 'Los unos son comodín: cuentan como cualquier cara.',
    classic: 'Con las reglas clásicas, los unos no son comodín.',
    palifico: 'En esta ronda los unos no son comodín, porque es de palifico.',
  },
  playing: (rules) => `Usamos ${rules}.`,
  cast: (all) =>
    `Puedes jugar contra ${namesWords(all)}. Para elegir, di: jugar contra Tigresa y Nutria.`,
  record(career) {
    const { played, streak, bestStreak } = career;
    if (played === 0) return 'Todavía no tienes ninguna partida propia terminada.';
    const run = ` ${streak > 0 ? 'Ganaste' : 'Perdiste'} las últimas ${howManyFeminine(Math.abs(streak))}.`;
    const best = ` Tu mejor racha es de ${howManyFeminine(bestStreak)}.`;
    return `${wonOf(career)}.${Math.abs(streak) > 1 ? run : ''}${bestStreak > 1 ? best : ''}`;
  },
  recordAgainst: (name, score) =>
    score
      ? `${wonOf(score)} contra ${nameWord(name)}.`
      : `Todavía no tienes ninguna partida terminada contra ${nameWord(name)}.`,
};
