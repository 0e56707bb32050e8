import { anyWord, type Pattern, type Rule } from '../../hearing/old/grammar';

export const BID_LISTS: Readonly<Record<string, Pattern>> = {
  bid: `
    <quantity> [<flourish>|de|de los|x] <plainFaces> {distinct}|<quantity> [<flourish>] <nicknames> {plain}
    <quantity> (dados|dado|caras) [de|del|con|en|al|que son|que muestran|que marcan|mostrando|marcando] [el|un|la] [cara|número|pinta|valor] [de|del] <face> {distinct}
    <quantity> (veces el|de|de a|del|de la cara|de cara|de pinta|del número|con el|al|x) <oneFace>
    #quantity <oneFace>|<single> <oneFace> [solito|solita] {plain}|(un|una|uno) <plainFaces> {quantity=1}
    un dado (de|del|con|en) [el|un] <oneFace> {quantity=1} {distinct}|<quantity> <misheardFaces>`,
  flourish:
    'buenos|bonitos|hermosos|lindos|tristes|míseros|miserables|humildes|pinches|putos|malditos|señores|preciosos|modestos|pobres',

  sayVerb: 'decir|apostar|apostarle|cantar|declarar|ofrecer|proponer|anunciar|pujar',
  goVerb: `
    (subir|subirle|subirlo|subirla|aumentar|elevar) [la apuesta] [a|hasta|con]|(ir|irme) (con|a|por|a por)|(abrir|empezar|partir|salir|seguir) [la ronda] con
    (probar|arriesgar|arriesgarme|jugármela|quedarme|responder|intentar) [suerte] [con]|(cambiar|pasar|pasarme|saltar|bajar) a|tirar|tirarme|lanzar|pon|jugar|hacer`,
  says: `
    [yo] [te|le|les|me] (digo|apuesto|canto|declaro|ofrezco|propongo|anuncio|pujo|diré|apostaré|diría|decimos|apostamos) [a|por|que] {declared}
    [yo] <iWill> <sayVerb> [a|por|que] {declared}|digamos|apostar|apuesta [de]|<mover> [dice|apuesta|canta]|(soy|habla) <mover>
    (mi|nuestra) [primera|nueva] (apuesta|jugada|puja|oferta|respuesta) [inicial|final] [es|son|será|va a ser|sería] [de] {declared}`,
  moves: `
    [yo] [lo|la|le|te|me] (subo|subimos|aumento|elevo|redoblo|incremento|supero|subiré|voy subiendo) [la apuesta] [a|hasta|con|en] {declared}
    [yo] [me|le] (voy|iré) [con|a|por|a por|hasta|de] {declared}|(vamos|vámonos|nos vamos) (con|a|por|a por)|[ahí|allá|aquí] [te|les|le|os] van
    [yo] [le|les|te] (abro|abrimos|empiezo|empezamos|comienzo|arranco|parto|salgo|entro|inicio|sigo|abriré|respondo|contesto) [la ronda|la apuesta|el juego|suave|fuerte|bajo|bajito] [con|en|diciendo|apostando] {declared}
    [yo] (me la juego|me juego|me arriesgo|arriesgo|me lanzo|me tiro|me aviento|me animo|me quedo|me planto|me atrevo|pruebo|me mando) [con|a|en|por] {declared}
    [yo] [me|lo|la] (cambio|paso|bajo|parto|salto|vuelvo|dejo) (a|en) {declared}|[yo] [le|te] (pongo|tiro|lanzo|meto|echo|mando|juego|elijo|escojo|doy|suelto|marco|pido|planteo|aventuro|estimo|calculo) {declared}
    [yo] [me] (salgo de|dejo|vuelvo de) [los] <faces> [con|a] {declared}
    [yo] <iWill> <goVerb> {declared}|(sube|súbele|súbelo|súbela|subamos|subir|cambiar) [la apuesta] a|que sean|que sea|(déjalo|dejémoslo) en|(probemos|empezar|abramos|abrir|seguir|dale|hágale|vámonos|vamos) [leve|suave|tranqui|fuerte] con`,
  /** "Voy a empezar suave con...": the words between may be any that bring no other subject. */
  resolve:
    '[yo] [me|le] [la|lo] (voy|vamos|empiezo|abro|arranco|comienzo|subo|sigo|empezar|salgo|tiro|juego)',
  anyhow: `!(<faces>|#number|${anyWord(`
    no ni nunca si o que perder ganar pagar comprar ver pensar esperar contar quedar acabar terminar
    perdiendo ganando siempre luego después casi`)}) *`,
  thereAre:
    'hay|(tiene|tienen) que haber|debe [de] haber|(han de|deben [de]|tienen que) (ser|haber)|va a haber|salen',
  lead: `
    [<iThink>] (<says>|<moves>) [los|las|unos|unas|un|<thereAre>]|<iThink> [en la mesa|entre todos|en total] [<thereAre>|son|habrá|tenemos] [unos] {declared}
    <resolve> <anyhow> [<anyhow>] [<anyhow>] [<anyhow>] (con|a) {declared}
    [en la mesa|entre todos|en total] <thereAre>|pon|(apúntame|anótame|apunta|anota|márcame|anóteme|me (anota|anotas|apunta|apuntas))|serán|será|serían|unos|unas|qué tal|qué (te|les|os) (parece|parecen)`,
  wonders:
    'quizá|tal vez|a lo mejor|capaz [que]|puede que|son|dame|quiero|puede ser|pueden ser|estoy pensando en',
  least: '(al|por lo) menos|[como] mínimo|de menos',

  /** Between a slip and what was meant, in one breath. "Miento" and "mentira" own up to the slip. */
  fix: `
    no para !!(#next)|[no|ay|uy|o] (perdón|perdona|espera|mejor dicho|corrijo|rectifico|me equivoqué|me he equivocado) [no|mejor]|(quiero|quise|quería) decir
    (no [no] [no]|o|bueno no|ay no) mejor|no [no] [no] !!(#next|un|una|<faces>)|no digo !!(#next|<faces>) !(<aBid> $ !&(<faces> no digo))
    [no] (miento|mentira) !!(<aBid>) !(^|<aBid> $ !&(<face> [no] (miento|mentira)))|pensándolo (bien|mejor)|más bien|o sea`,
  correction: `
    [no no|no yo|no que|perdón|no perdón|espera|que|yo|pero] [te] (dije|he dicho|quise decir|quería decir|dijimos) {corrects=surely}
    [no] (mi apuesta (era|fue)|lo que dije (fue|es|era)|corrijo|corrección|rectifico|corrige [a]) {corrects=surely}|(perdón|no no) (eran|era) {corrects=surely}
    [no] (me (entendiste|has entendido|oíste|escuchaste) mal|(entendiste|oíste|escuchaste) mal|me equivoqué|me he equivocado|te equivocaste|deshacer) [dije|he dicho|era|eran|son] {corrects=surely}
    (no [no] [no]|nop|perdón|no perdón|no espera|no mejor|mejor dicho) !!(#next|un|una|<faces>|<none>|que (sean|sea)) {corrects=maybe}|cambiar (eso|mi apuesta) (a|por) {corrects=surely}`,

  step: `
    (#more|(un|una|unito) {more=1}) [dado|dados] (más|arriba)|lo que (dijo|dice|dijiste) [<name>] más #more|(un|una) <oneFace> más {more=1}|#more <faces> más|más #more`,
  raiseBy: `
    ([le|lo|la|te] (subo|aumento|sumo|añado|agrego)|súbele|súmale|añade !!(* * a la apuesta)|<iWill> (subir|subirle)) [la apuesta] [en|de] (#more|un dado {more=1}|una {more=1}) [más]`,
  sameNumber: `
    ([con] [la] misma cantidad|[el] mismo número|los mismos [dados]|las mismas|lo mismo|igual [cantidad|número]|otros tantos|mantengo (la cantidad|el número)) [pero|y] [de|en|con|a|cambio a|subo a] [los]
    (subo|cambio) [la|de] (pinta|cara) a`,
};

