import type { Pattern, Rule } from '../../hearing/old/grammar';

export const CALL_LISTS: Readonly<Record<string, Pattern>> = {
  rotten: `
    gran|grandísimo|maldito|maldita|pinche|puto|puta|vil|sucio|sucia|cochino|cochina|puro|pura|puras|tremendo|tremenda
    menudo|menuda|vaya|pedazo de|tal|bien|muy|re|tan|total|absoluta|descarado|descarada|gorda|podrida|compulsivo|como una casa|de mierda`,
  liar: '[<rotten>] (mentiroso|farolero|farolera|chamuyero|cuentero|trolero) [<rotten>]',
  aLie: '[un|una] [<rotten>] (mentira|mentiras|farol|farolazo|trola|embuste|bluf|blof|bluff|chamuyo|floro) [<rotten>]',
  lying:
    '[me|nos] (mintiendo|cañando|choreando|verseando|cuenteando|engañando|inventando|bolaceando|faroleando|blofeando|blufeando|bluffeando|chamuyando|mintiéndome)|de farol',
  theBid: `
    eso|esto|(esa|esta|la|tu|su) [última] (apuesta|jugada) [<ofThem>]|[esos|esas|tus|sus|los|las|ese] <aBid> [<ofThem>]`,
  soMany: '<aBid>|tantos [<faces>|dados]|tantas [<faces>]|(esos|esas) <aBid>',
  iCall: `
    [yo] [te|le|lo] (digo|canto|grito|declaro|diré|elijo|pido|hago|voy con|me la juego (con|al|a)|me arriesgo con) [que] [un|el] {declared}
    [yo] <iWill> (decir|cantar|hacer|pedir|usar|ir con) [un|el] {declared}|mi (respuesta|jugada) es {declared}|<mover> [dice|canta]`,
  /** What follows "dudo" when it is about something else, and "calzo" when it is about shoes. */
  doubted:
    '[mucho|bastante] (que !(no|eres|mientes|me estás)|de|del|si|entre|en|sobre|cuando|siempre|a veces|por !favor)',
  shoeSize: '[un|el|del] #size !<faces>|número|talla|zapatos|zapatillas|botas|grande',
  /** Alone these scoff, but before a verb they negate it: "ni loco dudo". */
  noWay: `
    ni (loco|loca|a balas|de broma|de coña|de chiste|en broma|en pedo|cagando|a palos|de casualidad|en sueños|madres)|para nada|nunca|jamás`,
  myVerb:
    'dudo|calzo|digo|diría|diré|apuesto|apostaría|canto|subo|voy|abro|pongo|quiero|juego|paso',
  /** People exclaim these at anything, so they are asked about. */
  scoff: `
    [eso] [es] (imposible|absurdo|ridículo|un cuento|puro cuento)|[eso] no (puede ser|es (verdad|cierto|posible)) [verdad|cierto]|son (demasiados|muchos)
    (<noWay> !([yo] [me|te|le|lo] [lo] <myVerb>)|ni hablar|qué va|[yo] no !<afterNo> [lo] creo !que|de eso nada|nada que ver) {asAnswer=no}
    anda ya|venga ya|sí cómo no|sip cómo no|ya quisieras|no cuela|no manches|no inventes|tramposo|tramposa|trampa|y un (jamón|cuerno)|a otro perro con ese hueso
    no me lo puedo creer|no [te] lo puedo creer|tengo mis dudas|te pasaste|te has pasado|duda|dudoso|judo|dodo|dudu`,
  showMe: `
    [quiero|vamos a] (verlo|verlos)|a ver (esos|los|tus) dados|(muestra|muéstrame|muestren|enseña|mostrá) [(tus|los|sus) dados]|a verlos|demuéstralo|enséñalos|muéstralos|muéstrenlos|lo veo`,
  lift: '[que] (levanta|levanten|levante|levanto|levantad|levántalo|levantá|levantemos|destape) [los vasos|el vaso|el cacho]',
  exact:
    'exacto|exacta|exactos|exactas|justo|justos|justas|clavado|clavada|clavados|exactamente|cabal|justito|exactito',
};

