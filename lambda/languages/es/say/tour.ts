import type { TourTalk } from '../../saying/phrasebook/tour';
import { STORY } from './story';
import { countedFeminine, howManyFeminine, nameWord, numberWord } from './words';

export const tour: TourTalk = {
  tables: STORY,
  arrival: (table, place, lap) =>
    `${lap > 1 ? 'Segunda vuelta, mesa' : 'Mesa'} ${numberWord(table)}: ${place}.`,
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
  featsDone: (done, all) =>
    `De las ${numberWord(all)} hazañas, ${done === 0 ? 'aún no lograste' : 'lograste'} ${done === all ? 'todas' : howManyFeminine(done)}.`,
  featAt: (table, deed) => `En la mesa ${numberWord(table)}, gana y ${deed}.`,
  moreFeats: 'Para oír más, di: ¿qué más?',
  noMoreFeats: 'No faltan más en las mesas abiertas.',
  howToTry: (table) => `Para intentarlo, di por ejemplo: jugar la mesa ${numberWord(table)}.`,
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
  lapProgress: (won, tables) =>
    `En la segunda vuelta ${won === 0 ? 'aún no ganaste' : 'ganaste'} ${won === tables ? 'todas otra vez' : howManyFeminine(won)}.`,
  lapIsOpen:
    'Para rivales más fuertes, di: jugar la segunda vuelta. Para repetir alguna, di: jugar la mesa tres.',
  lapLocked: 'La segunda vuelta se abre al ganar las doce mesas.',
  anotherLap: '¿Damos otra vuelta, contra rivales más fuertes?',
  lapBegins: 'Corrió la voz de tu victoria, y todos estuvieron practicando.',
  bothLapsWon: 'Ganaste las dos vueltas. Ya no queda nadie en el camino que pueda enseñarte nada.',
  again: '¿Probamos esta mesa otra vez?',
  onTo: (table, place) => `¿Vamos a la mesa ${numberWord(table)}, ${place}?`,
};
