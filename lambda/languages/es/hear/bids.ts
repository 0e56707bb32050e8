import type { Pattern, Rule } from '../../hearing/grammar';

export const BID_LISTS: Readonly<Record<string, Pattern>> = {
  bid: `
    <quantity> [<flourish>|de|de los|x] <plainFaces> {distinct}|<quantity> [<flourish>] <nicknames> {plain}
    <quantity> (dados|dado|caras) [de|del|con|en|al|que son|que muestran|mostrando|marcando] [el|un|la] [cara|número|pinta|valor] [de|del] <face> {distinct}
    <quantity> (veces el|del|de la cara|de cara|de pinta|del número|con el|al|x) <oneFace>
    #quantity <oneFace>|<single> <oneFace> {plain}|(un|una|uno) <plainFaces> {quantity=1}
    un dado (de|del|con|en) [el|un] <oneFace> {quantity=1} {distinct}|<quantity> <misheardFaces>`,
  flourish:
    'buenos|bonitos|hermosos|lindos|tristes|míseros|miserables|humildes|pinches|putos|malditos|señores|preciosos|modestos|pobres',

  sayVerb: 'decir|apostar|apostarle|cantar|declarar|ofrecer|proponer|anunciar|pujar',
  goVerb: `
    (subir|subirle|subirlo|subirla|aumentar|elevar) [la apuesta] [a|hasta|con]|(ir|irme) (con|a|por|a por)|(abrir|empezar|partir|salir|seguir) [la ronda] con
    (probar|arriesgar|arriesgarme|jugármela|quedarme|responder|intentar) [suerte] [con]|(cambiar|pasar|pasarme|saltar|bajar) a|tirar|tirarme|lanzar|pon|jugar|hacer`,
  says: `
    [yo] [te|le|les|me] (digo|apuesto|canto|declaro|ofrezco|propongo|anuncio|pujo|diré|apostaré|diría|decimos|apostamos) [a|por|que] {declared}
    [yo] <iWill> <sayVerb> [a|por|que] {declared}|digamos|pongamos|apostar|apuesta [de]|<mover> [dice|apuesta|canta]|(soy|habla) <mover>
    (mi|nuestra) [primera|nueva] (apuesta|jugada|puja|oferta|respuesta) [inicial|final] [es|son|será|va a ser|sería] [de] {declared}`,
  moves: `
    [yo] [lo|la|le|te|me] (subo|subimos|aumento|elevo|subiré|voy subiendo) [la apuesta] [a|hasta|con|en] {declared}
    [yo] [me|le] (voy|iré) [con|a|por|a por|hasta|de] {declared}|(vamos|vámonos|nos vamos) (con|a|por|a por)|(van|ahí van|ahí te van|allá van)
    [yo] (abro|abrimos|empiezo|empezamos|comienzo|arranco|parto|salgo|entro|inicio|sigo|abriré|respondo|contesto) [la ronda|la apuesta|el juego|suave|fuerte|bajo|bajito] [con|en|diciendo|apostando] {declared}
    [yo] (me la juego|me juego|me arriesgo|arriesgo|me lanzo|me tiro|me aviento|me animo|me quedo|me planto|me atrevo|pruebo|me mando) [con|a|en|por] {declared}
    [yo] [me|lo|la] (cambio|paso|bajo|salto|vuelvo|dejo) (a|en) {declared}|[yo] [le|te] (pongo|tiro|lanzo|meto|echo|mando|juego|elijo|doy) {declared}
    [yo] [me] (salgo de|dejo|vuelvo de) [los] <faces> [con|a] {declared}
    [yo] <iWill> <goVerb> {declared}|(sube|súbele|súbelo|súbela|subamos|subir|cambiar) [la apuesta] a|que sean|que sea|(probemos|empezar|abramos|abrir|seguir|dale) con`,
  thereAre: 'hay|habrá|(tiene|tienen) que haber|debe [de] haber|va a haber|tenemos|salen',
  lead: `
    [<iThink>] (<says>|<moves>) [los|las|unos|unas|un|<thereAre>]|<iThink> [en la mesa|entre todos|en total] [<thereAre>|son] [unos] {declared}
    [en la mesa|entre todos|en total] <thereAre>|pon|(apúntame|anótame|apunta|anota|márcame)|serán|serían|unos|unas|qué tal|qué (te|les|os) (parece|parecen)`,
  wonders:
    'quizá|tal vez|a lo mejor|capaz [que]|puede que|son|dame|quiero|puede ser|pueden ser|estoy pensando en',
  least: '(al|por lo) menos|[como] mínimo|de menos',

  /** Between a slip and what was meant, in one breath. "Miento" and "mentira" own up to the slip. */
  fix: `
    [no|ay|uy] (perdón|perdona|espera|mejor dicho|quiero decir|quise decir|quería decir|corrijo|rectifico|me equivoqué|me he equivocado) [no|mejor]
    (no [no] [no]|o|bueno no|ay no) mejor|no [no] [no] !!(#next|un|una|<faces>)|no digo !!(#next|<faces>) !(<aBid> $ !&(<faces> no digo))
    [no] (miento|mentira) !!(<aBid>) !(^|<aBid> $ !&(<face> [no] (miento|mentira)))|pensándolo (bien|mejor)|más bien|o sea`,
  correction: `
    [no no|no yo|no que|perdón|no perdón|espera|que|yo|pero] [te] (dije|he dicho|quise decir|quería decir|dijimos) {corrects=surely}
    [no] (mi apuesta (era|fue)|lo que dije (fue|es|era)|corrijo|corrección|rectifico|corrige [a]) {corrects=surely}|(perdón|no no) (eran|era) {corrects=surely}
    [no] (me (entendiste|has entendido|oíste|escuchaste) mal|(entendiste|oíste|escuchaste) mal|me equivoqué|me he equivocado|te equivocaste|deshacer) [dije|he dicho|era|eran|son] {corrects=surely}
    (no [no] [no]|nop|perdón|no perdón|no espera|no mejor|mejor dicho) !!(#next|un|una|<faces>|<none>|que (sean|sea)) {corrects=maybe}|cambiar (eso|mi apuesta) (a|por) {corrects=surely}`,

  step: `
    (#more|(un|una) {more=1}) [dado|dados] (más|arriba)|(un|una) <oneFace> más {more=1}|#more <faces> más|más #more`,
  raiseBy: `
    ([le|lo|la|te] (subo|aumento|sumo|añado|agrego)|súbele|súmale|<iWill> (subir|subirle)) [la apuesta] [en|de] (#more|un dado {more=1}|una {more=1}) [más]`,
  sameNumber: `
    ([con] [la] misma cantidad|[el] mismo número|los mismos [dados]|lo mismo|igual|otros tantos|mantengo (la cantidad|el número)) [pero|y] [de|en|con|a|cambio a|subo a] [los]`,
};

