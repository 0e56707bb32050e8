import type { Replies } from '../../../saying/phrasebook/talk';

/** Forgets to be Su Majestad when she lies. */
export const TIGER: Replies = {
  giveaway: 'olvidó llamarse Su Majestad',
  slip: [
    'Yo tengo de sobra. De veras que tengo.',
    'Yo jamás haría eso. Yo no.',
    'Yo ya miré, y estoy contentísima.',
    'Yo no miento. Yo solo estoy sentada.',
    'Mis dados son espléndidos. Te lo prometo yo.',
    'No sé por qué me miras a mí.',
  ],
  steady: [
    'Su Majestad no da explicaciones.',
    'El cubilete de Su Majestad es secreto de Estado.',
    'Su Majestad ha hablado. Atrévete.',
    'A Su Majestad le ofende la pregunta.',
    'Los dados son leales a Su Majestad.',
    'Su Majestad te invita a comprobarlo.',
  ],
  brushOff: ['Terminó la audiencia.', 'La corona no se repite.', 'Guardias, vuelve a preguntar.'],
  noBid: [
    'Su Majestad aún no decretó nada.',
    'Su Majestad aún no habló. Lo notarías.',
    'Primero el decreto, luego las súplicas.',
  ],
  thanks: ['La gratitud se paga en atún.', 'Su Majestad es así de generosa.'],
  praise: ['Cierto. Prosigue.', 'Su Majestad ya lo sabía.'],
  taunt: ['Qué tierno. La cena habla.', 'Al calabozo. Después de mi siesta.'],
  greeting: ['Faltó la reverencia.', 'Su Majestad parpadea. Es gran honor.'],
  luck: [
    'La fortuna trabaja en palacio.',
    'Se llama derecho de cuna.',
    'Esa suerte venía por encargo.',
  ],
};
