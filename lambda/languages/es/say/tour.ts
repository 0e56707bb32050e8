import type { TourTalk } from '../../saying/phrasebook/tour';
import { STORY } from './story';
import { countedFeminine, howManyFeminine, nameWord, numberWord } from './words';

export const tour: TourTalk = {
  tables: STORY,
  arrival: (table, place) => `Mesa ${numberWord(table)}: ${place}.`,
  teaches: {
    bidding: 'Apuesta sobre todos los dados de la mesa, cada vez más alto, o di dudo.',
    wild: 'Novedad: los unos son comodín, y cuentan como cualquier cara.',
    dudo: 'Novedad: los comodines se llaman ases; para pasar a ellos apuestas la mitad, y para salir, el doble más uno.',
    palifico:
      'Novedad: quien se queda con un dado abre una ronda de palifico, sin comodines y sin cambiar de cara.',
    calza: 'Novedad: si crees que una apuesta es exacta, di calzo, y podrás recuperar un dado.',
  },
  feats: {
    catchTwo: 'duda con acierto dos veces',
    exactBid: 'logra que duden de una apuesta tuya que sea exacta',
    bluffThrough: 'cuela una apuesta a una cara que no tengas',
    savedByOnes: 'haz que los comodines te salven cuando duden de ti',
    unscathed: 'conserva todos tus dados',
    aceBid: 'cuela una apuesta a los ases',
    knockout: 'quítale a alguien su último dado al dudar',
    winPalifico: 'llévate una ronda de palifico',
    spotOn: 'calza con acierto',
    lastDie: 'termina con un solo dado',
  },
  feat: (deed) => `Para la hazaña, gana y ${deed}.`,
  featDone: '¡Y lograste la hazaña!',
  newTitle: (title) => `Desde hoy eres ${title}.`,
  hasTip: (host) => `${nameWord(host)} tiene un consejo para ti.`,
  progress(won, tables, feats, title) {
    const all = `las ${numberWord(tables)} mesas`;
    if (won === 0) return `Aún no llevas ganada ninguna de ${all} de la gira.`;
    const share = won === tables ? all : `${howManyFeminine(won)} de ${all}`;
    const deeds = feats === 0 ? 'sin hazañas' : `con ${countedFeminine(feats, 'hazaña')}`;
    return `Ganaste ${share}, ${deeds}.${title ? ` Eres ${title}.` : ''}`;
  },
  upNext: (table) =>
    table
      ? `Vas por la mesa ${numberWord(table.number)}, ${table.place}, con ${nameWord(table.host)}.`
      : 'Para repetir alguna, di: jugar la mesa tres.',
  howToGo: 'Para ir, di: jugar la gira.',
  again: '¿Probamos esta mesa otra vez?',
  onTo: (table, place) => `¿Vamos a la mesa ${numberWord(table)}, ${place}?`,
};
