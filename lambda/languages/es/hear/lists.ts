import { anyWord, tagged, type Pattern } from '../../hearing/old/grammar';

export const COLOUR_WORDS = {
  red: 'rojo|roja',
  blue: 'azul',
  green: 'verde',
  yellow: 'amarillo|amarilla',
  purple: 'morado|morada|violeta|púrpura',
  orange: 'naranja',
};

/** The words that every part of the grammar shares. */
export const LISTS: Readonly<Record<string, Pattern>> = {
  character: `[el|la|señor|señora|don|doña] ${tagged('name', {
    fox: 'zorro|zorrito|sorro',
    crow: 'cuervo|cuervito|cuerbo',
    owl: 'lechuza|búho',
    badger: 'tejón',
    rabbit: 'liebre|conejo|coneja',
    tiger: 'tigresa|tigre',
    magpie: 'urraca',
    otter: 'nutria',
  })}`,
  colour: `[el|la] [jugador|jugadora|cubilete] ${tagged('name', COLOUR_WORDS)}`,
  mover: `[el|la] ${tagged('by', COLOUR_WORDS)}`,
  owner: `[el|la] ${tagged('of', COLOUR_WORDS)}`,
  name: '<character>|<colour>',
  they: '[ese|este|esa|esta] <name>|él|ella|tú|usted',
  toThem: '(a|al) (<name>|él|ella|ti|usted)',
  ofThem: '(de|del) (<name>|él|ella|ti|usted)',
  cups: 'cubilete|cubiletes|vaso|vasos|cacho|cachos',

  plainFaces: tagged('face', {
    1: 'unos [comodín]|ases [comodín]|comodines {saidWilds}',
    2: 'doses',
    3: 'treses',
    4: 'cuatros',
    5: 'cincos|quinas',
    6: 'seises|senas',
  }),
  /** The names of the Andes and the Southern Cone, which are everyday nouns as well. */
  nicknames: tagged('face', {
    1: 'balas|pacos|pitos',
    2: 'tontos|patos|duques|dones',
    3: 'trenes|tricas',
    4: 'cuadras|cuartas',
    5: 'quintas',
    6: 'sextas',
  }),
  faces: '<plainFaces>|<nicknames>',
  oneFace: tagged('face', {
    1: 'uno|as|bala|comodín {saidWilds}',
    2: 'dos|tonto|pato|duque',
    3: 'tres|tren|trica',
    4: 'cuatro|cuadra|cuarta',
    5: 'cinco|quina|quinta',
    6: 'seis|sena|sexta',
  }),
  /** A closed list: fuzzy matching would turn "cuatro cenas" into a bid. */
  misheardFaces: tagged('face', {
    1: 'haces|aces|hases|asés',
    2: 'doces|dos es',
    3: 'treces|tres es',
    4: 'quatros',
    5: 'kinas|cinco s',
    6: 'seis es|seis s',
  }),
  /** These too may be faces misheard, but a cook has other uses for them. */
  kitchenFaces: tagged('face', { 2: 'dosis', 4: 'cuartos|cuadros', 5: 'esquinas', 6: 'cenas' }),
  face: '<faces>|<oneFace>',

  quantity: `#quantity|${tagged('quantity', {
    2: '[un] par de|[una] pareja de|doble',
    3: '[un] trío de|[una] tercia de|triple',
    6: 'media docena de',
    12: '[una] docena de',
  })}`,
  single: '(un|una|uno) [solo|sola|único|triste|mísero|humilde|simple] {quantity=1}',
  none: '(ninguno|ninguna|cero|nada|ni uno [solo]|ni una) {quantity=0}',
  /** Any bid, where it is only spoken of. */
  aBid: '<quantity> (<face>|<misheardFaces>)|<single> <oneFace>',

  /** These take an infinitive. */
  iWill: `
    [me|te|le|lo|la] [la] (voy a|vamos a|quiero|prefiero|elijo|decido|quisiera) [tener que]|(tengo|tendré) que|me (toca|gustaría|apetece)
    me (atrevo|animo|arriesgo|lanzo) a|no (me queda|queda|tengo|hay) (otra|más|más remedio|otra opción|de otra) que|habrá que|toca|he decidido|es hora de`,
  iThink: `
    [yo] (creo|cacho|pienso|digo|diría|opino|supongo|calculo|estimo|considero|intuyo|sostengo|insisto en|imagino|declaro|te digo|te aseguro|me la juego a|sospecho|siento|sé|apuesto [a]|te apuesto [a]|afirmo|aseguro|juraría|presiento) que
    [a mí] (me parece|se me hace|me late|me da|me huele a|me tinca) que|me (tinca|late)|para mí [que]|seguro [que]|estoy (seguro|segura) [de] que|algo me dice que|fijo que|(mi instinto|el corazón|mi intuición) [me] dice que|tengo (la corazonada|el presentimiento|la sensación) de que|(está claro|es obvio|se nota|se ve) que`,
  please: `
    [me|nos] puedes|podemos|podríamos|[me] puedo|(quiero|queremos|quisiera|prefiero|preferimos|necesito) [que]|(me|nos) (gustaría|apetece)
    vamos a|voy a|hay que|^ a|tengo ganas de|qué tal si`,

  /** "No" both answers and negates. It can only be an answer before one of these. */
  afterNo: `$|#next|<name>|<faces>|${anyWord(`
    no nop un una yo tú eso esa ese mejor mentira mentiroso perdón perdona espera qué ni para nada
    señor señora hombre mujer amigo gracias alexa pues pero bueno venga vale así aquí ahí ya hoy
    ahora ahorita entonces igual esta nunca jamás imposible nivel reglas partida otra reto`)}`,
  /** Without its accent "sí" is "if", except before one of these. */
  afterYes:
    '!(yo|tú|no|ahora|ya|eso|esa|ese|aquí|ahí|esta|<name>) <afterNo>|si|claro|por favor|porfa|dale|exacto|correcto|quiero $',
  /** The end of a sentence, as far as can be told without punctuation. */
  end: '$|por favor|porfa|alexa|gracias|ahora|ya|otra vez|de nuevo|que|porque|pero|y|pues|entonces|aquí|exactamente|perdón|<character>',
};