export const BIDS: readonly Rule[] = [
  // Reading the screen aloud, calling someone a fool, and a "no" that may belong to its verb.
  ['bid', '^ <character> <bid> $ {doubtful}'],
  ['bid', '[un] par de tontos {quantity=2} {face=2} {doubtful}'],
  ['bid', '^ no (dije|he dicho|eran|era) <bid> $ {corrects=surely} {doubtful}'],
  [
    'bid',
    `
    [<correction>] [<lead>] [<least>] <bid>
    (<says>|<moves>) (<quantity> <kitchenFaces>|<quantity> de <oneFace>|<quantity> veces <oneFace>)
    ^ (#quantity <kitchenFaces>|#quantity (de|veces|por) <oneFace>) $ {doubtful}|<wonders> [<thereAre>] <bid> {doubtful}
    <bid> (digo yo|es mi apuesta|apuesto|he dicho) {declared}
    (<they> (dices|dice|dijo|dijiste)|si (dices|dice)) #old <faces> [pues|y] yo [digo|subo a] #quantity !<face>
    [<lead>] [a|en|de|con] [los|las] <faces> [y|con|<lead>] #quantity [de ellos] !(<face>|más)
    [<lead>] (#slip <fix> [<lead>]|#slip (digo|o sea)|#slip|<faces> <fix>) <quantity> <plainFaces> {distinct}
    [<correction>] [<lead>] <quantity> <face> (<fix>|digo) <faces> {distinct}
    [<lead>] #slip <faces> <fix> #quantity !<face> {doubtful}
    [<correction>] [<lead>] <bid> ([y] no|en (vez|lugar) de) (unos|doses|treses|cuatros|cincos|seises|ases|#old !<face>) {corrects=maybe}
    <correction> <bid> [y] no #old (unos|doses|treses|cuatros|cincos|seises|ases)
    no (dije|he dicho|eran|era) <aBid> (dije|he dicho|sino|eran|era) <bid> {corrects=surely}|no <aBid> sino <bid> {corrects=maybe}`,
  ],
  [
    'relative',
    `
    [<says>|<moves>|<iWill> subir] <step> [de (lo mismo|esos|esas|los mismos|la misma [cara|pinta])|que (tú|él|ella|<character>)]
    <raiseBy> [de lo mismo|a la apuesta] !<face> {plain}
    [<lead>] [la] misma (cara|pinta) [pero|y] (<step>|#quantity)|<step> [pero|y|con] [la] misma (cara|pinta)
    [<lead>] <sameNumber> <faces> {plain}|<faces> [la] misma cantidad
    [<lead>] #quantity (de lo mismo|de la misma [cara|pinta]|de los mismos)
    [<says>] otro (<oneFace> [más]|más) {more=1} {doubtful}`,
  ],
];
