import type { Role } from '../../../dialogue/banter/script';

/**
 * A worrier who apologises for everything, and is still in therapy over the race with the tortoise.
 */
export const RABBIT: Role = {
  about: 'Liebre es una miedosa que apuesta a saltitos y aún no supera lo de la tortuga.',
  tell: 'Ay, madre,',
  lines: [
    {
      on: 'greet',
      says: [
        '¡Hola! Perdón. ¿Lo dije muy fuerte?',
        'Llegué tres horas antes. Desde lo de la tortuga, no me confío.',
        'Mi terapeuta cree que esto me hará bien. Está afuera, por si acaso.',
        'Ya localicé todas las salidas. Podemos empezar.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Soy Liebre. Sí, la de la carrera. No quiero hablar de eso.',
        'Mucho gusto, soy Liebre. De verdad, no soy gato.',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['¡Días sin venir! Pensé que era por algo que dije.'],
    },
    { on: 'greet', when: ['weeksAway'], says: ['¡Semanas! Pegué carteles con tu cara. Perdón.'] },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Ganas y ganas. No te duermas. Te lo digo por experiencia.'],
    },
    { on: 'greet', when: ['losingStreak'], says: ['¿Mala racha? Ven, te presto mi manzanilla.'] },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['Perdón por ganar la otra vez. Te mandé flores.'],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['La otra vez me ganaste. Qué descanso, gracias.'],
    },
    {
      on: 'bid',
      says: [
        'Con permiso,',
        'Si no molesta,',
        'Bajito, bajito,',
        'Sin mirar,',
        'Respiro hondo, y',
        'Temblando,',
        'De puntillas,',
        'Perdón, pero',
        'Otro saltito:',
        'Allá voy, creo:',
      ],
    },
    { on: 'bid', when: ['you'], says: ['No me odies:'] },
    {
      on: 'call',
      says: [
        'Perdón, perdón, perdón.',
        'Me tiemblan las orejas.',
        'Mi terapeuta insiste en que lo diga.',
        'Me voy a arrepentir.',
        'Aquí hay gato por liebre.',
        'Con todo el respeto.',
      ],
    },
    { on: 'call', when: ['you'], says: ['¿Me seguirás hablando?'] },
    { on: 'call', when: ['theirLastDie'], says: ['Ay, y es tu último dado.'] },
    { on: 'call', when: ['duel'], says: ['No queda nadie detrás de quien esconderme.'] },
    {
      on: 'caught',
      says: [
        '¡Lo sabía! ¡Siempre lo sé!',
        'Se me notó en las orejas, ¿verdad?',
        'Ya pasó lo peor. Qué alivio.',
        'Por correr. Siempre por correr.',
        'Voy a esconderme aquí debajo.',
        'Pido perdón a los dados.',
        'Me emocioné. Yo nunca me emociono.',
        'Lo supe en pleno salto.',
        'No fui yo. Bueno, sí. Perdón.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Otra vez, a nada de la meta.'] },
    { on: 'caught', when: ['farOff'], says: ['¡Me asusté y salté demasiado!'] },
    { on: 'caught', when: ['bluff'], says: ['¡Mentí! ¡Y me salió sarpullido!'] },
    { on: 'caught', when: ['lastDie'], says: ['Mi último dado. Lo voy a abrazar.'] },
    {
      on: 'misjudged',
      says: [
        '¡Perdón por desconfiar! Te escribiré.',
        'Para esto me armé de valor.',
        'No vuelvo a opinar nunca.',
        'Esto da para tres sesiones.',
        'Me lo merezco. Gracias.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['¡Era exacta! ¡Qué vergüenza tan precisa!'] },
    { on: 'misjudged', when: ['tiger'], says: ['Perdón, Majestad. Tengo muy mal sabor.'] },
    { on: 'misjudged', when: ['you'], says: ['Dudé de ti. No dormiré esta noche.'] },
    {
      on: 'caughtThem',
      says: [
        '¿Acerté? ¿Y ahora qué se hace?',
        'Ay, me gustó. ¿Eso es malo?',
        '¡Perdón! ¿Te lo devuelvo?',
        'Estas orejas sirven para algo.',
        '¡Toma! Uy. Perdón.',
      ],
    },
    { on: 'caughtThem', when: ['fox'], says: ['¡Atrapé a Zorro! ¡Suele ser al revés!'] },
    { on: 'caughtThem', when: ['you'], says: ['Lo siento muchísimo. Casi todo.'] },
    {
      on: 'upheld',
      says: [
        '¡Era verdad! ¡Ni yo me creía!',
        'Sigo viva. Qué sorpresa.',
        '¿Ya puedo abrir los ojos?',
        'Esto se lo cuento a la tortuga.',
        'Tuve razón sin querer.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['¡Justito! Necesito sentarme.'] },
    { on: 'upheld', when: ['bluff'], says: ['¡No llevaba ninguno! ¡Soy una delincuente!'] },
    {
      on: 'watched',
      says: [
        '¡Ay! Me dolió a mí.',
        'No puedo mirar. ¿Ya pasó?',
        'Podría haber sido yo. Qué mareo.',
      ],
    },
    { on: 'watched', when: ['badger'], says: ['Tejón, ¿quieres hablarlo? Ya. Perdón.'] },
    { on: 'watched', when: ['tiger'], says: ['Yo no vi nada, Majestad.'] },
    { on: 'watched', when: ['you'], says: ['Respira conmigo. Bueno, más despacio que yo.'] },
    {
      on: 'out',
      says: [
        'Gracias por eliminarme. Fueron muy amables.',
        'Me voy corriendo. Eso sí me sale.',
        'Al menos esta vez no me dormí.',
        'Gracias por invitarme. Y por parar.',
      ],
    },
    {
      on: 'won',
      says: [
        '¿Gané? ¿Llegué primero? ¡Que alguien llame a la tortuga!',
        '¡Gané! Perdón. ¡Pero gané! Perdón.',
        'Conque esto hay después de la meta.',
      ],
    },
    { on: 'won', when: ['lostLastTime'], says: ['Creo que esto es venganza. Da como cosquillas.'] },
    {
      on: 'beaten',
      says: [
        '¡Ganaste! Qué bien, yo no tenía discurso.',
        'Segunda otra vez. Ya conozco el camino.',
        'Felicidades. Contigo perder casi no asusta.',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['¡Tu primera victoria! ¡Y yo ayudé, perdiendo!'] },
  ],
};
