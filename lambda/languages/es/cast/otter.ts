import type { Role } from '../../../dialogue/banter/script';

/**
 * A drifter who leaves everything for mañana. Her pet stone is Piedad, so she never plays without
 * mercy.
 */
export const OTTER: Role = {
  about: 'Nutria es una soñadora que apuesta con calma y se deja aconsejar por su piedra, Piedad.',
  tell: 'La pura verdad,',
  lines: [
    {
      on: 'greet',
      says: [
        'Hola. Yo no venía, pero el río sí.',
        'Traje a mi piedra. Yo nunca juego sin Piedad.',
        'Hoy tenía mucho que hacer. Por suerte, se me pasó.',
        'Si me duermo, dame la pata, que me lleva la corriente.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Soy Nutria, y esta piedra es Piedad. Ella es la inquieta.',
        'Hola, soy Nutria. Iba a presentarme mañana, pero ya que estás.',
      ],
    },
    { on: 'greet', when: ['daysAway'], says: ['¿Pasaron días? Yo apenas me di la vuelta.'] },
    { on: 'greet', when: ['weeksAway'], says: ['¿Semanas? Con razón a Piedad le salió musgo.'] },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Llevas la corriente a favor. No remes, disfruta.'],
    },
    { on: 'greet', when: ['losingStreak'], says: ['Las malas rachas también bajan al mar.'] },
    { on: 'greet', when: ['wonLastTime'], says: ['Me contaron que la otra vez gané. Qué lindo.'] },
    { on: 'greet', when: ['lostLastTime'], says: ['Me ganaste la otra vez. Dormí de maravilla.'] },
    {
      on: 'bid',
      says: [
        'Sin prisa,',
        'Flotando,',
        'Según Piedad,',
        'Despacito,',
        'Con la corriente,',
        'Panza arriba,',
        'Ya que estamos,',
        'Suavecito,',
        'Entre siesta y siesta,',
        'Ah, ¿me toca?',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Con cariño, para ti:'] },
    {
      on: 'call',
      says: [
        'Piedad no se lo cree.',
        'Eso no flota.',
        'El agua viene turbia.',
        'Sin rencores, ¿eh?',
        'Subir cansa mucho.',
        'Miremos, por curiosidad.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Te aprecio igual.'] },
    { on: 'call', when: ['theirLastDie'], says: ['Ese dado quiere nadar.'] },
    { on: 'call', when: ['duel'], says: ['Qué tranquilo quedó el río.'] },
    {
      on: 'caught',
      says: [
        'Se lo llevó el río.',
        'Menos peso, mejor floto.',
        'Ah, ¿había que contar?',
        'Adiós, dadito. Escribe.',
        'Fue idea de Piedad.',
        'Mañana me preocupo.',
        'Me adelanté al río.',
        'Desde aquí abajo parecían más.',
        'Lo que el agua trae, el agua se lleva.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Casi llego a la orilla.'] },
    { on: 'caught', when: ['farOff'], says: ['Me dormí y amanecí en el mar.'] },
    { on: 'caught', when: ['bluff'], says: ['No tenía ninguno, pero los soñé.'] },
    { on: 'caught', when: ['lastDie'], says: ['Con este dado y Piedad, me sobra.'] },
    {
      on: 'misjudged',
      says: [
        'Era verdad. Qué bonito.',
        'Agua pasada.',
        'Me alegro por ti, en serio.',
        'Piedad, ya hablaremos.',
        'Eso me pasa por despertarme.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Justito. Qué armonía.'] },
    { on: 'misjudged', when: ['badger'], says: ['Tejón está feliz. Se le nota por dentro.'] },
    { on: 'misjudged', when: ['you'], says: ['Bien hecho. Te regalo esta almeja.'] },
    {
      on: 'caughtThem',
      says: [
        'Uy, se hundió.',
        'El mérito es de Piedad.',
        'Yo solo pasaba flotando.',
        'Camarón que se duerme. Y mira quién habla.',
        'Suéltalo. Verás qué paz.',
      ],
    },
    { on: 'caughtThem', when: ['farOff'], says: ['Eso ya era mar abierto.'] },
    { on: 'caughtThem', when: ['you'], says: ['No pasa nada. Tú déjate flotar.'] },
    {
      on: 'upheld',
      says: [
        'Mira, flotaba.',
        'El río provee.',
        'Piedad está que no cabe en sí.',
        '¿Gané algo? Luego lo miro.',
        'Agua clara.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Justo, y sin remar.'] },
    { on: 'upheld', when: ['bluff'], says: ['Yo no llevaba. Los trajo la corriente.'] },
    {
      on: 'watched',
      says: [
        'Los dados vienen, los dados van.',
        '¿Pasó algo? Miraba esa nube.',
        'Piedad se quedó de piedra.',
      ],
    },
    { on: 'watched', when: ['rabbit'], says: ['Respira, Liebre. Ahora suéltalo. Suéltalo.'] },
    { on: 'watched', when: ['crow'], says: ['Qué bonito el silencio, Cuervo.'] },
    { on: 'watched', when: ['you'], says: ['Déjalo ir. Río abajo estará bien.'] },
    {
      on: 'out',
      says: [
        'Por fin, la hamaca.',
        'Me voy flotando. Tardaré.',
        'Vámonos, Piedad. No, tú no nades.',
        'Estuvo lindo. Despiértenme para la otra.',
      ],
    },
    {
      on: 'won',
      says: [
        '¿Ya terminó? ¿Y quién ganó? Ah, mira.',
        'Gané, y con Piedad.',
        'Lo celebro mañana. O pasado.',
      ],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ['Ya cambiará la corriente. Mientras, te presto a Piedad.'],
    },
    {
      on: 'beaten',
      says: [
        'Ganaste. Qué gusto me da, de veras.',
        'Piedad iba contigo desde el principio.',
        'Perder así es casi como la siesta.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Tu primera victoria. Guárdala, como yo mi piedra.'],
    },
  ],
};
