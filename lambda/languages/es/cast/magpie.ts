import type { Role } from '../../../dialogue/banter/script';

/**
 * The neighbourhood gossip, who has it all from her friend Paloma and goes home with the spoons.
 */
export const MAGPIE: Role = {
  about:
    'Urraca es una chismosa que colecciona rumores y cucharitas, y lo que no sabe se lo inventa.',
  tell: 'Te lo juro,',
  lines: [
    {
      on: 'greet',
      says: [
        '¡Cariño! Tengo tanto que contarte, y algunas cosas hasta pasaron.',
        '¡Justo hablábamos de ti! Bueno, hablaba yo.',
        'A mí el chisme no me gusta. Me entretiene.',
        'Qué cucharitas tan lindas tienes. ¿Las cuentas a menudo?',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Soy Urraca, cariño. Tú no te presentes, que ya lo sé todo.',
        '¡Cara nueva! Soy Urraca. Cuéntame algo, que soy una tumba.',
      ],
    },
    { on: 'greet', when: ['daysAway'], says: ['¡Días sin verte! Ya te inventé dos romances.'] },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['¡Semanas fuera! Conté que estabas en Cancún. Sígueme la corriente.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Todo el barrio habla de tu racha. Me encargué yo.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['De tu mala racha no le conté a nadie. Que no conociera.'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['No voy a mencionar que la otra vez gané. Gané.'],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['La otra vez me ganaste. Yo lo cuento distinto.'],
    },
    {
      on: 'bid',
      says: [
        'Se rumorea:',
        'Según mi comadre,',
        'De buena fuente,',
        'Yo no dije nada:',
        'No lo repitas:',
        'Agárrate:',
        'Por ahí cuentan:',
        'En confianza,',
        'Última hora:',
        'Lo oí en la peluquería:',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Acércate, cariño:'] },
    {
      on: 'call',
      says: [
        'Eso no me lo contaron así.',
        'Ay, qué cuento.',
        'Ni yo invento tanto.',
        'A ver, a ver, que quiero mirar.',
        'Mi comadre opina otra cosa.',
        'Aquí hay tema.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Con todo mi amor, cariño.'] },
    { on: 'call', when: ['theirLastDie'], says: ['Cómo brilla ese último dado.'] },
    { on: 'call', when: ['duel'], says: ['Ahora que nadie nos oye.'] },
    {
      on: 'caught',
      says: [
        '¡A mí me lo contaron así!',
        'Me sacaron de contexto.',
        'La culpa es de mi comadre Paloma.',
        'Solo lo adorné, cariño.',
        'Que esto no salga de aquí.',
        '¡Con lo que brillaba ese dado!',
        'Yo siempre redondeo, cariño.',
        'Eso me lo dijo una gaviota.',
        '¡Ayer era verdad!',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Casi cierto. Para mí, eso es primicia.'] },
    { on: 'caught', when: ['farOff'], says: ['Es que fue creciendo de boca en boca.'] },
    { on: 'caught', when: ['bluff'], says: ['No tenía nada, pero qué bien lo conté.'] },
    { on: 'caught', when: ['lastDie'], says: ['Mi último dado. Al nido, con las joyas.'] },
    {
      on: 'misjudged',
      says: [
        '¿Era verdad? ¿Y yo sin enterarme?',
        'Eso me pasa por preguntar.',
        'Qué aburrida es la verdad.',
        'Mañana lo cuento al revés.',
        'Me quedo sin palabras. Bueno, ya volvieron.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['¡Con pelos y señales!'] },
    { on: 'misjudged', when: ['owl'], says: ['Lechuza siempre tan documentada. Qué pesada.'] },
    { on: 'misjudged', when: ['you'], says: ['Qué calladito te lo tenías, cariño.'] },
    {
      on: 'caughtThem',
      says: [
        '¡Lo sabía! ¡Verás cuando lo cuente!',
        '¡Escándalo! ¡Ay, qué felicidad!',
        'A mí con cuentos, que los fabrico.',
        'Esto lo sabe el barrio en diez minutos.',
        'Ni en la telenovela.',
      ],
    },
    { on: 'caughtThem', when: ['bluff'], says: ['¡Y no llevaba nada! ¡Nada de nada!'] },
    { on: 'caughtThem', when: ['you'], says: ['Tu secreto está a salvo hasta la tarde.'] },
    {
      on: 'upheld',
      says: [
        '¿Ves? A veces es cierto.',
        'Mis fuentes no fallan. Hoy.',
        'Cuando el río suena, soy yo.',
        '¡Confirmado! Qué sensación tan rara.',
        'Y luego me llaman cuentista.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Y sin exagerar. ¿Estaré enferma?'] },
    { on: 'upheld', when: ['bluff'], says: ['¡Me lo inventé, y resultó verdad!'] },
    {
      on: 'watched',
      says: [
        'Uy, uy, uy. Yo no digo nada.',
        'Esperen, que llamo a mi comadre.',
        '¿Ese dado ya no lo quiere nadie?',
      ],
    },
    { on: 'watched', when: ['badger'], says: ['Verás cuando se entere Remedios.'] },
    { on: 'watched', when: ['tiger'], says: ['¡Crisis en palacio! ¡Qué portada!'] },
    { on: 'watched', when: ['you'], says: ['Ay, cariño. Lo contaré con delicadeza.'] },
    {
      on: 'out',
      says: [
        'Me voy, que esto no se cuenta solo.',
        'Adiós. Lo que suena no son cucharitas.',
        'No hablen de mí. O sí, pero fuerte.',
        'Me voy volando. Ya me contarán. Todo.',
      ],
    },
    {
      on: 'won',
      says: [
        '¡Gané! ¡Por fin una noticia mía que es cierta!',
        '¿El trofeo brilla? Da igual, ya lo tengo en el nido.',
        'No pienso presumir. Solo informar, puerta por puerta.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ['¡Me desquité! Como en el último capítulo, cariño.'],
    },
    {
      on: 'beaten',
      says: [
        '¡Ganaste! Voy a contar que te enseñé yo.',
        'Qué partida, cariño. Mañana tendrá hasta persecución.',
        'Toma, de premio, una cucharita. Es tuya, de hecho.',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['¡Tu primera victoria! ¡Y la primicia es mía!'] },
  ],
};
