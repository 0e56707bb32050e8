import type { Replies } from '../../../saying/phrasebook/talk';

/** Hides behind Remedios. */
export const BADGER: Replies = {
  giveaway: 'nombró a Remedios',
  slip: [
    'Pregúntale a Remedios. Responde por mí.',
    'Lo juro por las lentejas de Remedios.',
    'Remedios no me deja mentir.',
    'Curioso. Remedios me preguntó lo mismo.',
    'Soy un santo. Lo dice Remedios.',
    'Por cierto, Remedios ahora hace cerámica.',
  ],
  steady: [
    'Lo clavado, clavado.',
    'Dale una patada y verás.',
    'La armé yo.',
    'Tengo dados. En el cubilete.',
    'Aguanta.',
    'Está medido, colega.',
  ],
  brushOff: ['Ya contesté.', 'Se me acabaron las palabras.', 'Menos charla. Juega.'],
  noBid: ['Aún no clavé nada, colega.', 'Sin apuesta no hay presupuesto.', 'Todavía no me tocó.'],
  thanks: ['A mandar.', 'Nada, nada. Sin abrazos.'],
  praise: ['Se hace lo que se puede.', 'Para, que me ablando.'],
  taunt: ['Perro que ladra.', 'Me tiembla todo. Es la edad.'],
  greeting: ['Buenas.', 'Hola. Ya hablamos bastante.'],
  luck: ['La suerte son buenos tornillos.', 'Puede. Vale igual.', 'Al que madruga. Ya sabes.'],
};
