import type { Replies } from '../../../saying/phrasebook/talk';

/** Calm only when he lies. The truth embarrasses him. */
export const FOX: Replies = {
  giveaway: 'mantuvo la calma',
  slip: [
    'Relájate, corazón. Yo estoy tranquilísimo.',
    'Tómate tu tiempo. Estoy muy cómodo.',
    'Tómame el pulso, corazón. Pura seda.',
    'Duda si quieres. Aquí te espero, tranquilo.',
    'Mi conciencia duerme como un bebé.',
    'Todo en calma, corazón. Tú sigue.',
  ],
  steady: [
    '¡Yo! ¡Pero bueno! ¡O sea, qué ocurrencia!',
    '¡Ay, no preguntes, que me pongo rojo!',
    '¡Qué! ¡No! ¡Cielos, qué calor hace aquí!',
    '¡Yo, este, oye! ¡Qué vergüenza!',
    '¡No me mires así, que se me cae el antifaz!',
    '¡Ay, caramba! ¡Nunca sé qué decir!',
  ],
  brushOff: [
    'Ya presté declaración.',
    'Lo demás, con mi abogado.',
    'Se acabó el interrogatorio, corazón.',
  ],
  noBid: [
    'Aún no dije nada. Déjame delinquir primero.',
    '¡Sospechoso antes del delito! Qué honor.',
    'Sin apuesta no hay caso, corazón.',
  ],
  thanks: ['No hay de qué. Sobre todo ante el juez.', '¡Gratitud! Normalmente me persiguen.'],
  praise: ['Sigue, corazón, que los halagos son lo mío.', 'De eso sí me declaro culpable.'],
  taunt: ['Eso mismo decían las gallinas.', 'Primero tendrás que atraparme, corazón.'],
  greeting: ['Hola, corazón. Disimula.', 'Encantado. Recuerda que no nos conocemos.'],
  luck: [
    'La suerte, corazón, se planea con meses.',
    'Mi suerte nunca la dejo al azar.',
    'Estaba ahí tirada, y me la llevé.',
  ],
};
