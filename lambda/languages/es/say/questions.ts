import { MAX_PACE } from '../../../player/settings';
import { tableAt } from '../../../match/modes/tour';
import type { Questions, SettingsTalk } from '../../saying/phrasebook/questions';
import { countedFeminine, diceWords, levelWords, namesWords, nameWord, numberWord } from './words';

function range(least: number, most: number): string {
  return `de ${numberWord(least)} a ${numberWord(most)}`;
}

export const questions: Questions = {
  plain: {
    raise: '¿A cuánto subes?',
    rules: '¿Clásico, con comodines, o Dudo?',
    opponents: '¿Cuántos rivales, de uno a cinco?',
    level: '¿Fácil, medio, difícil, o a tu nivel?',
    whatNow: '¿Qué quieres hacer?',
    playedBefore: '¿Ya sabes jugar?',
    deal: '¿Jugamos?',
    playAgain: '¿Otra partida?',
    daily: '¿Jugamos el reto del día?',
    lesson: 'Tu partida queda guardada. ¿Probamos la ronda guiada?',
    fullVoice: '¿Dejo de susurrar tus dados?',
    erase: 'Eso elimina para siempre tus partidas, resultados y ajustes. ¿Lo borro todo?',
    clearTally: '¿Borro el marcador de hoy?',
    forget:
      'La gira y el reto del día se conservan. ¿Olvido tu clasificación y tus demás victorias y rachas?',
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
  people: '¿Cuántas personas juegan?',
  bots: (people, least, most) =>
    `${countedFeminine(people, 'persona')}. ¿Cuántos personajes se suman, ${range(least, most)}?`,
  game: (game) =>
    game
      ? {
          own: 'tu propia partida',
          real: 'la partida con dados de verdad',
          tour: `tu partida de la mesa ${numberWord(tableAt(game.stage))}`,
          daily: 'el reto del día',
          lesson: 'la lección',
        }[game.mode]
      : 'esta partida',
  resign: (game) => `¿Abandonas ${game}?`,
  newGame: (game, table) =>
    `¿Dejamos ${game} y ${table ? `vamos a la mesa ${numberWord(table)}` : 'empezamos otra'}?`,
  restart: (game) => `¿La empezamos ya, y dejamos ${game}?`,
  countsAsLoss: 'Ya perdiste una ronda, así que abandonar cuenta como derrota.',
  ownGame: (isKept) => (isKept ? '¿Volvemos a tu partida?' : '¿Empezamos una partida normal?'),
  endParty: '¿Termino esta partida para todos?',
  dudo: '¿Cambio a las reglas del Dudo?',
  switchLevel: (level) => `¿Jugamos ${levelWords(level)}?`,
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
  tryLevel: (level) => `¿Otra partida, esta vez ${levelWords(level)}?`,
};

function paceWords(pace: number): string {
  if (pace === 0) return 'Esta es mi velocidad de siempre.';
  const way = pace < 0 ? 'despacio' : 'rápido';
  return Math.abs(pace) === MAX_PACE ? `Esto es lo más ${way} que hablo.` : `Hablaré más ${way}.`;
}

const SEATED = {
  bots: 'personajes',
  people: 'personas',
  opponents: 'rivales',
};

export const settings: SettingsTalk = {
  inPlay: {
    own: 'Esta es tu propia partida.',
    real: 'Esta es la partida con dados de verdad.',
    daily: 'Este es el reto del día.',
    lesson: 'Esto es una lección.',
  },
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