export const BIDS: readonly Rule[] = [
  // Reading the screen aloud, calling someone a fool, and a "no" that may belong to its verb.
  ['bid', '^ <character> <bid> $ {doubtful}'],
  ['bid', '[un] par de tontos {quantity=2} {face=2} {doubtful}'],
  ['bid', '^ no !<afterNo> (dije|he dicho|eran|era) <bid> $ {corrects=surely} {doubtful}'],
  // These may as well be a question or a plan.
  [
    'bid',
    '^ ((de verdad|en serio) [hay]|si [<they>] (dices|dice) <aBid> [pues] [yo] [<lead>]) <bid> $ {doubtful}',
  ],
  [
    'bid',
    `
    [<correction>] [<lead>] [<least>] <bid>
    (<says>|<moves>) (<quantity> <kitchenFaces>|<quantity> veces <oneFace>)
    ^ (#quantity <kitchenFaces>|#quantity (veces|por) <oneFace>) $ {doubtful}|<wonders> [<thereAre>] <bid> {doubtful}
    <bid> (digo yo|es mi apuesta|apuesto|he dicho) {declared}
    <aBid> (dices|dijiste) (entonces|pues|y yo) <bid>
    [<they>] (dices|dice|dijo|dijiste) #old <faces> [pues|y] yo [digo|subo a] #quantity !<face>
    !(unos #about) [<lead>|mantengo] [a|en|de|con] [los|las] <faces> [y|con|pero] [<lead>] #quantity [de ellos] !(<face>|más)
    [<lead>] (también|otra vez|los mismos|mantengo [los|el]|sigo (con|en)|me quedo (con|en)) #quantity (pero|y) [de|en|con|ahora|cambio a|subo a] <faces>
    [<lead>] (#slip <fix> [<lead>]|#slip (digo|o sea)|#slip|<faces> <fix>) <quantity> <plainFaces> {distinct}
    [<correction>] [<lead>] <quantity> <face> (<fix>|digo) <faces> {distinct}
    [<lead>] #slip <faces> <fix> #quantity !<face> {doubtful}
    [<correction>] [<lead>] <bid> ([y] no|en (vez|lugar) de) (unos|doses|treses|cuatros|cincos|seises|ases|#old !<face>) {corrects=maybe}
    <correction> <bid> [y] no #old (unos|doses|treses|cuatros|cincos|seises|ases)
    [yo] no (dije|he dicho|eran|era) <aBid> (dije|he dicho|sino|eran|era) <bid> {corrects=surely}|no <aBid> sino <bid> {corrects=maybe}`,
  ],
  [
    'relative',
    `
    [<says>|<moves>|<iWill> subir|[le] (agrego|añado|sumo)] <step> [de (lo mismo|esos|esas|los mismos|la misma [cara|pinta])|que (tú|él|ella|<character>)]
    ([le] (agrego|añado|sumo|echo|pongo)|échale|súmale|añade) (un|otro|una|otra) <oneFace> [más] {more=1}|(otro|otra) <oneFace> más {more=1}
    <raiseBy> [de lo mismo|a la apuesta|la cantidad] !(<face>|dados de) {plain}
    [<lead>] [la] misma (cara|pinta) [pero|y] (<step>|#quantity)|<step> [pero|y|con] [la] misma (cara|pinta)
    [<lead>] <sameNumber> <faces> {plain}|<faces> [la] misma cantidad
    [<lead>] #quantity (de lo mismo|de la misma [cara|pinta]|de los mismos)
    [<says>] (otro|otra) (<oneFace>|más) {more=1} {doubtful}`,
  ],
];
