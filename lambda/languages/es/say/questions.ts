import { MAX_PACE } from '../../../player/settings';
import type { Questions, SettingsTalk } from '../../saying/phrasebook';
import {
  counted,
  countedFeminine,
  diceWords,
  LEVEL_WORDS,
  namesWords,
  nameWord,
  numberWord,
} from './words';

function range(least: number, most: number): string {
  return `de ${numberWord(least)} a ${numberWord(most)}`;
}

export const questions: Questions = {
  plain: {
    raise: '¿A cuánto subes?',
    rules: '¿Clásico, con comodines, o Dudo?',
    opponents: '¿Cuántos rivales, de uno a cinco?',
    level: '¿Fácil, medio o difícil?',
    whatNow: '¿Qué quieres hacer?',
    playedBefore: '¿Ya sabes jugar?',
    deal: '¿Jugamos?',
    playAgain: '¿Otra partida?',
    ownGame: '¿Volvemos a tu partida?',
    daily: '¿Jugamos el reto del día?',
    lesson: 'Tu partida queda guardada. ¿Probamos la ronda guiada?',
    fullVoice: '¿Dejo de susurrar tus dados?',
    takeBack: '¿Deshago tu última jugada?',
    resign: '¿Te rindes en esta partida?',
    erase: 'Eso elimina para siempre tus partidas, resultados y ajustes. ¿Lo borro todo?',
    clearTally: '¿Borro el marcador de hoy?',
    forget: 'La gira y el reto del día se conservan. ¿Olvido tus demás victorias y rachas?',
    startAfresh: '¿Lo hago, y empezamos de cero?',
  },
  move(mover, choice, calza) {
    const question = {
      open: '¿con qué abres?',
      raise: '¿qué apuestas?',
      call: calza
        ? 'no se puede subir más. ¿Dudas o calzas?'
        : 'no se puede subir más, así que solo queda decir dudo. ¿Qué dices?',
      either: calza ? '¿subes, dudas o calzas?' : '¿subes o dudas?',
      short: '¿qué dices?',
    }[choice];
    return mover === 'you' ? question : `${nameWord(mover)}, ${question}`;
  },
  count: (faces, wilds, several) =>
    `${wilds ? `Contando los ${wilds}, ` : ''}¿cuántos ${faces} ${several ? 'tienen entre todos' : 'tienes'}?`,
  cup(name, faces, left) {
    if (name) return `${nameWord(name)}, ¿cuántos ${faces}?`;
    return left === 1
      ? `¿Cuántos ${faces} hay en el último cubilete?`
      : `Faltan ${counted(left, 'cubilete')}. ¿Quién sigue?`;
  },
  whichFace: (quantity) => `¿${numberWord(quantity)} de qué cara?`,
  howMany: (faces) => `¿Cuántos ${faces}?`,
  offers: (bids) => `¿${bids.join(', o ')}?`,
  split: (quantity, bid) => `Entendí ${numberWord(quantity)}. ¿Querías decir ${bid}?`,
  confirmMove: (move, isCall, doubt) =>
    ({
      oldTable: `¿Todavía quieres decir ${move}?`,
      leap: `Es un buen salto. ¿Querías decir ${move}?`,
      misheard: isCall ? `¿Quieres decir ${move}?` : `¿Querías decir ${move}?`,
    })[doubt],
  replace: (name, bid, wasCall) =>
    wasCall
      ? `¿${nameWord(name)} apuesta ${bid}, en vez de destapar?`
      : `¿Cambio ${name === 'you' ? 'tu última apuesta' : `la última apuesta de ${nameWord(name)}`} a ${bid}?`,
  confirmCount: (count, corrects) =>
    corrects
      ? `¿Cambio la cuenta de la última ronda a ${numberWord(count)}?`
      : `¿El total de todos los cubiletes es ${numberWord(count)}?`,
  people: '¿Cuántas personas juegan?',
  bots: (people, least, most) =>
    `${countedFeminine(people, 'persona')}. ¿Cuántos personajes se suman, ${range(least, most)}?`,
  endParty: '¿Termino esta partida para todos?',
  newParty: 'Hay una partida con dados de verdad a medias. ¿La dejamos y empezamos otra?',
  newGame: (elsewhere) =>
    `¿Dejamos ${elsewhere ? 'tu partida guardada' : 'esta partida'} y empezamos otra?`,
  restart: '¿La empezamos ya, y dejamos esta?',
  countsAsLoss: 'Ya perdiste un dado, así que dejar la partida cuenta como derrota.',
  dudo: '¿Cambio a las reglas del Dudo?',
  switchLevel: (level) => `¿Cambio al nivel ${LEVEL_WORDS[level]}?`,
  switchTable: (rules, names) => `¿Cambio a ${rules}, con ${namesWords(names)}?`,
  delivery: (changed, { style, pace, sounds, whisper }, now) =>
    ({
      style: {
        brief: '¿Quieres que sea breve?',
        normal: '¿Volvemos a la charla de siempre?',
        chatty: '¿Quieres más charla?',
      }[style],
      pace: `¿Hablo más ${pace < now.pace ? 'despacio' : 'rápido'}?`,
      sounds: `¿${sounds ? 'Pongo' : 'Quito'} los sonidos?`,
      whisper: `¿${whisper ? 'Susurro' : 'Dejo de susurrar'} tus dados?`,
    })[changed],
  tryLevel: (level) => `¿Otra partida, esta vez en nivel ${LEVEL_WORDS[level]}?`,
  leave: (name) => `¿Saco de la partida los dados de ${nameWord(name)}, y se tira de nuevo?`,
};

function paceWords(pace: number): string {
  if (pace === 0) return 'Esta es mi velocidad de siempre.';
  const way = pace < 0 ? 'despacio' : 'rápido';
  return Math.abs(pace) === MAX_PACE ? `Esto es lo más ${way} que hablo.` : `Hablaré más ${way}.`;
}

const SEATED = {
  bots: 'personajes',
  people: 'personas',
  players: 'jugadores',
  opponents: 'rivales',
};

export const settings: SettingsTalk = {
  outOfRange({ what, least, most }) {
    if (what === 'count') return `No puede ser: entre todos los cubiletes hay ${diceWords(most)}.`;
    if (what === 'cup') return `No puede ser: en ese cubilete hay como mucho ${diceWords(most)}.`;
    if (what === 'dice') return `Los dados de cada cual pueden ser ${range(least, most)}.`;
    return most === 0
      ? 'Los seis asientos están ocupados.'
      : `El número de ${SEATED[what]} puede ir ${range(least, most)}.`;
  },
  nextGame: (rules, names) => `La próxima partida tendrá ${rules}, con ${namesWords(names)}.`,
  delivery: (changed, { style, pace, sounds, whisper }) =>
    ({
      style: {
        brief: 'Seré breve.',
        normal: 'Volvemos a la charla de siempre.',
        chatty: 'Pues más charla.',
      }[style],
      pace: paceWords(pace),
      sounds: `Sonidos ${sounds ? 'activados' : 'desactivados'}.`,
      whisper: whisper ? 'Susurraré tus dados.' : 'Se acabaron los susurros.',
    })[changed],
};
