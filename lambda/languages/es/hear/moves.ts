import type { Templates } from '../../hearing/grammar';
import type { MOVES, PARTS_OF_MOVES } from '../../hearing/meanings/moves';

export const moves: Readonly<Record<keyof typeof MOVES, Templates>> = {
  bid: {
    // These come first, or `{instead}` would read their "no" as "not" and keep the first bid.
    '<lead> <aBid> nop <bid>': 'abro con dos cuatros, no, tres cuatros',
    '[<lead>] <aBid> (nop|mejor) {faces}': 'cuatro cincos, no, seises',
    '{correction} [<lead>] <aBid> nop mejor (<bid>|{faces})':
      'dije dos cuatros, no, mejor tres cuatros',
    '~ [<lead>] <aBid> (nop|perdón|mejor|digo) {number} $': 'cuatro cincos, no, cinco',
    '[{correction}] [<lead>] <bid> [{instead}|digo yo]': 'me la juego con un par de seises',
    '[{correction}] [<lead>] {number} [x|de] {oneFace}': 'cinco seis',
    '[{correction}] [<says>|<go>|^ con] {one} {oneFace} [solito]': 'un as',
    '[{correction}] (<says>|<go>) {one} ({faces}|dado (de|con|en) [un|el] {oneFace})':
      'digo un dado de seis',
    '[{correction}] [<says>] {misheardNumber} {faces}': 'sinco seises',
    '[{correction}] [<says>|<go>] {number} {misheardFaces}': 'cuatro treces',
    '[<lead>] ({number}|({number}|{faces}) (<slip> [<slip>]|digo)) <bid>': 'cinco, no, seis treses',
    '<scoff> (bueno|pues|vale) [<lead>] <bid>': 'no puede ser, bueno, cuatro seises',
    '[<lead>] {number} {faces} (<slip> [<slip>]|digo) {faces}': 'cuatro cincos, perdón, seises',
    '[<lead>|mantengo] [a|en|de|con] [<the>] {faces} ([y|pero] <upTo>|pero) {number} [{faces}]':
      'en doses, subo a cuatro',
    '[<lead>|de|en] [<the>] {faces} {number} [de ellos] $|^ a {faces} con {number} $':
      'cincos, cuatro de ellos',
    '(también|igual|mantengo [los|el]|sigo (con|en)|me quedo (con|en)) {number} (pero|y) [de|en|con|<go>] {faces}':
      'sigo con cuatro pero de cincos',
    '(no (dije|he dicho) <aBid>|<aBid> nop) ({correction}|sino) <bid>':
      'no dije tres cincos, dije tres seises',
    '<aBid> (es|son|me parece) [muy] (poco|pocos) [<lead>] <bid>':
      'tres cincos es poco, cinco cincos',
    '<aBid> (dices|dijiste) (pues|entonces|y) [yo] [<lead>] <bid>':
      'tres cuatros dijiste, pues cuatro cuatros',
    '~ ^ (quizá|tal vez|a lo mejor|capaz [que]|puede que|son|dame|quiero|serían) [haya|hay] <bid> $':
      'quizá cuatro cincos',
    '~ ^ {character} <bid> $': 'Cuervo cuatro cincos',
    '~ ^ {number} (veces|por) {oneFace} $': 'cuatro veces cinco',
  },
  bidAgain: {
    '<slip> {mover} (dijo|ha dicho|apostó|quería decir) <aBid>': 'no, rojo dijo cuatro cincos',
    // With no comma to go by, the "no" may belong to its verb.
    '~ ^ no (dije|he dicho|quería decir|quise decir|eran|era) <aBid> $': 'no he dicho tres seises',
  },
  more: {
    '[<says>|<go>|<adding>] <step> [de (lo mismo|esos|los mismos)|que <they>|a tus {faces}]':
      'uno más que Cuervo',
    '(<raising> [en|de]|<adding>) ({number}|{one} [dado]) [más] [a (la apuesta|tus {faces})|de lo mismo|la cantidad|a lo <ofThem>]':
      'subo uno',
    '[<says>|<go>] ({number} {faces}|{one} {oneFace}) más [que <they>]': 'un cuatro más',
    '[<lead>|de] ([la] misma (cara|pinta)|lo mismo) [pero|y] (<step>|más {number})':
      'la misma cara y uno más',
    '[<lead>|mantengo] [en|con] [<the>] ({faces}|misma (cara|pinta)) [y|pero] <raising> ({number}|{one}) [dado|dados] [más]':
      'sigo en cincos y subo dos dados',
    '([<says>|<go>] <step>|<raising> {number} [más]) [pero|y] (de|en|con|<go>) {faces}':
      'uno más pero de seises',
    '<step> [pero|y|con|de] [la] misma (cara|pinta)|(^|lo que dijo [<they>]|lo (suyo|tuyo|mismo|<ofThem>)|eso) más {number} $':
      'uno más de la misma cara',
  },
  another: {
    '(<adding>|[le] (echo|pongo)|échale) (otro|otra|un) {oneFace} [más|encima]|otro {oneFace} más':
      'le sumo otro cuatro',
    '~ ^ [<says>] (otro|otra) ({oneFace}|más) $': 'otro cuatro',
  },
  sameNumber: {
    '[<lead>] <same> [pero|y] [de|en|con|<go>] [<the>] {faces}': 'lo mismo pero en seises',
    '(subo|cambio) [la|de] (pinta|cara) a {faces}|{faces} [la] misma cantidad':
      'cambio de cara a cincos',
  },
  sameFace: {
    '[<lead>] [la] misma (cara|pinta) [pero|y] [<upTo>] {number}': 'misma cara pero cinco',
    '[<lead>] {number} de (lo mismo|la misma [cara|pinta]|los mismos)': 'cinco de lo mismo',
  },
  liar: {
    '[<iThink>|<iCall>|^ que] [yo] [eso] [sip [que]] [te|se] (lo|la|le) dudo [mucho|muchísimo|bastante] [<toThem>]':
      'lo dudo mucho',
    '[yo] [te|le] dudo ([de] (<theBid>|tu palabra|lo que (dices|dijo|dice))|<ofThem>|<toThem>)':
      'dudo de esa apuesta',
    '([yo] [lo] dudo [mucho] [de]|[yo] no [me|te] creo|[es] (imposible|mentira)|<noWay>) que (haya|hayan|tengas|tenga|sean) <soMany>':
      'dudo que haya cinco seises',
    '[<iThink>] [yo] <iWill> (dudar|dudarlo|dudarte|dudarle|desconfiar|destapar|desafiar) [de] [<theBid>|<ofThem>|<toThem>]':
      'voy a dudar',
    '^ (dudar|dudamos|dudísimo|liar) $|{mover} duda|lo dudamos|lo pongo en duda|dudo que [eso] sea (verdad|cierto)':
      'lo pongo en duda',
    '[yo] [te|lo|la] (desafío|impugno|desconfío) [<theBid>|<toThem>]|(te|lo) (reto|levanto|destapo) [{character}] $|pago por ver':
      'te desafío',
    '[{mover}|qué|[<iThink>] (<they> (es|eres)|eres) [un|una]] <liar> [eres|que eres]':
      'eres un mentiroso',
    '[qué] [<rotten>] (mentira|mentiras|farol|farolazo|trola|embuste|blof|bluf|chamuyo) [<rotten>]':
      'mentira cochina',
    '[<iThink>] [<theBid>|lo que dices] (es|son|tiene que ser|[me] (huele|suena) a) <aLie>':
      'eso es un farol',
    '[es] (puro|pura) (choro|verso|floro|paja|cuento)|(eso es|^ [es]) falso $|[eso] no es (verdad|cierto) $':
      'puro choro',
    '<iCall> (<aLie>|<liar>) [<toThem>]|[te|lo|le] (llamo|acuso [<toThem>] de) (mentiroso|mentir|farolear) [<toThem>]':
      'digo mentira',
    '[<iThink>] [<they>] [me|nos] (mientes|miente|faroleas|farolea) [descaradamente|<rotten>]':
      'Cuervo miente',
    '[<iThink>] [<they>] [me|nos|se] (está|anda|va) <lying>': 'Zorro va de farol',
    '(<iThink>|<caught>) [<they>] [me|nos|te] (estás|andas|vas) <lying>':
      'creo que estás mintiendo',
    '[que] [yo] [eso] no (te|le|les|os) [lo|la] (creo|compro) [<atAll>|<theBid>] [<toThem>]':
      'no te creo',
    '[que] [yo] [eso|esa|esta] no (me|se) (lo|la) (creo|trago|compro) [<atAll>] [<toThem>]':
      'no me lo creo',
    'no me (creo|trago) (<theBid>|nada)|[eso] no (te|se) lo (crees|cree) (ni (tú|él)|nadie)':
      'eso no te lo crees ni tú',
    '[que|<iThink>|aquí|ahí] (no|<noWay>) (hay|puede haber|llega a|llegan a|existen) [ni] <soMany>':
      'no hay tantos',
    '([que] no (los|las) hay|<aBid> no [los|las] hay|<iThink> no (hay|están|llegan) $) [<noWay>]':
      'no los hay',
    '[a|que se] (<lift>|arriba|abre|abran) (<the>|tu|tus|esos|ese|sus) (cubilete|cubiletes|cacho|cachos|dados|vasos)':
      'arriba los cubiletes',
    '(cubiletes|cachos|vasos|dados) (arriba|a la vista)|([a] <uncover>|a levantar) [todos|ya] $':
      'cubiletes arriba',
    '(muestra|muéstrame|muestren|enseña|enséñame|que enseñe) (tus|sus|los) dados|que se vean (los|esos) dados':
      'muestra tus dados',
    '[<aBid>] (<scoff>|<noWay>|qué va) <showMe>|<aBid> (<scoff>|<noWay>) [lo] dudo':
      'imposible, levanten',
    '[me] (estás|andas|vas) <lying> <showMe>': 'estás blofeando, a ver esos dados',
    '(no (te|le|me) [lo|la] (creo|trago|compro)|te reto|[te|lo] desafío) (<showMe>|abre|a contar)':
      'no te creo, enséñalos',
    '<disbelief> [{character}] ([lo] dudo|[es] mentira|<liar>)': 'no me cuadra, dudo',
    '~ <scoff>|<showMe>': 'anda ya',
    '~ ^ (duda|dudó|judo|dodo|dudu|tengo mis dudas|[nop|no] (dije|he dicho) (dudo|mentira)|si dudo|calzo no dudo|<liar> yo) $':
      'tengo mis dudas',
  },
  dudoOrRules: { '~ ^ perudo $': 'perudo' },
  dudo: { '[<iThink>|<iCall>] [yo] [sip [que]] [te] dudo [mucho]': 'yo dudo' },
  liarOrNo: {
    '~ <noWay>|ni hablar|qué va|^ [yo] no [lo] creo $|de eso nada|^ (para nada|nunca|jamás) $':
      'ni hablar',
  },
  liarOrYes: {},
  calza: {
    '[<iThink>|<iCall>] [yo] [te|se] [lo|la|le] (calzo|calso) [[en|con|a] <theBid>|<toThem>]':
      'lo calzo',
    '[<iCall>] (calza|calsa|calce|kalza)|^ ([a] calzar|calzamos|spot on) $': 'calza',
    '[<iThink>] [yo] <iWill> (calzar|calzarlo|calzarla) [<theBid>]': 'voy a calzar',
    '(<iCall> [es]|[<iThink>] (la|esa|tu|su) apuesta (es|está)|<iThink> (es|son|está|están)) <exact>':
      'creo que es exacto',
    '[<iThink>|<iCall>] [hay|son] (exactamente|justo|justamente) (<aBid>|esos|esa cantidad)':
      'exactamente tres cuatros',
    '[<iThink>|<iCall>] [hay|son] <aBid> (<exact>|exactitos|justitos)': 'tres cuatros justos',
    '[es|son|hay] <exact> [{number}|<aBid>] ni [uno] más ni [uno] menos': 'justo, ni más ni menos',
    '([la|lo] (has clavado|clavaste|clavas)|le (atinó|atinaste)) [hay|son] <exact> [{number}]':
      'lo has clavado, son exactamente tres',
    '~ ^ (calcio|calzó|si calzo|dudo no calzo|ni [uno] más ni [uno] menos) $': 'ni más ni menos',
    '~ [<iThink>] (hay|son) (exactamente|justo) {number} $': 'son exactamente cinco',
  },
  calzaOrYes: { '~ [es|son] <exact>': 'exacto' },
};

