import type { Replies } from '../../../saying/phrasebook/talk';

/** Never stops talking, unless she has something to hide. */
export const MAGPIE: Replies = {
  giveaway: 'contestó con sequedad',
  slip: [
    'Sin comentarios.',
    'No sabría decirte.',
    'Quizá.',
    'Es privado.',
    'Nada que contar.',
    'Mejor no.',
  ],
  steady: [
    '¡Ay, cariño, me muero por enseñártelos, están divinos!',
    '¡Cariño, si vieras lo que hay aquí, gritabas!',
    '¡No debería decirlo, cariño, pero ay, qué cosa!',
    '¡Justo le decía a mi comadre, qué cubilete tan lindo!',
    '¡Ay, pregúntame todo, cariño, que me encanta!',
    '¡Cariño, aquí dentro brilla todo, no puedo más!',
  ],
  brushOff: [
    'Ya tuviste tu exclusiva, cariño.',
    'Eso ya es noticia vieja.',
    'Pregúntale a mi comadre.',
  ],
  noBid: [
    '¡Si yo no aposté! ¡Cómo inventa la gente!',
    '¡Si aún no me tocó, cariño!',
    'Todavía no dije ni pío. ¡Yo!',
  ],
  thanks: ['De nada, cariño. Me debes un chisme.', 'Para eso estamos las vecinas.'],
  praise: ['¡Ay, repítelo, que lo anoto!', 'Eso comentan. Lo empecé yo.'],
  taunt: ['¡Uy, lo que me dijo!', 'Cuidadito, que sé cosas.'],
  greeting: ['¡Hola, cariño! ¿Qué se cuenta?', '¡Hola! ¿Ya te enteraste?'],
  luck: [
    '¡Suertuda, yo! Lo voy a ir contando.',
    'Son las cucharitas, cariño. La atraen.',
    'La vi brillar y me la traje.',
  ],
};
