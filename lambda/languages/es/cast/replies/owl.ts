import type { Replies } from '../../../saying/phrasebook/talk';

/** Over-explains when she has no evidence. */
export const OWL: Replies = {
  giveaway: 'dio demasiadas explicaciones',
  slip: [
    'Verás, en rigor, depende de lo que entendamos por tener.',
    'Hay varias razones, verás, que paso a enumerar por orden alfabético.',
    'En sentido amplio, es decir, contando la inclinación de la mesa, sí.',
    'Te lo explico, porque es muy sencillo, aunque de manera compleja.',
    'En principio, o mejor dicho en teoría, es decir, en general, se sostiene.',
    'Para explicarlo bien, debo remontarme a los antiguos griegos.',
  ],
  steady: [
    'Lo dicho.',
    'Haz la cuenta.',
    'Está revisado.',
    'Compruébalo.',
    'Es correcto.',
    'Sin comentarios al margen.',
  ],
  brushOff: ['Eso ya lo vimos.', 'Se acabó el turno de preguntas.', 'Consulta tus apuntes.'],
  noBid: [
    'En esta ronda aún no dicté nada.',
    'Corriges un examen que aún no puse.',
    'Primero la apuesta, luego las preguntas.',
  ],
  thanks: ['De nada. Qué buenos modales.', 'No hay de qué. Con tilde.'],
  praise: ['Adular no sube la nota. Continúa.', 'Observación correcta.'],
  taunt: ['Eso va directo a tu expediente.', 'Bien conjugado, pero falso.'],
  greeting: ['Hola. Con hache.', 'Buenas. Te pongo presente.'],
  luck: [
    'Se dice probabilidad.',
    'La suerte es aritmética con sombrero.',
    'La suerte no entra en el temario.',
  ],
};
