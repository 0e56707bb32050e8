import type { Role } from '../../../dialogue/banter/script';

/** An old carpenter who talks in proverbs, guards his siesta and does as his wife Remedios says. */
export const BADGER: Role = {
  about:
    'Tejón es un carpintero gruñón que mide cada apuesta y preferiría estar durmiendo la siesta.',
  tell: 'Más claro, agua:',
  lines: [
    {
      on: 'greet',
      says: [
        'Buenas. Ya está. Mucha charla.',
        'Remedios quiere que haga amigos. Pues aquí estoy.',
        'Esta mesa cojea. No digo más.',
        'Me levanté de la siesta para esto. Que valga la pena.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: ['Tejón. Carpintero. Lo demás sobra.', 'Soy Tejón. No doy abrazos. Doy presupuestos.'],
    },
    { on: 'greet', when: ['daysAway'], says: ['Días sin venir. No es que los contara.'] },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Semanas fuera. Te barnicé el sitio. Por hacer algo.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Buena racha, colega. Toca madera. Esa no, que es mía.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['No hay mal que dure cien años. Mi rodilla, quizá.'],
    },
    { on: 'greet', when: ['wonLastTime'], says: ['La otra vez gané. No hice fiesta. Cené.'] },
    { on: 'greet', when: ['lostLastTime'], says: ['Me ganaste. Todavía tengo la astilla.'] },
    {
      on: 'bid',
      says: [
        'A ojo,',
        'Al grano:',
        'Sin adornos,',
        'Bien medido,',
        'A martillazos,',
        'Con escuadra,',
        'Despacio y bien,',
        'Otro clavo:',
        'Sin barniz,',
        'Al pan, pan:',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Ahí va, colega:'] },
    {
      on: 'call',
      says: [
        'Eso cojea.',
        'Suena a hueco.',
        'Mucho ruido y pocas nueces.',
        'Ahí hay polilla.',
        'Del dicho al hecho.',
        'Puro aglomerado.',
      ],
    },
    { on: 'call', when: ['you'], says: ['No encaja, colega.'] },
    { on: 'call', when: ['theirLastDie'], says: ['Queda el último clavo.'] },
    { on: 'call', when: ['duel'], says: ['Tú y yo. Acabemos.'] },
    {
      on: 'caught',
      says: [
        'Medí mal.',
        'En casa del herrero, cuchillo de palo.',
        'Me di en el dedo.',
        'Que no lo sepa Remedios.',
        'Por hablar. Si es que no aprendo.',
        'Madera verde. Se tuerce.',
        'Le puse un piso de más.',
        'Mala cola.',
        'Desde la escalera se veía derecho.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Faltó medio dedo.'] },
    { on: 'caught', when: ['farOff'], says: ['Eso no lo arregla ni la masilla.'] },
    { on: 'caught', when: ['bluff'], says: ['Quise hacer mueble sin tablas.'] },
    { on: 'caught', when: ['lastDie'], says: ['Último dado. Menos que cargar.'] },
    {
      on: 'misjudged',
      says: [
        'Pues era macizo.',
        'Fui por lana. Ya sabes el resto.',
        'Aguantó. Buen trabajo. Bah.',
        'En boca cerrada no entran moscas.',
        'Me falló la rodilla. Suele avisar.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Al milímetro. Eso se respeta.'] },
    { on: 'misjudged', when: ['you'], says: ['Bien armado, colega. No lo repetiré.'] },
    { on: 'misjudged', when: ['bluff'], says: ['Sin tablas, y se sostiene. Increíble.'] },
    {
      on: 'caughtThem',
      says: [
        'Lo barato sale caro.',
        'Se veía la grieta.',
        'Más sabe el tejón por viejo.',
        'Leña.',
        'Quien mucho abarca, poco aprieta.',
      ],
    },
    { on: 'caughtThem', when: ['fox'], says: ['Mucho barniz, Zorro. Poca madera.'] },
    { on: 'caughtThem', when: ['you'], says: ['Mide dos veces, colega.'] },
    {
      on: 'upheld',
      says: [
        'Roble.',
        'Lo que yo clavo, no se mueve.',
        'Con garantía.',
        'Cuarenta años de oficio.',
        'Estoy eufórico. Esta es la cara.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Justo. Ni lijar hace falta.'] },
    { on: 'upheld', when: ['you'], says: ['Qué poca fe, colega.'] },
    {
      on: 'watched',
      says: [
        'Se veía venir.',
        'Yo eso no lo arreglo.',
        'Cuando veas las barbas del vecino. En fin.',
      ],
    },
    { on: 'watched', when: ['crow'], says: ['A ver si así se calla.'] },
    { on: 'watched', when: ['magpie'], says: ['Por el pico muere la urraca.'] },
    { on: 'watched', when: ['you'], says: ['A mal tiempo, buena cara. Como la mía.'] },
    {
      on: 'out',
      says: [
        'Bueno. Siesta.',
        'Cierro el taller.',
        'Me voy. Remedios hizo lentejas.',
        'Mejor. Tengo una puerta a medias.',
      ],
    },
    {
      on: 'won',
      says: [
        'Gané. Barran al salir.',
        'Trabajo terminado. Ya pasaré la factura.',
        'Se lo contaré a Remedios. Con estas mismas palabras. Menos.',
      ],
    },
    { on: 'won', when: ['lostLastTime'], says: ['Ya me saqué la astilla. En paz, colega.'] },
    {
      on: 'beaten',
      says: [
        'Buen trabajo. No lloro. Es el polvo del taller.',
        'Me ganaste bien. Te haré un estante.',
        'Tienes oficio, colega. Ya está. Ya lo dije.',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['Tu primera victoria. Le hago marco. Gratis no.'] },
  ],
};
