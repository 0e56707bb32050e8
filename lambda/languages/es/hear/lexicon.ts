import type { Pattern } from '../../hearing/patterns';
import type { Lexicon } from '../../hearing/slots';

function after<Name extends string>(
  lead: Pattern,
  words: Record<Name, Pattern>,
): Record<Name, Pattern> {
  const led = Object.entries(words).map(([name, word]) => [name, `${lead} (${word})`]);
  return Object.fromEntries(led);
}

export const lexicon: Lexicon = {
  numbers: {
    1: '(un|una) (solo|sola|único|triste|mísero|humilde)',
    2: '[un] par [de]|[una] pareja de',
    3: '[un] trío de|[una] tercia de',
    6: 'media docena [de]',
    12: '[una] docena de',
  },
  misheardNumbers: {
    2: 'tos|doz|do',
    3: 'trez',
    4: 'quatro|cuarto',
    5: 'sinco|zinco',
    6: 'seiz|sais',
  },
  one: 'un|una',
  none: 'ninguno|ninguna|nada|ni uno [solo]|ni una',
  no: 'no|ningún|ninguna|ni un|cero',
  digits: Object.fromEntries([...'0123456789'].map((digit) => [digit + digit, `doble ${digit}`])),
  // With the names of the Andes and the Southern Cone.
  faces: {
    1: 'unos|ases|balas|pacos|pitos',
    2: 'doses|tontos|patos|duques|dones',
    3: 'treses|trenes|tricas',
    4: 'cuatros|cuadras|cuartas',
    5: 'cincos|quinas|quintas',
    6: 'seises|senas|sextas',
  },
  oneFace: {
    1: 'uno|as|bala',
    2: 'dos|tonto|pato|duque',
    3: 'tres|tren|trica',
    4: 'cuatro|cuatrito|cuadra',
    5: 'cinco|cinquito|quina',
    6: 'seis|seisito|sena',
  },
  misheardFaces: {
    1: 'haces|aces|hases',
    2: 'doces|dos es|doze',
    3: 'treces|tres es',
    4: 'quatros|cuatro s',
    5: 'kinas|cinco s|zincos',
    6: 'seis es|seis s|seces',
  },
  nearFaces: { 2: 'dosis', 4: 'cuartos|cuadros', 5: 'esquinas', 6: 'cenas' },
  wilds: 'comodines|(unos|ases) comodín',
  oneWild: 'comodín',
  declaring: `
    [yo] [te|le|les|os|me] (digo|apuesto|canto|declaro|ofrezco|propongo|anuncio|pujo|diré|apostaré)
    [yo] (diría|decimos|apostamos|digamos)|[yo] <iWill> (decir|apostar|cantar|declarar|ofrecer|pujar)
    (mi|nuestra) [primera|nueva] (apuesta|jugada|puja|oferta|respuesta|canto) [inicial|final] (es|son|será|va a ser) [de]`,
  corrections: {
    surely: `
      [nop|nop nop|perdón|espera|que|pero] [yo] [te] (dije|he dicho|quise decir|quería decir|dijimos)
      [nop] (mi apuesta (era|fue)|lo que dije (fue|es|era)|corrijo|corrección|rectifico|corrige [a])
      perdón (eran|era)|cambiar (eso|mi apuesta) (a|por)
      [nop|no] (<misheard>|deshacer) [dije|he dicho|era|eran|son]`,
    maybe: 'espera|<slip> [<slip>|espera] [<slip>]|nop (<aBid>|{faces}) [nop] sino|<aBid> nop',
  },
  apology: 'perdón|espera|uy|ay perdón',
  instead: '([y] nop|en (vez|lugar) de) (<aBid>|{faces}|{number})',
  characters: after('[el|la|señor|señora|don|doña]', {
    fox: 'zorro|zorrito|sorro',
    crow: 'cuervo|cuervito|cuerbo',
    owl: 'lechuza|búho',
    badger: 'tejón',
    rabbit: 'liebre|conejo|coneja',
    tiger: 'tigresa|tigre',
    magpie: 'urraca',
    otter: 'nutria',
  }),
  colours: after('[el|la] [jugador|jugadora|cubilete]', {
    red: 'rojo|roja',
    blue: 'azul',
    green: 'verde',
    yellow: 'amarillo|amarilla',
    purple: 'morado|morada|violeta|púrpura|lila',
    orange: 'naranja',
  }),
  me: 'yo|aquí|en el mío|en mi cubilete|por mi parte',
  aliases: after('[el|la]', {
    penguin: 'pingüino',
    giraffe: 'jirafa',
    dolphin: 'delfín',
    zebra: 'cebra',
    koala: 'koala|coala',
    panda: 'panda',
    flamingo: 'flamenco',
    leopard: 'leopardo',
    hedgehog: 'erizo',
    bison: 'bisonte',
    falcon: 'halcón',
    toucan: 'tucán',
    squirrel: 'ardilla',
    turtle: 'tortuga',
    kangaroo: 'canguro',
    elephant: 'elefante',
    crocodile: 'cocodrilo',
    hummingbird: 'colibrí',
    lobster: 'langosta',
    salamander: 'salamandra',
  }),
  notNames: `
    {character}|yo|tú|él|ella|usted|nosotros|ellos|me|te|se|lo|le|mi|tu|su|la|los|las|un|una|otro|otra
    esto|eso|ese|esa|este|esta|aquí|ahí|quién|qué|cómo|cuando|alguien|nadie|todo|todos|algo|nada
    luego|después|mañana|ahora|ya|hoy|más|muy|tan|no|nop|sip|si|a|al|de|en|con|por|para|y|o|okey|vale
    mentiroso|dudo|jugador|jugadora|nuevo|nueva|bueno|buena|malo|mala|loco|loca|tonto|listo|lista
    reto|gira|juego|partida|gracias|perdón|jugar|principiante|novato|novata|verdad`,
  levels: {
    easy: 'fácil|fáciles|principiante|básico',
    normal: 'medio|media|normal|normales|intermedio|intermedia',
    hard: 'difícil|difíciles|experto|avanzado|[el|lo] más difícil posible',
    up: '[<aBit>] (más (difícil|difíciles|duro|duros|complicado|listos|fuertes)|menos fácil)',
    down: '[<aBit>] (más (fácil|fáciles|sencillo|flojos|blanditos)|menos (difícil|difíciles))',
    mine: '(mi|tu) [propio] nivel|mi (altura|medida)',
  },
  ruleSets: {
    classic: 'clásico|clásica|clásicas|reglas (normales|básicas)',
    wild: 'comodines|comodín|(unos|ases) [de|como] (comodín|comodines)',
    dudo: 'dudo|perudo|cacho',
  },
  features: {
    palifico:
      '[el|la regla (de|del)|las rondas de|la ronda de] (palifico|palo fijo|pacífico|pali fico)',
    calza: '[el|la|la regla (de|del)] (calzo|calza|calce)|la (regla|opción) de calzar',
    wilds: '[los|el] (comodines|comodín|(unos|ases) [de|como] (comodín|comodines))',
    sounds:
      '[el|los|esos] (sonidos|efectos [de sonido|sonoros]|ruiditos|(sonido|ruido) de [los] dados)',
    whisper: '[el|los] (susurro|susurros)',
    banter:
      '[la|las|los|tanta|tantos] (charla|cháchara|plática|bromas|comentarios|chistes|rollo|discurso)',
  },
  styles: {
    brief: 'breve|concisa|conciso|escueta',
    normal: '(charla|estilo) (normal|de siempre)',
    chatty: 'habladora|hablador|charlatana|charlatán|conversadora|parlanchina',
  },
  paces: {
    slower: '[más] <slowly>',
    faster: '[más] <quickly>',
    normal: '[a] [la|tu] velocidad (normal|de siempre)',
  },
  terms: {
    bid: 'apuesta|apuestas|apostar|puja',
    raise: 'subir|sube|subida|subir (la|una) apuesta|superar una apuesta',
    liar: 'dudar|duda|mentiroso|mentira|(decir|digo|dice|significa) dudo|desafiar',
    calza: '[decir|digo] (calzo|calza|calzar|calce|exacto)',
    palifico: '[ronda [de]] (palifico|palo fijo|pacífico)|obligar|obligado',
    aces: '[apostar|apuesta|apuestan] [a] [los] (ases|as|unos|balas)',
    classic: '[reglas] (clásico|clásicas)',
    wild: 'comodín|comodines',
    dudo: 'dudo|perudo|cacho',
    face: 'cara|caras|pinta|pintas|quina|quinas|cuadra|cuadras|tren|trenes|sena|senas|tontos',
    hand: 'mano',
    round: 'ronda',
    showdown: 'destape|destapar|destapan',
    bluff: 'farol|faroles|farolear|blofear',
    tell: 'muletilla|muletillas|delata',
    winning:
      'gana|gano|ganar|pierde|perder|objetivo|(termina|acaba) (el juego|la partida)|sin dados',
    levels: 'nivel|niveles|dificultad|fácil|difícil',
    takeBack: 'deshacer|entiendes mal|retirar',
    realDice: 'dados (de verdad|reales)|árbitro|modo (familia|familiar)',
    tour: 'gira|hazaña|hazañas',
    daily: 'reto [del día|diario]|racha',
    score: '(puntos|puntuación|puntúa|marca) [del reto [del día]|el reto [del día]]',
    rating: 'clasificación|rating|elo',
    club: 'club|clubes|clubs',
  },
  units: {
    1: 'segundo|segundos|segundito|segunditos',
    60: 'minuto|minutos|minutito|minutitos',
    3600: 'hora|horas',
  },
  ordinals: Object.fromEntries(
    'primera segunda tercera cuarta quinta sexta séptima octava novena décima undécima duodécima'
      .split(' ')
      .map((word, index) => [index + 1, word]),
  ),
};