export const partsOfMoves: Readonly<Record<keyof typeof PARTS_OF_MOVES, Templates>> = {
  takeBack: {
    '[no era eso] [<please>] deshacer [<myMove>|jugada|apuesta] [que [yo] no dije [eso]]|retrocede [una jugada]|^ atrás $':
      'deshacer',
    '[<please>] <withdraw> <myMove>': 'anula mi última jugada',
    'lo retiro|me (retracto|arrepiento|arrepentí)|anúlalo|regrésale': 'me retracto',
    '[<please>] (volver [una jugada]|[dar|da] marcha|echa|echar|ve|ir) [para] atrás':
      'marcha atrás',
    '[<please>|déjame] cambiar mi [última] (apuesta|jugada)': 'quiero cambiar mi apuesta',
    '<misheard>|me (equivoqué|he equivocado|confundí|he confundido) [de (apuesta|número|cara)]':
      'me entendiste mal',
    '[yo] no (dije|he dicho|quería decir|quise decir|aposté) eso|eso no lo (dije|he dicho)|fue sin querer':
      'yo no dije eso',
    '(yo no|nunca) (dije|he dicho|aposté) (dudo|<aBid>)': 'yo no dije cuatro doses',
  },
  recount: {
    '<miscounted>': 'contamos mal',
    '[<please>] (recuento|recontar|(contar|contemos|cuenta) (otra vez|de nuevo)|volver a contar)':
      'contemos otra vez',
    '[<please>] (cambiar|corrige|corregir) la cuenta': 'corrige la cuenta',
  },
  byCup: {
    '[<please>] [contar|contemos|contamos|cuenta] ([cubilete] por (cubilete|cubiletes)|por colores|uno por uno)':
      'contar por cubilete',
  },
  shares: {
    '[{correction}] {owner} <has> <count> [<more>] [también]': 'rojo tiene uno',
    '[{correction}] {owner} (no <has> <noneOf>|{no} <has> {faces}|<count>)':
      'azul no tiene ninguno',
    '[{correction}] [<weHave>] <count> <more> [<more>] [<more>] [<more>] [<more>]': 'dos más uno',
    '^ (y|más) ({number}|{one}) ({faces}|{oneFace})': 'y tres ases',
  },
  pastShares: {
    '[{correction}] {owner} [solo] tenía <count> [<more>]': 'yo tenía uno',
    '[{correction}] {owner} no tenía <noneOf>': 'yo no tenía ninguno',
  },
  equalShares: {
    '[{correction}] {owner} [{owner}] y {owner} (tienen|tenemos) <count> [cada uno]':
      'rojo y azul tienen uno cada uno',
  },
  myShare: {
    '[{correction}] [solo|también] (tengo|llevo|saqué|me (salieron|salió)) <count>': 'tengo dos',
    '[{correction}] (no (tengo|llevo) <noneOf>|{no} (tengo|llevo) {faces}|<count> (aquí|en el mío|en mi cubilete))':
      'no tengo ninguno',
  },
  nobodyHas: {
    '(nadie|ninguno [de nosotros]) tiene [<noneOf>|{faces}]|^ nadie $': 'nadie tiene',
    'no (tenemos|hay|salió) (<noneOf>|{faces})': 'no hay ninguno',
  },
  noOne: {},
  number: { '[<says>] ({number}|{none})|^ ({misheardNumber}|{one}) $': 'cinco' },
  correctedNumber: {
    '({correction}|tenía) ({number}|{none})|[{correction}] no tenía {none}': 'no, tres',
    // With no comma to go by, each of these may also deny its number.
    '~ no (tengo|llevo|tenía|dije|he dicho) {number} [{faces}]': 'no tengo dos',
  },
  makeIt: { '<go> {number}': 'que sean cinco' },
  ofThem: { '[<lead>] {number} de (esos|esas|ellos|ellas|estos)': 'cinco de esos' },
  total: {
    '[<inAll>] (<weHave>|(el total|la cuenta) (es|da) [de]) <count> [<inAll>]': 'tenemos tres',
    '<count> <inAll>|(<inAll>|total) <count>|solo {number}|{no} ({oneFace}|{faces})':
      'cuatro en total',
  },
  correctedTotal: {
    '({correction}|en realidad) <weHave> <count>': 'perdón, tenemos cuatro',
    '[{correction}|en realidad] ([solo] (teníamos|había|habían|era|eran)|(el total|la cuenta) (era|fue) [de]) <count>':
      'la cuenta era cuatro',
    '(cambiar|corrige|corregir) (la cuenta|el total) a <count>': 'cambia la cuenta a cinco',
    '<miscounted> [eran|era|son|hay|había|tenemos|teníamos] <count>': 'contamos mal, eran dos',
    '{correction} (no (<weHave>|había|teníamos|era|eran|salió)|nadie tiene) <noneOf>':
      'no, no hay ninguno',
    '{correction} {no} (hay|había|tenemos|teníamos) {faces}': 'no, no hay cincos',
    '~ no (hay|son|era|eran|había|tenemos|teníamos) {number}': 'no hay cuatro',
  },
  face: {
    '[{correction}] [<says>|<go>] [de|a|en] [<the>] {faces} [{instead}]': 'me paso a seises',
    '^ (as|(de|del) {oneFace}|{misheardFaces}) $': 'de cinco',
    '~ ^ no {correction} {faces} $': 'no dije seises',
  },
  someFaces: { '[<lead>] (?|algunos|varios) ({faces}|{oneFace})': '? cincos' },
  oddFace: {
    '[<lead>] {number} ({nearFaces}|ceros|sietes|siete|ochos|ocho|nueves|nueve|dieces|7s|8s|9s)':
      'seis sietes',
  },
  lowestRaise: {
    '[<says>|<go>] (lo mínimo|el mínimo|la mínima) [posible]': 'subo lo mínimo',
    '(<says>|<go>|hago) la (apuesta|subida) (mínima|más baja)': 'hago la apuesta mínima',
  },
  raise: {
    '<raising> [más]|apuesto|[<iWill>] apostar|más alto': 'subo',
    '[yo] [sip] (te|le|me lo|te lo) creo|[yo] no [lo] dudo|no (voy a|quiero) dudar': 'te creo',
    '[<they>] (no miente|dice la verdad)|no creo que (mienta|mientas|esté mintiendo)':
      'dice la verdad',
  },
  pass: {
    '[yo] (paso [[mi|el] turno]|me planto)|(<iWill>|puedo) pasar [[mi|el] turno]|no apuesto':
      'paso',
  },
  thatsAll: { '(eso es|es) todo|ya (están|estamos) todos|nadie más|no hay más': 'eso es todo' },
  quizOrCall: {
    '[{character}] [tú] [me|nos|te] (estás|andas|vas) <lying> [{character}] [otra vez|verdad|o qué|nop]':
      'vas de farol',
    '[{character}] me estás (vacilando|tomando el pelo) [{character}]': 'me estás tomando el pelo',
  },
};
