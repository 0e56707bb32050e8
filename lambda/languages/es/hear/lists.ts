import type { Pattern } from '../../hearing/patterns';

/** The words that templates share. */
export const lists: Readonly<Record<string, Pattern>> = {
  they: '[ese|este|esa|esta] ({character}|{colour})|él|ella|tú|usted|ese pájaro',
  toThem: '(a|al) (<they>|ti)',
  ofThem: '(de|del) (<they>|ti)',
  the: 'el|la|los|las',
  aBit: 'un (poco|poquito|pelín|poquitín)|algo|mucho|tantito',
  /** These take an infinitive. */
  iWill: `
    [me|te|le|lo|la] [la] (voy a|vamos a|quiero|prefiero|elijo|decido|quisiera|deseo|procedo a) [tener que]
    permíteme|permítame|me permito|tengo el honor de|me veo (obligado|obligada) a
    (tengo|tendré|habrá) que|[me] toca|me (gustaría|apetece|late|provoca|tinca|(atrevo|animo|arriesgo|lanzo|tiro) a)
    no (me queda|queda|tengo|hay) (otra|más|más remedio|otra opción|de otra) que|he decidido|es hora de`,
  iThink: `
    [yo] [te] (creo|cacho|pienso|digo|diría|opino|supongo|calculo|intuyo|imagino|sospecho|siento) que
    [yo] [te] (sé|apuesto [a]|aseguro|juraría|presiento|me la juego a) que
    [a mí] (me parece|me temo|se me hace|me late|me da|me huele a|me tinca) que|para mí [que]|va a ser que
    (seguro|fijo|estoy (seguro|segura) [de]|algo me dice|está claro|se nota) que`,
  please: `
    [me|nos] puedes|podemos|podríamos|[me] puedo|(me|nos) (gustaría|apetece)|vamos a|voy a|^ a
    [me] (quiero|queremos|quisiera|prefiero|preferimos|preferiría|desearía|necesito) [que]|tengo ganas de|qué tal si`,
  want: 'quiero|queremos|quisiera|prefiero|preferimos|dame|[<please>] (pon|usa|usar|usemos|hacer|haz)',

  says: `
    {declaring} [yo] [a|por|que]|(^|alexa|bueno|vale|pues|mi|nueva) apuesta [de]|apostar
    {mover} [dice|apuesta|canta]|soy {mover}`,
  raising: `
    [yo] [lo|la|le|te|me] (subo|subimos|aumento|elevo|doblo|redoblo|subiré|voy subiendo) [la apuesta|un poco]
    [yo] <iWill> (subir|subirle|subirlo|subirla|aumentar|elevar|elevarlo|elevarla) [la apuesta|un poco]
    (sube|súbele|súbelo|súbela|subamos|subir) [la apuesta]`,
  go: `
    <raising> [yo] [a|hasta|con|en]|que (sean|sea)|(déjalo|dejémoslo|lo dejo|lo dejamos) en
    [yo] [me|le] (voy|iré) [yo|<manner>] [con|a|por|a por|hasta|de]|[ahí|allá|aquí] [te|les|le|os] van
    (vamos|vámonos|nos vamos|dale|hágale|va|probemos|abramos|empezar|seguir|va que va) [<manner>] (con|a|por|a por)
    [yo] [le|les|te] (abro|empiezo|comienzo|arranco|parto|salgo|entro|inicio) [yo|<manner>] [con|en]
    (abrimos|empezamos|comenzamos|arrancamos|partimos) [<manner>] [con|en]
    [yo] [le|les|te] (sigo|abriré|respondo|contesto|pruebo [suerte]|arriesgo|continúo) [con|en]
    [yo] me (estreno|conformo|la juego|juego|arriesgo|lanzo|tiro|aviento|animo|quedo|planto|atrevo|mando|la rifo) [con|a|en|por]
    [yo] [te|se] (lo|la) (llevo|dejo|pongo|devuelvo) (a|en|con|hasta)
    [yo] [me|lo|la] (cambio|paso|bajo|salto|vuelvo|cambiar) (a|en)
    [yo] [le|te|les] (pongo|tiro|lanzo|meto|echo|mando|juego|elijo|escojo|prefiero|doy|suelto|pido|calculo)
    [yo] <iWill> (ir|irme|abrir|empezar|salir|seguir|probar|arriesgar|arriesgarme|jugármela|quedarme) [<manner>] [con|a|por]
    [yo] <iWill> ((cambiar|pasar|pasarme|saltar|bajar) a|tirar|tirarme|lanzar|pon|jugar|intentar)`,
  manner: `
    la (ronda|mano)|suave|suavecito|flojito|fuerte|bajo|tranqui|tranquilo|leve|despacito|humilde`,
  lead: `
    [<iThink>] (<says>|<go>) [<the>|unas|<thereAre>]|[<iThink>] [<inAll>] <thereAre>
    <iThink> [sip] [son|habrá|hay|tenemos|alcanzan|salen] [unas]
    pon|apúntame|anótame|apunta|anota|échale|dale que va|marchando [una de]
    serán|(va|van) a ser|se me antojan|(tendrá|tendrán) que ser
    ^ unas|yo [veo]|pongamos|qué tal|qué (te|les|os) (parece|parecen)`,
  /** Leads to a quantity, where "subo dos" would be a step. */
  upTo: '<says>|(<raising>|[me] voy|vamos) (a|hasta|con)|que sean|pongo|[<iThink>] <thereAre>',
  thereAre:
    'hay|(tiene|tienen) que haber|debe [de] haber|(han de|deben [de]|tienen que) ser|va a haber',
  inAll: 'en (total|la mesa)|entre (todos|todas|los dos|las dos|nosotros)',
  bid: `
    [(al|por lo) menos|[como] mínimo] {number} [<flourish>|<groping>|de|de los|x] {faces}
    {number} (dados|dado|caras) [de|del|con|en|al|que (muestran|marcan)] [el|un|la] [cara|número|pinta] [de|del] ({faces}|{oneFace})
    {number} (veces el|del|de a|de los de|de [la] (cara|pinta)|del número|con el) {oneFace}`,
  flourish: 'buenos|bonitos|hermosos|tristes|pinches|putos|señores',
  groping:
    '[este|esto] (este|esto|cómo (se llama|se llaman|se dice|era)|a ver|o sea|digamos|bueno)',
  /** Any bid, where it is only spoken of. */
  aBid: '{number} ({faces}|{oneFace}|{misheardFaces})|{one} {oneFace}',
  /** Between a slip and what was meant. "Miento" owns up to the slip. */
  slip: `
    nop [mejor]|perdón|[o] mejor dicho|o mejor|más bien|o sea|miento|[nop] qué digo|quiero decir|me equivoqué
    me he equivocado|pensándolo (bien|mejor)`,
  misheard: `
    [me|lo] (entendiste|has entendido|oíste|has oído|escuchaste|has escuchado) mal
    no me (entendiste|has entendido|oíste|escuchaste) [bien]|te (equivocaste|has equivocado)
    [eso] no (es|era|fue) [eso] (lo que (dije|he dicho|quería [decir]|quise decir|aposté)|mi apuesta)`,
  myMove: `
    eso|(mi|esa|la) [última] (apuesta|jugada) [anterior]|el último movimiento|la última
    lo (último [que dije]|dicho|que (dije|he dicho|acabo de decir))`,
  withdraw: `
    retira|retiro|retirar|anula|anular|anulo|cancela|cancelar|borra|quita|devuelve|volver|rebobina
    corrige|corregir`,
  adding: '[le] (sumo|añado|agrego)|añade|súmale',
  step: '({number}|{one}) [dado|dados] (más|arriba)',
  same: `
    [con] [la] misma cantidad|[el] mismo número|los mismos [dados]|las mismas|lo mismo
    igual (cantidad|número)|otros tantos|igual pero|mantengo (la cantidad|el número)`,

  rotten: `
    gran|maldito|pinche|puto|cochina|puro|pura|puras|tremendo|menudo|menuda|vaya|pedazo de|bien|muy|re
    tan|total|descarado|gorda|podrida|tuya|profesional|como (una casa|un bellaco)|de (mierda|primera)|del demonio`,
  liar: '[<rotten>] (mentiroso|farolero|farolera|chamuyero|cuentero|trolero|mentiroso mentiroso) [<rotten>]',
  aLie: '[un|una] [<rotten>] (mentira|mentiras|farol|farolazo|trola|embuste|bluf|blof|bluff|chamuyo|floro|carreta) [<rotten>]',
  lying: `
    [me|nos] (mintiendo|engañando|faroleando|blofeando|blufeando|bluffeando|chamuyando|cañando)
    mintiéndome|de farol|(tirando|marcando|echando) un farol`,
  theBid: `
    eso|esto|(esa|esta|la|tu|su) [última] (apuesta|jugada) [<ofThem>]
    [esos|esas|tus|sus|los|las|ese] <aBid> [<ofThem>]`,
  soMany: '[esos|esas] <aBid>|(tantos|tantas) [{faces}|dados]',
  iCall: `
    ({declaring}|grito|pido|hago|elijo|voy con|(me la juego|voy|me arriesgo|me quedo) (con|al|a|por|a por)|<iWill> hacer) [que] [un|el]
    {mover} [dice|canta]`,
  /** Alone these scoff, but before a verb they negate it: "ni loco dudo". */
  noWay: `
    ni (loco|loca|a balas|de broma|de coña|de chiste|en broma|en pedo|cagando|a palos|en sueños|madres)
    ni (ahí|de lejos|de vaina|de riesgos|de casualidad|por asomo|a tiros|soñando|borracho|borracha|de milagro)`,
  atAll:
    'nada [de nada]|para nada|ni [<the>|un|una|media] ({name}|{number})|ni lo que {name}|<noWay>',
  lift: 'levanta|levanten|levantad|levantemos|levantamos|levantar|levanto|levante|<uncover>',
  uncover: 'destapa|destapen|destapad|destapemos|destapar|destapo|destapamos|destape',
  /** People exclaim these at anything, so alone they are asked about. */
  scoff: `
    [eso] [es] (imposible|absurdo)|[eso] no (puede ser|es posible)|son demasiados
    (anda|venga) ya|sip cómo nop|no (cuela|manches|inventes|mientas)|y un (jamón|cuerno)
    tramposo|tramposa|te (pasaste|has pasado)|deja de mentir`,
  /** Before a call these give its reason. Before a bid they would deny it. */
  disbelief: `
    [a mí] [esa|eso] no me (cuadra|cierra|convence|fío|gusta|suena|late|tinca|la haces|ves la cara)
    no [me] (salen|dan|cuadran) <the> (cuentas|números)
    [esa] no te la (paso|dejo pasar)|no way|no (jodas|mames|fastidies|llegan|alcanzan)
    ni (tú|él|tu (madre|abuela)) (te|se) [lo|la] (crees|cree)`,
  showMe: `
    a ver (esos|los|tus) (dados|cubiletes)|a verlos|demuéstralo|enséñalos|muéstralos|abran
    quiero verlos|que se vean|abre el vaso|[que] (muestra|muestren|enseña|enseñe|<lift>) [a ver|no más] $`,
  caught: 'te (pillé|caché|he pillado|atrapé|agarré)|se te nota',
  exact:
    'exacto|exacta|exactos|exactas|justo|justos|justas|clavado|clavada|clavados|cabal|exactamente',

  has: '[solo|también] (tiene|lleva|sacó|tengo|llevo|saqué|cuento|hay)',
  weHave:
    '[nosotros|nosotras] [solo] (tenemos|llevamos|contamos|sumamos|juntamos|hay|son|salen|salieron|suman)',
  count: `
    [solo] ({number}|{none}) [{faces}|{oneFace}|de (esos|esas|ellos)]|[solo] {one} [{oneFace}]
    {no} ({oneFace}|{faces})`,
  noneOf: '{none}|{no} {oneFace}',
  more: '(más|y) <count>',
  miscounted: `
    (contamos|conté|contaste|hemos contado|he contado|sumamos|sumé) mal|la cuenta (está|estaba) mal
    (nos equivocamos|nos hemos equivocado|me equivoqué) (al contar|en la cuenta|contando)
    (está|estaba) mal (la cuenta|contado)|cuenta equivocada`,

  /** A request aimed at the game, which makes a setting of an everyday word. */
  setUp: `
    ([<please>] jugar|^ juega) [una partida] [a|al|con|en|de] [<the>]|[<please>] [una] partida (de|con|en|a|al)
    [<please>] (cambiar|pasar|pasemos|pasa|volver) [<dial>|de (nivel|reglas)] (a|al) [<the>]
    [<please>] (pon|sube|baja|subir|bajar) <dial> [en|a|al]`,
  dial: 'el (nivel|juego)|la (dificultad|partida)|las reglas|[a] los (rivales|bots|oponentes)',
  /** Whatever may lead in to words that already name a setting. */
  asking: '<setUp>|<want> [en|a|al] [<the>]|<please>|con|en|que sean|ponlo en',
  bots: `
    rival|rivales|oponente|oponentes|contrincante|contrincantes|adversario|adversarios
    personaje|personajes|bot|bots|robots|máquinas`,
  game: 'partida|juego|partidita',
  afresh: '(de|desde) cero|desde el principio',
  rivals:
    '{character} [[y] [contra|con] {character}] [[y] {character}] [[y] {character}] [[y] {character}]',
  talk: 'habla|hables|lee|dilo|dímelo|ve|ir|vayas',
  slowly: 'despacio|lento|lenta|despacito|lentito|lentamente|pausado',
  quickly: 'rápido|rápida|deprisa|aprisa|de prisa|ligero',
  goTo: `
    [<please>] (jugar|juega|jugamos|empezar|hacer|hagamos|probar|abre|abrir|seguir|pon|dame) [a|al|con|en]
    [<please>] (volver|volvemos|ir|vamos|vámonos|llévame|cambiar|pasar|pasa|pásame|pasemos) (a|al|con)
    quiero|queremos|de vuelta (a|al)|^ (a|al)`,
  wipe: '[<please>] (borra|borres|olvida|olvidar|resetea|restablece|limpia) [todo|todos|todas]',
  club: '[un|el|mi|tu|su|nuestro|este|ese|otro] [nuevo|propio] (club|clu) [nuevo|de (amigos|<kin>)]',
  found: `
    crea|crear|creemos|créame|empezar|funda|fundar|fundemos|monta|montar|arma|armar|ármame|armemos
    haz|hazme|hacer|hagamos|abre|ábreme|abrir|formar`,
  enter: `
    unirme|unirse|unir|úneme|únete|me uno|unirnos|entrar|entra|apúntame|apuntarme|méteme|súmame
    inscríbeme|añade`,
  quit: `
    salir|salirme|sal|me salgo|me voy|irme|sácame|quítame|bórrame|(darme|dame) de baja|me retiro
    desapúntame`,
  kin: `
    (mi|mis|un|una|unos) (mujer|marido|esposa|esposo|pareja|novio|novia|hijo|hija|hermano|hermana)
    (mi|mis|un|una|unos) (amigo|amiga|amigos|madre|padre|mamá|papá|abuelo|abuela|nieto|nieta|primo|prima)
    mi (tío|tía|sobrino|sobrina|suegro|suegra|cuñado|cuñada|nuera|yerno|vecino|vecina|señora|nene|nena)`,
  enrol: 'apunta|apuntar|anota|registra|registrar|inscribe|suma|mete|(da|dar) de alta',
  somebody: 'alguien [más|nuevo]|otra persona',
  person:
    '(un|una|otro|otra) [nuevo|nueva] (jugador|jugadora|persona|perfil|usuario) [nuevo|nueva|más]',
};
