import type { Term } from '../../../dialogue/topics';
import { tagged, type Pattern, type Rule } from '../../hearing/old/grammar';

const TERM_WORDS: Readonly<Record<Term, Pattern>> = {
  game: 'dados mentirosos|[este] juego|objetivo',
  bid: 'apuesta|apostar|pujar',
  raise: 'subir [la apuesta]|subida|orden de las apuestas',
  liar: 'dudar|mentira|mentiroso|decir dudo|desafiar',
  calza: 'calzo|calza|calzar|calce|exacto',
  palifico: '<palifico>|obligar|obligado',
  aces: 'ases|as',
  classic: 'clásico|reglas clásicas|modo clásico',
  wild: 'comodín|comodines|unos',
  dudo: 'dudo|perudo|reglas del dudo',
  face: 'cara|caras|pinta|pintas|quina|quinas|sena|senas|<nicknames>|tren|cuadra',
  hand: 'mano|cacho|cubilete',
  round: 'ronda',
  showdown: 'destapar|destape|levantar los cubiletes',
  bluff: 'farol|farolear|ir de farol|blofear',
  tell: 'muletilla|muletillas|tic',
  winning: 'ganar|perder|quedar fuera',
  levels: 'niveles',
  takeBack: 'deshacer',
  realDice: 'dados de verdad|modo árbitro',
  tour: 'gira|tour|hazaña|hazañas',
  daily: '<daily>',
};

export const QUESTION_LISTS: Readonly<Record<string, Pattern>> = {
  term: `[eso (de|del)|lo (de|del)|la palabra|la regla (de|del)|decir] [el|la|los|las|un|una] ${tagged('term', TERM_WORDS)}`,
  /** Nothing but the tune of the voice marks most questions, so these words stand in for it. */
  asks: `
    qué|cuál|cuáles|quién|quiénes|cuánto|cuántos|cuántas|cómo|dónde|cuándo|dime|dame|recuérdame|repite|explica|lee|léeme|muéstrame|cuéntame|háblame
    me (dices|lees|das|cuentas)|(quiero|quisiera|necesito|gustaría) (saber|oír|escuchar|ver)|no (sé|recuerdo|me acuerdo|oí|escuché|entendí)|olvidé|olvidó|olvidaron|olvidado|otra vez|de nuevo`,
  many: 'cuántos|cuántas|cuánto',
  everyone:
    'todos|los demás|los otros|el resto|cada (uno|cual|quien|jugador)|ellos|ustedes|vosotros|los rivales|mis rivales',
  earlier:
    '(ronda|mano|jugada|vuelta) (pasada|anterior|de antes)|(última|esa) (ronda|mano|vuelta)|antes|recién|al final',
  odds: 'probabilidad|probabilidades|posibilidad|posibilidades|probable|chances|chance|porcentaje|creíble',
  toBid:
    'decir|apostar|cantar|subir|ir|irme|abrir|salir|partir|pasar|pasarme|cambiar|bajar|jugar|pujar|pon|pedir',
  saidIt:
    'dijo|aposto|me mandó|cantaba|canto|subió|pidió|(ha|han|has) (dicho|apostado|cantado)|dijeron|apostaron|cantaron|acaba de (decir|apostar|cantar)',
  lowest: 'mínimo|mínima|más (baja|bajo|bajita|bajito|pequeña|chica)|lo menos|menor',
  aTell:
    'muletilla|muletillas|tic|tics|delata|delatan|maña|manía|seña $|señal|señales|gesto|tell|punto débil',
  untruth: 'miente|mienten|mintiendo|mentira|farol|farolea|faroleando|blofeando|la verdad',
  tonight: 'esta (noche|tarde)|de la noche|hoy',
};

/** Spanish words come in any order, so most rules ask only that some be present. */
function anywhere([meaning, pattern]: Rule): Rule {
  return [meaning, `^ (${pattern}) [&<name>] [&<faces>]`];
}

