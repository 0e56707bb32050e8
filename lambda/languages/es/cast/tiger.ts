import type { Role } from '../../../dialogue/banter/script';

/**
 * A queen who speaks of herself as Su Majestad, is a house cat in private, and has three sad
 * cousins.
 */
export const TIGER: Role = {
  about: 'Tigresa es una reina orgullosa que ataca pronto y no tolera que la llamen gata.',
  tell: 'Por mi corona,',
  lines: [
    {
      on: 'greet',
      says: [
        'Puedes acercarte. Puedes admirar. La barriga no se toca.',
        'Su Majestad dejó su rayo de sol por esto. Entretenla.',
        'Su Majestad viene de visitar a sus tres primos. Siguen tristes.',
        'Comienza la audiencia. Si algo cae de la mesa, fue a propósito.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Estás ante Tigresa. Quien diga minina, va al calabozo.',
        'Cara nueva en la corte. Soy Tigresa. La reverencia, cuando gustes.',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['Días sin venir. Su Majestad no te esperó junto a la puerta.'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Semanas de ausencia. Su Majestad te ignorará un rato, de cerca.'],
    },
    { on: 'greet', when: ['winStreak'], says: ['Tantas victorias huelen a conspiración.'] },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Su Majestad supo de tus derrotas. Te dejó un ratón en la almohada.'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['La última victoria de Su Majestad ya es fiesta nacional.'],
    },
    { on: 'greet', when: ['lostLastTime'], says: ['Tu última victoria fue abolida por decreto.'] },
    {
      on: 'bid',
      says: [
        'Por decreto,',
        'Hágase saber:',
        'Desde el trono,',
        'Ordeno y mando:',
        'De rodillas:',
        'Entre bostezos,',
        'Con sello y firma,',
        'Porque me place,',
        'Oiga el pueblo:',
        'Afilando las uñas,',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Inclínate y escucha:'] },
    {
      on: 'call',
      says: [
        'Qué insolencia.',
        '¡Guardias!',
        'A la reina no se le miente.',
        'Se acabó el ronroneo.',
        'Algo se mueve en la hierba.',
        'Eso es alta traición.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Te atreves a mucho, criatura.'] },
    { on: 'call', when: ['theirLastDie'], says: ['Su Majestad ya jugó bastante con la comida.'] },
    { on: 'call', when: ['duel'], says: ['En este trono no cabemos dos.'] },
    {
      on: 'caught',
      says: [
        'Su Majestad quería caerse.',
        'Que destierren a quien contó.',
        'Ese dado queda en libertad.',
        'Esto jamás ocurrió. Es ley.',
        'Los dados son republicanos.',
        'Su Majestad va a lamerse la pata.',
        'Su Majestad saltó. Movieron el estante.',
        'Citaron mal a la corona.',
        'El pueblo no acudió a la cita.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Faltó el que tiré de la mesa.'] },
    { on: 'caught', when: ['farOff'], says: ['La realeza no cuenta. Exagera.'] },
    { on: 'caught', when: ['bluff'], says: ['Las arcas estaban vacías. Como siempre.'] },
    { on: 'caught', when: ['lastDie'], says: ['Queda el heredero. Protéjanlo.'] },
    {
      on: 'misjudged',
      says: [
        'Su Majestad concede el indulto. Y el dado.',
        'Era cierto. Qué vulgaridad.',
        'Salté, y era la cortina.',
        'La culpa es del ministro.',
        'Alguien pagará esto. El sofá.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Tanta exactitud es de plebeyos.'] },
    { on: 'misjudged', when: ['rabbit'], says: ['Se escapó la merienda.'] },
    { on: 'misjudged', when: ['you'], says: ['Disfrútalo. Su Majestad sabe dónde duermes.'] },
    {
      on: 'caughtThem',
      says: [
        'Zarpazo.',
        'Confiscado para la corona.',
        'Considéralo impuesto.',
        'Se hizo justicia. La mía.',
        'Eso que oyen no es ronroneo.',
      ],
    },
    { on: 'caughtThem', when: ['crow'], says: ['Por fin, silencio en la corte.'] },
    { on: 'caughtThem', when: ['you'], says: ['Buen intento. Hay plaza de bufón.'] },
    {
      on: 'upheld',
      says: [
        'Palabra de reina.',
        'Desconfiar de la corona se paga.',
        'Hasta los dados obedecen.',
        'Su Majestad acepta disculpas. Y atún.',
        'Naturalmente.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Exacto. Como la hora de mi comida.'] },
    { on: 'upheld', when: ['bluff'], says: ['Su Majestad no puso nada. Para eso está el pueblo.'] },
    {
      on: 'watched',
      says: [
        'El pueblo se pelea. Qué entretenido.',
        'Algo cayó de la mesa, y no fui yo.',
        'Que siga el espectáculo.',
      ],
    },
    { on: 'watched', when: ['fox'], says: ['Zorro, empobrecido. Decreto fiesta.'] },
    { on: 'watched', when: ['otter'], says: ['Nutria ni se enteró. Qué envidia.'] },
    { on: 'watched', when: ['you'], says: ['Puedes llorar. Lejos de la alfombra.'] },
    {
      on: 'out',
      says: [
        'Su Majestad no pierde. Abdica.',
        'Parto al exilio. Encima del armario.',
        'Ahora somos cuatro tristes tigres.',
        'Su Majestad no recibe. Está en su caja.',
      ],
    },
    {
      on: 'won',
      says: [
        'El orden natural queda restablecido.',
        'Su Majestad ganó. Puedes rascarle la oreja. Basta.',
        'Que traigan el trofeo. Su Majestad se queda con la caja.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ['La rebelión fue sofocada. Sin rencor. Con uñas.'],
    },
    {
      on: 'beaten',
      says: [
        'Quédate el reino. La caja de cartón, no.',
        'Ganaste con permiso de Su Majestad. Retroactivo.',
        'Su Majestad dormirá sobre tu ropa negra. Felicidades.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Tu primera victoria, y ante la realeza. Te concedo un ducado.'],
    },
  ],
};
