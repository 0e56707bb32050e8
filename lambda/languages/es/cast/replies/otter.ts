import type { Replies } from '../../../saying/phrasebook/talk';

/** Leaves the lying to Piedad. */
export const OTTER: Replies = {
  giveaway: 'se escudó en Piedad',
  slip: [
    'Eso pregúntaselo a Piedad.',
    'La apuesta es más bien de Piedad.',
    'Piedad dice que está bien.',
    'Miró Piedad. Yo no.',
    'Hoy las preguntas las lleva Piedad.',
    'Mira a Piedad. Qué cara tan honrada.',
  ],
  steady: [
    'Yo creo que flota.',
    'Me asomé. Se estaba bien ahí dentro.',
    'Métete, que el agua está buena.',
    'Dije lo que trajo el río.',
    'Destapa si quieres. Todo bien.',
    'Panza arriba, se veía bien.',
  ],
  brushOff: ['Esa pregunta ya pasó flotando.', 'Chist. Siesta.', 'Mañana te cuento más.'],
  noBid: [
    'Aún no aposté. O estaba dormida.',
    'Mi apuesta aún viene bajando por el río.',
    'No dije nada todavía. Qué descanso.',
  ],
  thanks: ['De nada. No hice nada. Me encanta.', 'Dáselas a Piedad.'],
  praise: ['Qué calorcito me dio.', 'Tú también flotas muy bien.'],
  taunt: ['Bueno. ¿Puede ser mañana?', 'Ten Piedad. Pero me la devuelves.'],
  greeting: ['Hola. El agua está buenísima.', 'Buenas. Piedad también saluda.'],
  luck: ['Sí. La trae la corriente.', 'Toma un poco, que sobra.', 'Es que froto a Piedad.'],
};
