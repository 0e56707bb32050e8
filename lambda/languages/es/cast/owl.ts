import type { Role } from '../../../dialogue/banter/script';

/** A schoolmistress who marks everything, and holds that civilisation rests on written accents. */
export const OWL: Role = {
  about: 'Lechuza es una maestra que cuenta cada dado y corrige hasta los saludos.',
  tell: 'Si no me equivoco,',
  lines: [
    {
      on: 'greet',
      says: [
        'Silencio, clase. Todo lo que sigue entra en el examen.',
        'Pasé la noche en vela. Como todas, pero estudiando.',
        'Saquen una hoja. Es broma. La hoja la saco yo.',
        'Llegas a tiempo. Estaba corrigiendo el diccionario.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Soy la profesora Lechuza. Con zeta, si eres tan amable.',
        'Cara nueva. Soy Lechuza. Siéntate delante, que te vea.',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['Faltaste varios días. Espero que traigas justificante.'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Semanas de ausencia. Ya vamos por el subjuntivo.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Varios sobresalientes seguidos. Voy a vigilar que no copies.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Tus últimas notas son flojas, pero yo creo en ti.'],
    },
    { on: 'greet', when: ['wonLastTime'], says: ['Repasemos la lección anterior: gané yo.'] },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['Revisé tu última victoria. Por desgracia, no tiene faltas.'],
    },
    {
      on: 'bid',
      says: [
        'Tomen nota:',
        'Por consiguiente,',
        'Según mis cálculos,',
        'Dictado:',
        'Dicho con propiedad,',
        'Con buena letra,',
        'En resumen,',
        'Punto y seguido:',
        'Por regla de tres,',
        'Subrayen esto:',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Atiende, criatura:'] },
    {
      on: 'call',
      says: [
        'Eso no viene en el libro.',
        'Saco el lápiz rojo.',
        'A ver esa tarea.',
        'No me salen las cuentas.',
        'Demuéstralo ante la clase.',
        'Cita tus fuentes.',
      ],
    },
    { on: 'call', when: ['you'], says: ['A la pizarra, criatura.'] },
    { on: 'call', when: ['theirLastDie'], says: ['Llegó el examen de fin de curso.'] },
    { on: 'call', when: ['duel'], says: ['Clase particular, entonces.'] },
    {
      on: 'caught',
      says: [
        'Era para ver si atendían.',
        'Fe de erratas: mi apuesta.',
        'El cálculo era correcto. Falló la realidad.',
        'Lo copiaré cien veces.',
        'Esto no saldrá en mis memorias.',
        'Digamos que fue licencia poética.',
        'Extrapolé. Es mi único vicio.',
        'Me llevé una de más.',
        'La tiza estaba húmeda.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Redondeando, tenía razón.'] },
    { on: 'caught', when: ['farOff'], says: ['Se me corrió la coma.'] },
    { on: 'caught', when: ['bluff'], says: ['Era un caso puramente teórico.'] },
    { on: 'caught', when: ['lastDie'], says: ['Paso del plural al singular.'] },
    {
      on: 'misjudged',
      says: [
        'Correcto. Me molesta, pero correcto.',
        'Dudar es de sabios. Y carísimo.',
        'Hoy la lección me la llevo yo.',
        'Pérdida, con tilde. Es esdrújula.',
        'Solicito revisión de examen.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Exacta, con puntos y comas.'] },
    { on: 'misjudged', when: ['you'], says: ['Muy bien, criatura. No te acostumbres.'] },
    { on: 'misjudged', when: ['crow'], says: ['Corregida por Cuervo. Pido la jubilación.'] },
    {
      on: 'caughtThem',
      says: [
        'Insuficiente.',
        'Que lo firmen tus padres.',
        'La aritmética no perdona.',
        'Como queríamos demostrar.',
        'Mucha imaginación y poco estudio.',
      ],
    },
    { on: 'caughtThem', when: ['farOff'], says: ['Eso no es cálculo. Es realismo mágico.'] },
    { on: 'caughtThem', when: ['you'], says: ['Repasa las fracciones, criatura.'] },
    {
      on: 'upheld',
      says: [
        'A la maestra no se le discute.',
        'Venía en el tema cuatro.',
        'Quien no estudia, paga.',
        'Sin faltas, como de costumbre.',
        '¿Alguna otra pregunta?',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Exacto. Me pongo diez.'] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['Levantas la mano demasiado pronto, criatura.'],
    },
    {
      on: 'watched',
      says: [
        'Que sirva de ejemplo a la clase.',
        'Esto lo expliqué el martes.',
        'Lo anoto en el expediente.',
      ],
    },
    { on: 'watched', when: ['fox'], says: ['Zorro, al rincón. Y devuelve la tiza.'] },
    { on: 'watched', when: ['otter'], says: ['Nutria, despierta, que era contigo.'] },
    { on: 'watched', when: ['you'], says: ['Equivocándose se aprende. Hoy aprendes mucho.'] },
    {
      on: 'out',
      says: [
        'Me tomo el año sabático.',
        'Se acabó la clase. Salgo en fila.',
        'Quedo en pretérito. Imperfecto.',
        'Presentaré una queja en dirección.',
      ],
    },
    {
      on: 'won',
      says: [
        'Gané. Pretérito perfecto, y tan perfecto.',
        'Fin de la lección. Mañana, lo mismo pero más difícil.',
        'El mérito es del estudio. Es decir, mío.',
      ],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ['No te desanimes. Mis mejores alumnos repitieron curso.'],
    },
    {
      on: 'beaten',
      says: [
        'Sobresaliente. Y yo eso no lo regalo.',
        'Superaste a tu maestra. Lo pondré entre mis méritos.',
        'Busco una falta y no la encuentro. Enhorabuena.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Tu primera victoria. Te ganaste una estrellita dorada.'],
    },
  ],
};
