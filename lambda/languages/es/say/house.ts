import { MOST_PEOPLE } from '../../../dialogue/house/household';
import { LONGEST_NAME } from '../../../dialogue/house/names';
import type { HouseTalk } from '../../saying/phrasebook/house';
import { list, numberWord } from './words';

export const house: HouseTalk = {
  menu: {
    heading: 'Jugadores',
    switchTo: (who) => `cambia a ${who}`,
    add: ['Añadir un jugador', 'añade un jugador'],
    rename: ['Mi nombre', 'cambia mi nombre'],
    eraseEveryone: ['Borrar a todos', 'borra a todos'],
  },
  unnamed: (place) => `Jugador ${numberWord(place)}`,
  lines: {
    whoseGame: (who) => `Juega ${who}.`,
    named: (who) => `Hola, ${who}.`,
    voiceKept: () => 'Te reconoceré por la voz.',
    howToSwitch: () =>
      'Ya tienes tu propia partida. Si quiere jugar otra persona, di: cambia de jugador.',
    howToJoin: () => 'Si eres alguien nuevo, di: añade un jugador.',
    sayWho: () => 'Para ir a otra partida, di: cambia a, y el nombre.',
    tableElsewhere: () => 'Si ya la empezó otra persona, di: cambia de jugador.',
    notAName: () => 'El nombre tiene que ser una sola palabra, hecha de letras.',
    nameTooLong: () => `Un nombre puede tener ${numberWord(LONGEST_NAME)} letras como máximo.`,
    houseFull: () =>
      `Aquí caben ${numberWord(MOST_PEOPLE)} personas, y no queda sitio. Quien quiera dejar el suyo puede decir: borra mis datos.`,
    everyoneErased: () => 'Los datos de todos quedaron borrados. Adiós.',
  },
  nameTaken: (who) =>
    `Aquí ya juega ${who}, y no sabría distinguir los dos nombres. Di: cambia a ${who}. O usa un apodo.`,
  aloneHere: (name) =>
    `Aquí solo juegas tú${name ? `, ${name}` : ''}. Para que alguien tenga su propia partida, di: añade un jugador.`,
  livingHere: (everyone) => `Aquí juegan ${list(everyone)}.`,
  yourName: '¿Cómo quieres que te llame?',
  newName: '¿Cómo se llama la nueva persona?',
  whoPlays: (others) => `¿Quién juega: ${list([...others, 'alguien nuevo'], 'disjunction')}?`,
  switchTo: (who) => `¿Cambio a ${who}?`,
  callYou: (name, current) =>
    current ? `¿Cambio el nombre de esta partida de ${current} a ${name}?` : `¿Te llamo ${name}?`,
  addPerson: (name) => `¿Añado a ${name}, con su propia partida?`,
  isUnnamed: (name, who) => `¿Es ${name} quien hasta ahora era ${who}?`,
  erase: (who) =>
    `Eso elimina para siempre las partidas, resultados y ajustes de ${who}. ¿Borro los datos de ${who}?`,
  eraseEveryone: (everyone) =>
    `Eso elimina para siempre las partidas, resultados y ajustes de ${list(everyone)}. ¿Borro a todos?`,
};