const LIAR = `
  [<iThink>|<iCall>] [yo] [eso] [sip|sip que] [te|se] [lo|la|le] dudo [mucho|muchísimo|bastante] !<doubted> {namesDudo=ifAsked} {plain}
  dudo !!($|y|que se) {namesDudo=ifAsked} {distinct}
  [yo] [te|le] dudo [de] (<theBid>|ti|tu palabra|lo que (dices|dijo|dijiste|dice) [<name>]) {plain}|[yo] [le|te] dudo (<ofThem>|<toThem>) {plain}
  [yo] [lo] dudo [mucho] [de] que (haya|hayan|existan|tengas|tenga|sean|salgan|lleguen a|llegue a) <soMany> {distinct}|dudo [mucho] que [eso] sea (verdad|cierto) {plain}
  [<iThink>] [yo] <iWill> (dudar|dudarlo|dudarte|dudarle|desconfiar|destapar|levantar !!$|desafiar) [de] [<theBid>|<ofThem>|<toThem>] !<doubted> {plain} {declared}
  [yo] se lo dudo <toThem> {plain}|va a ser que (dudo|lo dudo) {declared} {plain}|^ liar $|que (enseñe|enseñen|muestre|muestren) (los|sus) dados|^ [que no] [que] no (los|las) hay $|<aBid> de dónde [lo] dudo|<lift> no (te|le) creo
  ^ (dudar|dudamos|dudado) $|<mover> duda|lo dudamos|lo pongo en duda|[yo] desconfío !<doubted>|[yo] [te|lo|la] (desafío|reto|impugno|cuestiono) [<theBid>|<toThem>] !!<end> !&(del día|diario|de hoy)
  [eso es|es] falso !!<end>|pago por ver|<aBid> no [los|las] hay [ni de (broma|coña|chiste)] {plain}|dile que es un mentiroso
  [qué|eres|eres un|eres una] <liar> [eres|que eres] {plain}|[<iThink>] (<they> (es|eres)|eres) [un|una] <liar> {plain}|[<iThink>] <character> es [un|una] <liar> {distinct}
  [qué] [<rotten>] (mentira|mentiras) [<rotten>] {plain}|[es|vaya|menudo|menuda|puro|pura|qué] [un|una] (farol|farolazo|trola|embuste|blof|bluf|chamuyo)|[es] (puro|pura) (choro|verso|floro|carreta|grupo|paja) [<lift>]
  [<iThink>] [<theBid>|lo que dices] (es|son|tiene que ser|huele a|me huele a|suena a) <aLie> !que {plain}
  <iCall> (<aLie>|<liar>) [<toThem>] {distinct}|<scoff> (<showMe>|<lift>)|[te|lo|le] (llamo|acuso de) (mentiroso|mentir) [<toThem>] {plain}
  [<iThink>] [<they>] [me|nos] (mientes|faroleas|(estás|andas|vas) <lying>|te estás (tirando|marcando|echando) un farol|me estás (engañando|vacilando|tomando el pelo|cuenteando)|te lo estás inventando|(eso|te) [te] lo inventas) [descaradamente|como un bellaco|otra vez|con eso|y lo sabes|más que hablas] {plain}
  [<iThink>] [<they>] [me|nos] (miente|farolea|(está|anda|va) <lying>|se está (tirando|marcando|echando) un farol) [descaradamente|como un bellaco|otra vez] {plain}
  [<iThink>] <character> [me|nos] (miente|farolea|(está|va) <lying>) {distinct}|(no mientas|deja de mentir|no me mientas) {doubtful}
  [yo] [eso] no (te|le|les|os) [lo|la] (creo|compro) [nada|nada de nada|ni (papa|pío|jota|un pelo|tantito|madres|media palabra|loco|loca|de broma|en pedo)|ni una palabra|ni un poco|para nada|<theBid>] [<toThem>] !(que|capaz) {plain}
  [que] [yo] [eso|esa|esta] no (me (lo|la)|se (lo|la)) (creo|trago|compro) [<toThem>]|no me (creo|trago) (<theBid>|nada) {plain}|[eso] no (te|se) lo (crees|cree) (ni tú|nadie|ni él) {plain}
  [yo] no !<afterNo> [me|te|le] creo que (haya|hayan|tengas|tenga|sean|existan) <soMany> {distinct}
  [que|<iThink>|aquí|ahí] (no !<afterNo>|<noWay>) (hay|puede haber|llega a|llegan a|llegamos a|existen) [ni] <soMany> {plain}
  ([es] imposible|[es] mentira) que (haya|hayan) <soMany> {plain}|no puede ser que haya <soMany> {plain}
  [a|que se] (levanta|levanten|levantad|levantemos|levantamos|levantar|levanto|destapa|destapen|destapad|destapemos|destapar|destapo|arriba) (los|el|tu|tus|esos|ese|sus) (cubilete|cubiletes|cacho|cachos|dados) {plain}
  (cubiletes|cachos) arriba|[a] (destapa|destapen|destapad|destapemos|destapar|destapo|destapamos) !(la|el|las|una|un)`;

const CALZA = `
  [<iThink>|<iCall>] [yo] [te|se] [lo|la|le] (calzo|calso) [<theBid>|(en|con|a) <aBid>|<toThem>] !<shoeSize> {distinct}|[<iCall>] (calza|calsa|calce|kalza) !<shoeSize> {plain}
  [<iThink>] [yo] <iWill> (calzar|calzarlo|calzarla) [<theBid>] {distinct} {declared}|^ [a] (calzar|calzamos) $
  <iCall> [es] <exact> !<aBid> {distinct}|[<iThink>] (la|esa|tu|su) apuesta es <exact> {distinct}|<iThink> (es|son|está) <exact> {plain}|calzo [que] (es|son|hay) <exact> [<aBid>] {distinct}
  ^ spot on $|(calza|calzo) <exact> {distinct}|<iThink> le (atinó|achuntó|pegó) <exact>|[lo clavas|<exact>] (hay|son) ((exactamente|justo) #exactly|#exactly (exactos|justos|clavados)) $ {doubtful}
  [<iThink>|<iCall>] [hay|son] (exactamente|justo|justamente) (<aBid>|esos|esas|esa cantidad)|<iThink> (hay|son) (exactamente|justo) #exactly !<face> {doubtful}|[hay|son] <aBid> (exactitos|justitos|exactos|exactas|justos|justas|clavados|clavadas|exactamente)`;

export const CALLS: readonly Rule[] = [
  // Typed without its accent, "sí, dudo" is "if I doubt".
  ['call', '^ si (dudo {call=liar}|calzo {call=calza}) $ {doubtful}'],
  ['call', '<noWay> [lo] dudo {call=liar} {doubtful} !&(nunca|jamás|loco|loca|pedo)'],
  ['call', 'calzo no [no] [lo] dudo {call=liar} {doubtful}'],
  ['call', 'dudo no [no] [lo] calzo {call=calza} {doubtful}'],
  ['call', `(${LIAR}) {call=liar}`],
  ['call', `(${CALZA}) {call=calza}`],
  ['call', '(<scoff>|<showMe>|<lift>) {call=liar} {doubtful}'],
  [
    'call',
    '([es] <exact> {asAnswer=yes}|^ ni [uno] más ni [uno] menos $|calcio) {call=calza} {doubtful}',
  ],
];
