import type { Replies } from '../../../saying/phrasebook/talk';

/** Sings out, until he has nothing to sing about. */
export const CROW: Replies = {
  giveaway: 'bajó la voz',
  slip: [
    'Ah. Eh. Todo bien.',
    'Es una apuestita, nada más.',
    'Mm. Lindo día.',
    'Estoy, eh, cuidando la voz.',
    'Ahora no hay función.',
    'Eh. Mira, una nube.',
  ],
  steady: [
    '¡Traigo la orquesta entera, figura!',
    '¡Destapa! ¡Atrévete, que hay concierto!',
    '¡Este cubilete tiene lleno total!',
    '¡Más afinado que nunca, figura!',
    '¡Lo canto y lo vuelvo a cantar!',
    '¡Es mi gran número! ¡Abran paso!',
  ],
  brushOff: ['¡No más entrevistas, figura!', '¡Se acabó la rueda de prensa!', '¡Hoy no hay bis!'],
  noBid: [
    '¡Si todavía no abrí el pico, figura!',
    '¡Los aplausos, después de la canción!',
    '¡Aún estoy afinando, figura!',
  ],
  thanks: ['¡A ti, querido público!', '¡Te lo agradezco cantando! ¿No? Bueno.'],
  praise: ['¡Más fuerte, que no te oyen atrás!', '¡Así empezó lo del queso, pero sigue!'],
  taunt: ['¡Me abuchearon en sitios mejores!', '¡Cuidado, que canto!'],
  greeting: ['¡Hola, figura! ¿Se me oye?', '¡Buenas! ¿Alguna petición?'],
  luck: [
    '¡No es suerte, es duende!',
    '¡Suerte la tuya, que me oyes gratis!',
    '¡Sonó la flauta, y era mía!',
  ],
};
