import type { Replies } from '../../../saying/phrasebook/talk';

/** Apologises for the truth, and recites a lie as her therapist taught her. */
export const RABBIT: Replies = {
  giveaway: 'se hizo la valiente',
  slip: [
    'Soy fuerte, y mi apuesta es fuerte.',
    'Soy una liebre segura y no escondo nada.',
    'Sostengo mi apuesta con la frente en alto.',
    'No temo a las preguntas. Soy una montaña.',
    'Mi apuesta vale, y yo también.',
    'Soy audaz. Soy capaz. Siguiente pregunta.',
  ],
  steady: [
    '¡Perdón! ¡Creo que está bien! ¡Perdón!',
    'Ay, sabía que ibas a preguntar.',
    'Miré, pero temblando. Perdón.',
    'Perdón, puedo volver a mirar.',
    '¡Ay! No me regañes.',
    'Ay, perdón. Hace un rato parecía buena idea.',
  ],
  brushOff: ['Otra vez no, por favor.', 'Ya me escondí.', 'Se me gastó el valor.'],
  noBid: [
    '¡Si no aposté! ¡Pero perdón igual!',
    '¡Todavía no dije nada! ¿O sí?',
    'Aún no aposté. Estoy juntando valor.',
  ],
  thanks: ['¿A mí? Ay, gracias por las gracias.', 'De nada. Perdón por tan poco.'],
  praise: ['Se me ponen rojas las orejas.', '¿Seguro que es para mí?'],
  taunt: ['Sí, yo opino lo mismo.', 'Ya venía asustada, pero gracias.'],
  greeting: ['¡Ay, qué susto! Hola.', 'Hola. ¿Hice algo?'],
  luck: [
    'Son las patas. No me las quites.',
    '¡Ya lo sé! ¡La devuelvo!',
    'Ay. Entonces se me va a acabar.',
  ],
};
