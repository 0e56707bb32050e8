import type { Role } from '../../../dialogue/banter/script';

/** A singer who takes his caw for a great tenor, and has never got over the cheese in the fable. */
export const CROW: Role = {
  about: 'Cuervo es un cantante escandaloso que apuesta como canta: altísimo y sin ensayar.',
  tell: 'Esto está cantado,',
  lines: [
    {
      on: 'greet',
      says: [
        '¡Buenas, querido público! ¡Recién expulsado de los mejores tejados!',
        '¡Llegó la voz de oro del maizal! ¡Protejan las copas!',
        'Vengo de darle serenata al espantapájaros. ¡Se quedó tieso!',
        '¡Hola, figura! ¡Los autógrafos, al final!',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        '¡Soy Cuervo, tenor! ¡Me habrás oído a las cinco de la mañana!',
        '¡Público nuevo! ¡Soy Cuervo, y esta es mi voz bajita!',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['¡Días sin verte, figura! ¡Te compuse nueve boleros!'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['¡Semanas sin ti! ¡Y volver, volver, qué bien te queda!'],
    },
    { on: 'greet', when: ['winStreak'], says: ['¡Éxito tras éxito, figura! ¡Hagamos dúo!'] },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['¡De las malas rachas salen las mejores rancheras!'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['¡La otra vez triunfé, y vuelvo a petición mía!'],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['¡La otra vez me ganaste porque estaba afónico!'],
    },
    {
      on: 'bid',
      says: [
        '¡Música, maestro!',
        'A todo pulmón,',
        'Sin ensayar,',
        '¡Más agudo!',
        'Para mi público,',
        'Con sentimiento,',
        'En do de pecho,',
        '¡Y el estribillo!',
        'Con mariachi y todo,',
        '¡Que retumbe!',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Te la dedico, figura:'] },
    {
      on: 'call',
      says: [
        '¡Eso desafina!',
        '¡Paren la orquesta!',
        '¡Oigo notas falsas!',
        '¡Esa canción ya me la sé!',
        '¡Tú solo mueves los labios!',
        '¡Redoble, por favor!',
      ],
    },
    { on: 'call', when: ['you'], says: ['¡Perdona, figura, pero desentonas!'] },
    { on: 'call', when: ['theirLastDie'], says: ['¡Llega tu última canción!'] },
    { on: 'call', when: ['duel'], says: ['¡Mano a mano, y a capela!'] },
    {
      on: 'caught',
      says: [
        '¡Se me escapó el gallo!',
        '¡Fue culpa de la acústica!',
        '¡Por abrir el pico, como siempre!',
        '¡El público no está preparado!',
        '¡Esa nota existía en mi corazón!',
        '¡Tomates no, que manchan!',
        '¡Subí tanto que me quedé sin aire!',
        '¡El pianista iba por otra canción!',
        '¡Era la versión en vivo!',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['¡Por medio tono, nada más!'] },
    { on: 'caught', when: ['farOff'], says: ['¡Me pasé tres octavas, y qué bien sonó!'] },
    { on: 'caught', when: ['bluff'], says: ['¡Canté sin partitura, y se notó!'] },
    { on: 'caught', when: ['lastDie'], says: ['¡Mi último dado! ¡Ahora soy solista!'] },
    {
      on: 'misjudged',
      says: [
        '¡Entré antes de tiempo!',
        '¡Ay, qué dolor! ¡Esto da para bolero!',
        '¡Pues estaba afinada!',
        '¡Oído no tengo, pero qué volumen!',
        '¡Canta y no llores, Cuervo!',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['¡Clavó la nota! ¡Qué envidia!'] },
    { on: 'misjudged', when: ['fox'], says: ['¡Primero el queso, y ahora esto!'] },
    { on: 'misjudged', when: ['you'], says: ['¡Me robaste el escenario, figura!'] },
    {
      on: 'caughtThem',
      says: [
        '¡De desafinar, yo sé más que nadie!',
        '¡Oído absoluto, señoras y señores!',
        '¡Gracias, gracias! ¡No se levanten!',
        '¡Y cae el telón!',
        '¡Cría cuervos, y te sacarán los dados!',
      ],
    },
    { on: 'caughtThem', when: ['fox'], says: ['¡Esto va por mi queso, Zorro!'] },
    { on: 'caughtThem', when: ['farOff'], says: ['¡Ni yo me voy tanto de tono!'] },
    {
      on: 'upheld',
      says: [
        '¡Afiné! ¡Que alguien lo grabe!',
        '¡Para que aprendan los críticos!',
        '¡Otra, otra! Ya me lo grito yo.',
        '¡Llegué a la nota, mamá!',
        '¡Aplausos, que son gratis!',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['¡La nota justa! ¡Primera vez en mi vida!'] },
    { on: 'upheld', when: ['bluff'], says: ['¡Yo no llevaba nada! ¡Cantó el coro por mí!'] },
    {
      on: 'watched',
      says: [
        '¡Qué drama! ¡Ya tengo canción!',
        '¡Ay, ay, ay! ¡Eso dolió hasta aquí!',
        '¡Guardemos silencio! Bueno, ya.',
      ],
    },
    { on: 'watched', when: ['tiger'], says: ['¡Rugido desafinado en el palco!'] },
    { on: 'watched', when: ['rabbit'], says: ['¡Ánimo, Liebre! ¿Te canto? ¡No corras!'] },
    { on: 'watched', when: ['you'], says: ['¡Arriba, figura! ¡La función continúa!'] },
    {
      on: 'out',
      says: [
        '¡Me retiro! ¡Mañana, gira de regreso!',
        '¡Sin dados, pero sigo siendo el rey!',
        '¡Me voy con la música a otra parte!',
        '¡Telón! ¡Y miel para la garganta!',
      ],
    },
    {
      on: 'won',
      says: [
        '¡Disco de oro! ¡Se lo debo todo a mi garganta!',
        '¡Gané! ¡Y ahora, mis cuarenta grandes éxitos!',
        '¡El teatro se viene abajo! ¡Y esta vez no es por mi voz!',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ['¡El gran regreso del artista! ¡Estamos a mano, figura!'],
    },
    {
      on: 'beaten',
      says: [
        '¡Bravo, figura! ¡Hoy te hago yo los coros!',
        '¡Nació una estrella, y no soy yo! ¡Qué raro!',
        '¡Me dejaste mudo! ¡Es una forma de hablar!',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['¡Tu primera victoria! ¡Esto merece serenata!'] },
  ],
};