/** The narrower of two questions comes first. */
const NARROW: readonly Rule[] = [
  [
    'ask:tell',
    `&<aTell> &(<name>|tienen|tiene|conozco|visto|sus)|&<character> &(cómo (sé|saber|se|noto|cacho|pillo|puedo saber|descubro)|se le nota|qué (hace|dice)|en qué se) &(<untruth>|cuando)`,
  ],
  [
    'teach',
    `
    &(enséñame|aprender|lección|tutorial|practicar) &(ases|<dudo>) {lesson=aces}
    &(enséñame (!!<end>|a jugar|cómo|el juego|las reglas)|(quiero|gustaría|para) aprender (!!<end>|a jugar)|tutorial|ronda (guiada|de práctica|de prueba)|partida de (práctica|prueba)|(una|la) lección|guíame)
    &(desde cero) &(explica|cómo se juega)|&(no sé (jugar|cómo se juega)|(nunca|no) (he jugado|jugué|hemos jugado)|(mi|la) primera vez [que juego] !!<end>|soy (nuevo|nueva|principiante|novato|novata))`,
  ],
  [
    'define',
    `
    &(qué (significa|significan|quiere decir|es|son|era) <term> !(más|mínima|actual|que hay|<ofThem>)|<term> qué (es|significa|quiere decir)|(significado|definición) (de|del) <term>|define <term>|se entiende por <term>)
    &((explica|no entiendo) [qué (es|son)] <term> !(pasada|anterior)|cómo (funciona|funcionan|va lo de|es lo de) <term>|para qué (sirve|sirven) <term>|(en qué consiste|de qué (va|trata|se trata)) <term>|(a qué (te refieres|se refiere)|qué onda) con <term>|a qué [le] (llamas|llaman|llamáis|se llama) <term>)
    &(cuándo (puedo|se puede|se dice|se usa|hay) <term>|qué pasa (si|cuando|al) [digo|alguien dice] <term>|diferencia [hay] entre <term>)
    &(qué pasa (si|cuando)) &(sin dados|último dado|pierdo) {term=winning}|&(cómo (se gana|gano|se pierde)) {term=winning}|&(cómo (se (sube|apuesta)|subo|apuesto)) {term=raise}|&(cómo (se duda|dudo)) {term=liar}|&(cómo (se calza|calzo)) {term=calza}`,
  ],
  [
    'ask:tour',
    '&(gira|tour|torneo|recorrido) &(<asks>|voy|progreso|mapa|falta|llevo)|&((qué|cuál|cuántas) [es la] [siguiente|próxima] (mesa|mesas))',
  ],
  [
    'ask:daily',
    '&(<daily>|racha diaria) &(<asks>|jugué|hice|racha|resultado)|&(cuántos días (seguidos|llevo))',
  ],
  [
    'ask:tally',
    '&<tonight> &(marcador|victorias|ganado|puntuación|ganando|cómo vamos|cuántas partidas)|&(quién (ha ganado|lleva|ganó) más)',
  ],
  [
    'legal',
    `
    &((puedo|podría|puedes|podemos|se puede|se vale|vale|es (legal|válido|posible)|está permitido|me (dejas|deja|permites)|me (alcanza|da) para|se permite) [<toBid>] [a|con|hasta] <aBid>) !&<odds>
    &<aBid> &(legal|válido|válida|permitido|se puede|se vale|vale $|valen|valdría|alcanza|sirve|es suficiente|le gana|gana a|supera|superan|es más|puedo $|cuenta como)`,
  ],
  [
    'hint',
    '&((subo|dudo|calzo|apuesto|subir|dudar|calzar|le creo) o (subo|dudo|calzo|apuesto|subir|dudar|calzar|no|lo dudo|mejor))',
  ],
  [
    'odds',
    `
    &<odds> [&<aBid>] !&(dame chance|lluvia|llueva|llover)|&<aBid> &(arriesgado|seguro $|es seguro|buena (idea|apuesta)|habrá|crees que (hay|haya)|puede haber|y si|qué tal si|qué pasa si|debería|conviene)
    &(qué tan (seguro|segura|arriesgado|posible|fácil es que)|es [muy] (fácil|difícil|posible) que (haya|sea|salgan))|&<many> &<faces> &(debería haber|suele haber|habrá|de media|en promedio|esperar)`,
  ],
  [
    'ask:lastHands',
    `
    &(qué|cuáles|<many>|dime|dados) &(tenía|tenían|tenías|llevaba|llevaban|sacó|sacaron|mostraron|enseñaron|(le|les) (había|habían) salido|destaparon|escondía|les salió|le salió|teníamos|tenia) &(<name>|<everyone>|tenían|llevaban|sacaron|destaparon|<earlier>|quién)
    &((dados|manos|mano) (de|del) (<everyone>|<name>)) !&<many>|&(qué (había|hubo) (en|bajo|debajo de) (los|cada) <cups>)|&(qué [dados] (tiene|tienen) (<name>|<everyone>) $)|&(qué manos)`,
  ],
  [
    'ask:review',
    `
    &((cómo|qué tal) [lo] (jugué|he jugado|hice|he hecho|estuve|me fue|me ha ido|estoy jugando|estoy haciendo|juego $))|&((jugué|he jugado|lo hice|estoy jugando) (bien|mal))
    &(qué (hice|he hecho|hago|estoy haciendo) mal|en qué (fallé|fallo|he fallado|me equivoqué|me equivoco|me he equivocado)|(puedo|podría|debo|para|que) mejorar|cómo mejoro|por qué (pierdo|perdí la partida|siempre pierdo))
    &((mi|mis|algún) [peor|mayor|peores] (error|errores|fallo|fallos)|cometí|(metido|metí) la pata|mi (mejor|peor) jugada|(analiza|analizar|evalúa|repasa|repasar|revisa|valora|critica|califica|análisis de|repaso de|opinas de|pareció) (mi|mis|la|cómo) (partida|juego|jugadas|jugué|forma)|(debí|debería) haber)`,
  ],
  [
    'ask:lastRound',
    `
    &(qué (pasó|ha pasado|ocurrió|ha ocurrido|sucedió|acaba de pasar) !!(<end>|en|con (mi|el) dado|la|antes|recién|ahí|al|estaba))|&(quién (perdió|botó|ha perdido|dudaba|dudo|calzaba|mintió|mentía|tenía razón|acertó))
    &<earlier> &(cómo (fue|acabó|terminó|quedó|salió)|ganó|resultado|resumen|resúmeme|repite|explica|recuérdame|cuéntame)|&(por qué [me] (perdí|perdió|he perdido|quitaste|quitaron|tengo (menos|un dado menos)))
    &(<many> [<faces>] (había|hubo|salieron|eran al final))|&((era|fue) (verdad|mentira|farol|cierto) $|(estaba mintiendo|mentía) [<name>] $|(perdí|perdió [<name>]) [un|el] dado)`,
  ],
  [
    'ask:record',
    `
    &(cuántas [partidas|veces] [le|te|les] (he ganado|gané|he perdido|perdí|he jugado|llevo ganadas)|cuántas (partidas|victorias|derrotas)|cuántos juegos)
    &((mi|mis) [mejor] (historial|récord|estadísticas|racha|victorias|resultados|balance|palmarés|marca|porcentaje))|(estadísticas|historial|récord) $|&(cómo (voy|me va) contra|he ganado alguna|alguna vez [le] (he ganado|gané))`,
  ],
  [
    'ask:lowest',
    `
    &<lowest> &(apuesta|subida|puja|jugada|<toBid>|<faces>|puedo|cuál|qué es|cuánto)|&<many> &<faces> &(necesito|tengo que|tendría que|hacen falta|harían falta|debo|puedo|hay que|serían)
    &((qué|cuánto|a cuánto|con qué|desde cuánto) (puedo|tengo que|hay que) (apostar|subir|cantar))|&((puedo|se puede) <toBid> [a|con] [los] <faces>)|&(siguiente apuesta|qué (le gana|supera) a|con qué (supero|le gano))`,
  ],
  [
    'hint',
    `
    &(pista|pistas|pistita|consejo|consejos|consejito|sugerencia|recomendación|aconséjame|aconsejas|recomiendas|sugieres|recomiéndame|sugiéreme|ayudita|tip|échame un cable|sóplame|alguna idea|en mi lugar)
    !&(los que) &(qué [me] (hago|harías|dirías|apostarías|jugarías|apuesto|digo|juego|canto|conviene|opinas|crees $)|qué (debería|debo|crees que (debo|debería)) (hacer|decir|apostar|jugar)|con qué (abro|empiezo|salgo|(debería|debo|conviene) <toBid>))
    &((debería|debo|conviene|vale la pena|merece la pena|es mejor) (dudar|subir|calzar|apostar|creerle|decir dudo)|(dudarías|subirías)|mejor (jugada|apuesta|opción)|no sé qué (hacer|decir|apostar|jugar))
    &(ayúdame (a (decidir|elegir|apostar)|con (esta|la) (jugada|apuesta))|(échame|dame) una mano)|&(crees que|será|estará) &<untruth>|[yo] no sé $`,
  ],
  [
    'ask:wilds',
    `
    &(comodín|comodines) &(son|es|hay|cuentan|cuenta|valen|vale|jugamos|jugando|siguen|tenemos|usamos|activados|cuál|van) !&(<many> comodines)
    &((los|el) (unos|ases|uno|as)) &(cuentan|cuenta|valen|vale|valiendo|contando|corren|wild|comodín|sirven|suman|incluye|cuentas) !&<many>|&((cuentan|valen) (unos|ases))`,
  ],
  [
    'ask:bids',
    `
    &(apuestas|pujas) &(<asks>|historial|todas|anteriores|ronda|hasta ahora|repasa|repásame)|&(quién <saidIt> qué|qué (<saidIt>|(ha|han) ido (diciendo|apostando|cantando)) <everyone>|qué (han|se ha) (dicho|apostado|cantado)|qué (apostaron|dijeron|cantaron))
    &((qué|cuánto|<many> [<faces>]|con qué) [fue lo que|es lo que] (<saidIt>|abrió) <name>|<name> (qué|cuánto) <saidIt>|(apuesta|jugada) (de|del) <name>)|&((alguien|quién|nadie) <saidIt> [a] [los] <faces>)
    &(qué [fue lo que] (dije|aposté|he dicho|he apostado|canté) !!<end>|mi [última] apuesta !!($|anterior)|quién (abrió|empezó))`,
  ],
  [
    'ask:diceLeft',
    `
    &(<many> dados !(me (salieron|tocaron)))|&(<many> [me|le|les|nos|te] (quedan|queda) !!(<end>|a|al|en (la mesa|juego|total)))|&(<many> (tiene|tienen) (<name>|<everyone>))
    &((siguen|todavía) (quedando|quedan|hay) #count dados|dados (en juego|en total|quedan|que quedan|restantes|hay en)|(total|número|cantidad|recuento|conteo) de dados|cuenta los dados|<many> hay en (total|juego|la mesa))|&(quién (está fuera|quedó fuera|sigue en))`,
  ],
  [
    'ask:hand',
    `
    !&(reales|de verdad) &(mis (dados|números|<faces>)|^ tus dados $|mi (mano|tirada|cubilete|cacho|vaso) !!(<end>|cuál|es|era|cómo)) !&(tus|lava|quemé|corté)|&<many> &<faces> &(tengo|llevo|tenía|saqué|salieron|tocaron)
    &((qué|cuáles) [dados|números|mano|es lo que|fue lo que] (tengo|llevo|tenía|saqué|he sacado|tiré|me (salió|salieron|ha salido|han salido|tocó|tocaron|ha tocado|han tocado)) !(que (hacer|decir|superar|ganar|apostar|subir)|de|las|la|el|los|un|una))
    &((tengo|tenía|llevo|me salió) (algún|alguna) <oneFace>)|(tengo|llevo) <faces> $|&((repite|dime|lee|léeme|recuérdame) los dados)|(dados|mano) $|&(qué hay en mi)`,
  ],
  [
    'ask:bid',
    `
    &(apuesta|puja) &(<asks>|actual|última|vigente) !&(mi apuesta)|[la] apuesta $|&((qué|cuánto|a qué) (tengo que|hay que|debo) (superar|ganar|ganarle|batir))
    &((qué|cuánto|<many> [<faces>]) [fue lo último que|es lo último que|fue lo que] [se] <saidIt>) !&(has dicho|mamá|papá|tu)|&(<saidIt> <aBid>|dijiste <aBid>|quién <saidIt>)
    &((en|a|por) (cuánto|cuántos) (vamos|va|está|estamos|íbamos|quedó)|en qué (vamos|estamos|va) !!<end>|lo último que [se] <saidIt>)|<many> [<faces>] [eran] $|[dijo] #count qué $|cuál fue la última $|[eran|era] <aBid> o <aBid> $`,
  ],
  [
    'ask:result',
    '&(quién (ganó|ha ganado) !!(<end>|la [última] partida|al final)|resultado final|(terminó|acabó) (la partida|el juego))|(gané|he ganado) $',
  ],
  [
    'ask:standings',
    `
    &(quién (va|está) (ganando|perdiendo|primero !!$|último|delante|adelante|en cabeza|a la cabeza|mejor|peor)|quién (gana|lidera) !!<end>|quién (lleva|tiene) (la delantera|[la] ventaja|más|menos))
    &((voy|estoy) (ganando|perdiendo)|cómo (vamos|voy|van) !!(<end>|en (la partida|el juego)|de)|cómo (va|está) (la partida|el juego|la cosa|esto)|marcador|clasificación|puntuación|puntaje|posiciones|en qué (lugar|puesto|posición))`,
  ],
  [
    'ask:turn',
    `
    &(quién le toca|quién (va|seguir|juega|habla|abre|parte|sale|empezar|apuesta|tira) !!(<end>|después|primero|luego|antes)|de quién es el turno|turno de quién|(qué|cuál) ronda|es mi turno|me toca [a mí] !!(<end>|o|jugar|apostar|verdad)|le toca (a|al) <name>)
    [ya] (voy yo|sigo yo|mi turno|soy yo) [o (qué|no|quién|va <name>)] $|&(me (estás|están) esperando|quién es el siguiente)`,
  ],
  [
    'ask:rules',
    `
    &((qué|cuál|cuáles) [es el|es la|son las|son los] (reglas|normas|reglamento|nivel|dificultad|modo|variante|versión|modalidad|ajustes)) !&(son las reglas [del juego] $)|&(reglas (actuales|activas|activadas|de esta (partida|mesa))|a qué (estamos jugando|jugamos))
    &(<palifico>|calzo|calzar|calza|calce) &(hay|está|vale|puede|puedo|jugamos|jugando|activado|permitido|tenemos|es ronda|permite)|&((estamos jugando|estamos|esto es|estoy jugando) [a|al|con|en] [el] [nivel|modo] (<dudo>|clásico|<level>))`,
  ],
  [
    'ask:cast',
    `
    &((contra|con) (quién|quiénes) [más] (puedo|podría|puedes|se puede)|(qué|cuáles) [son los] [otros] personajes|(qué|cuáles) otros <bots>|(qué|cuáles) <bots> (hay|puedo|existen|tienes)|<bots> disponibles|lista de <bots>|quién más (puede|hay para))
    &((quién es|cómo (es|juega)|háblame (de|del)|cuéntame (de|del|sobre)|describe (a|al)|preséntame (a|al)) <character>)|<character> $`,
  ],
  [
    'ask:seats',
    `
    &((contra|con) (quién|quiénes) (juego|estoy|jugamos|estamos|me enfrento)|(quién|quiénes) [más] (juega|juegan|(está|están|estamos) (jugando|en (la mesa|la partida|el juego|esta))|hay en la mesa|somos))
    &((quiénes|cuáles) son (mis|los) (<bots>|jugadores|otros|demás)|cuántos (jugadores|<bots>|somos|jugamos|juegan|estamos)|cuántas personas (juegan|hay|somos)|cómo se llaman)`,
  ],
  [
    'define',
    '&(cómo (se juega|jugar|funciona (esto|el juego))|de qué (va|se trata|trata) !!<end>|instrucciones|(las|^) reglas [del juego] !!<end>)',
  ],
  [
    'repeat',
    `
    &(repite !!(<end>|eso|lo|la pregunta|todo)|(dilo|dime|di eso|decirlo|lo puedes decir) (otra vez|de nuevo)|(qué|cómo) (dijiste|has dicho|dices|decías) !!<end>|volver a (decirlo|decir)|qué fue (eso|lo último))
    [perdón] (otra vez|de nuevo) (por favor|porfa|que)
    &(no [te|lo] (oí|escuché|entendí|he oído|he escuchado|he entendido|oigo|escucho|alcancé a (oír|escuchar))|no me (enteré|he enterado)|no estaba (escuchando|atento|atenta)|me lo perdí)`,
  ],
  [
    'help',
    `
    &((ayuda|ayúdame|ayudarme|ayudas|ayudar|socorro|auxilio) !!(<end>|con (el|los) (menú|juego|comandos))|qué [más|cosas] [te|le] (puedo|se puede|tengo que|hay que) (decir|decirte|hacer|preguntar|preguntarte|pedir)|qué (puedes|sabes) hacer|comandos|(qué|mis|las) opciones)
    &(estoy (perdido|perdida|confundido|confundida)|me (perdí|he perdido) $|no entiendo [nada] !!<end>|cómo se usa)|([y] ahora qué|opciones|menú) $`,
  ],
];

/** The last resort: words that ask, and a word of the topic. A wrong answer costs only seconds. */
const WIDE: readonly Rule[] = [
  ['ask:tell', '&<aTell>'],
  ['ask:wilds', '&(comodín|comodines)'],
  ['ask:lastRound', '&<earlier> &(ronda|mano)'],
  ['ask:turn', '&(turno|toca)'],
  ['ask:diceLeft', '&(dado|dados) &(quedan|queda|hay|total|<name>|<everyone>)'],
  ['ask:hand', '&(dados|<faces>) &(tengo|míos|mis|me (salieron|tocaron))'],
  ['ask:bid', '&(apostado|aposto|superar)'],
  ['ask:seats', '&(<bots>|jugadores)'],
  ['ask:rules', '&(reglas|nivel|dificultad)'],
  ['define', '&(significa|explica|quiere decir|funciona|entiendo) &<term>'],
  [
    'ask:cast',
    '&<character> &(quién|estilo|cómo (juega|es)|personalidad|carácter|clase|tipo|qué onda)',
  ],
];

export const QUESTIONS = NARROW.map(anywhere);
export const QUESTION_GISTS = WIDE.map(([meaning, words]) =>
  anywhere([meaning, `&<asks> (${words})`]),
);
