import { tagged, type Pattern, type Rule } from '../../hearing/old/grammar';

/** Ways to turn something on or off, given the words for it. */
function toggle(tag: string, thing: Pattern): Pattern {
  return tagged(tag, {
    off: `(quita|desactiva|apaga|apagar|borra|silencia|corta|sin|fuera|basta de|nada de|no más|deja) ${thing}
      [ya] no (quiero|queremos|pongas|uses|hagas) [más] ${thing}`,
    on: `(pon|activa|enciende|encender|prende|añade|usa|usar|con|volver a (pon|activa)) ${thing}`,
  });
}

export const SETTING_LISTS: Readonly<Record<string, Pattern>> = {
  bots: 'rival|rivales|oponente|oponentes|contrincante|contrincantes|adversario|adversarios|personaje|personajes|bot|bots|robots|máquinas',
  level: tagged('level', {
    easy: 'fácil|fáciles|principiante|básico',
    normal: 'medio|media|normal|normales|intermedio|intermedia',
    hard: 'difícil|difíciles|experto|avanzado|máximo|máxima',
  }),
  harder: `[un (poco|poquito)|algo|mucho] ${tagged('level', {
    up: 'más (difícil|difíciles|duro|duros|complicado|listos|fuertes)|menos fácil',
    down: 'más (fácil|fáciles|sencillo|suave|flojos)|menos (difícil|difíciles)',
  })}`,
  palifico: '[el|la regla del|las rondas de|la ronda de] (palifico|palo fijo|pacífico)',
  calza: '[el|la|la regla (de|del)] (calzo|calza|calce)|la (regla|opción) de calzar',
  wilds: '[los|el] (comodines|comodín|(unos|ases) [de|como] (comodín|comodines))',
  dudo: '[el] (dudo|perudo|cacho)',
  game: 'partida|juego|partidita',
  rivals:
    '<character> {cast} [[y] [contra|con] <character> {cast}] [[y] <character> {cast}] [[y] <character> {cast}] [[y] <character> {cast}]',

  /** A request aimed at the game, which makes a setting of an everyday word. */
  setUp: `
    [<please>] jugar [una partida] [a|al|con|en|de] [el|la|las|los]|[<please>] (cambiar|pasar|pasemos|pasa|volver) [el nivel|la dificultad|las reglas|el juego|de nivel|de reglas] (a|al) [el|la|las|los]
    [<please>] (pon|sube|baja|subir|bajar) (el nivel|la dificultad|el juego|la partida|a los rivales|los rivales|las reglas) [en|a|al]|[<please>] [una] partida (de|con|en|a|al)`,
  wants:
    '[<please>] (pon|usa|usar|usemos|activa|dame|hazlo|hazla|haz) [en|a|al] [el|la|las|los]|(quiero|queremos|prefiero|mejor) [el|la|las|los]',

  /** These name the game's own things, so need no request round them. */
  option: `
    [contra|con] [solo] (#bots|(un|una) [solo|sola] {bots=1}) [solo] <bots> [<level>]|sin <bots> {bots=0}
    [solo] (#dice|un [solo] {dice=1}) (dados|dado) (cada (uno|una|cual)|por (cabeza|persona|jugador)|para cada uno)|#people jugadores [en total]
    [el|la] (nivel|modo|dificultad) [más] <level>|<bots> (<level>|<harder>)|[un|una] (nivel|partida|juego) <harder>
    ((sube|subir|súbele|súbeme|aumenta|aumentar) [a|al|de] [el|la|un poco (el|la)]|más) (nivel|dificultad) {level=up}|((baja|bajar|bájale|bájame|reduce|reducir) [a|al|de] [el|la|un poco (el|la)]|menos) (nivel|dificultad) {level=down}
    [las|el|la] (reglas (clásicas|normales|básicas)|(modo|juego) clásico|(versión|partida) clásica) {set=classic}
    (sin|quita|desactiva|nada de|no quiero|fuera) <wilds> {set=classic}|([reglas] con|activa|pon|añade) <wilds> {set=wild}|que los (unos|ases) sean (comodín|comodines) {set=wild}
    [las|el] (reglas|modo) [de|del] <dudo> {set=dudo}|${toggle('palifico', '<palifico>')}|${toggle('calza', '<calza>')}
    [una|un] <game> [más] (rápida|rápido|corta|corto) {length=quick}|[una|un] <game> [más] (completa|completo|larga|largo) {length=full}
    ((otros|nuevos) <bots>|<bots> (nuevos|distintos|diferentes)|cambiar (de|los|a los|mis) <bots>) {newFaces}
    ([tenemos|tengo|usamos|traemos] [los|mis|nuestros|unos] (dados|cubiletes) (de verdad|reales|físicos|propios)|[tenemos] nuestros propios dados|modo (árbitro|familia|familiar)|(haz|hagas|hacer) de árbitro|(sé|seas) (el|la|nuestro|nuestra) (árbitro|árbitra)|arbítranos) {real}
    (añade|invita|invitar|mete|trae) (a|al) <character> {add} [a la (mesa|partida)]|que (juegue|entre|venga) <character> {add}
    ((quita|echa|echar|borra) (a|al)|sin|que se vaya|no quiero jugar (con|contra)) <character> {drop} [de la (mesa|partida)|del juego]
    (cambiar|sustituye|reemplaza) (a|al) <character> {drop} por (<character> {add}|(otro|otra) [rival|personaje|jugador]|alguien [más])`,
  /** These are everyday words. */
  looseOption: `
    <level>|<harder>|[el] (clásico|clásica|clásicas) {set=classic}|<wilds> {set=wild}|<dudo> {set=dudo}|<palifico> {palifico=on}
    [solo] (#dice|un [solo] {dice=1}) (dados|dado)|[para] #people personas|contra #bots|(mano a mano|uno contra uno) {bots=1}|[solo] [contra] <rivals>|en familia {real}`,

  talk: 'habla|hables|lee|dilo|dímelo|ve|ir|vayas',
  aBit: 'un (poco|poquito|pelín)|algo|mucho|tantito',
  slowly: 'despacio|lento|lenta|despacito|lentamente|pausado',
  quickly: 'rápido|rápida|deprisa|aprisa|de prisa|ligero',
  chat: '[la|las|los|tanta|tantos] (charla|cháchara|plática|bromas|comentarios|chistes|rollo)',
  sounds:
    '[el|los|esos] (sonidos|efectos [de sonido|sonoros]|ruidos|ruiditos|sonido de (los dados|dados))',
  whisper: '[el|los] (susurro|susurros|susurrar)',
};

const SET = `
  <please> [jugar] [con|en] <option> {distinct}|[<setUp>|<wants>|con|en|que sean] <option>|<setUp> <looseOption>
  ^ [<setUp>|<wants>] <option> (que|porque) ... $|[<please>|haz] que (los|mis) <bots> sean (<harder>|<level>)
  (<dudo> {set=dudo}|clásico {set=classic}) (con <looseOption>|[y|en] <option>|en <level>) {plain}
  (con|en|y) <looseOption> {doubtful}|<looseOption> (a partir de ahora|la próxima partida)
  [<please>] jugar [solo] (contra|con) <rivals>|contra <rivals>|<character> {cast} y <rivals> {doubtful}
  [<please>|mejor] (pon|hazlo|hazlos|hazla|hacerlo|que sea|que sean) [en] (<harder>|<level>)
  [<please>] (pon|cambiar) el número de (<bots> (a|en) #bots|dados (a|en) #dice) {distinct}|[<please>] empezar con #dice dados [cada uno]
  <wants> (#dice dados|<dudo> {set=dudo}|<wilds> {set=wild}|clásico {set=classic}|<palifico> {palifico=on}|<harder>)
  ^ (<harder>|perudo {set=dudo}|(mano a mano|uno contra uno) {bots=1}|#dice dados) [por favor] $|^ (<level>|clásico {set=classic}) por favor $
  ([somos|seremos|jugamos|para] (#people|una [sola] {people=1}) (personas|persona)|(somos|seremos) #people [jugadores]|[el] <level>|[el|las] (clásico|clásicas) {set=classic}|^ <palifico> $ {palifico=on}) {doubtful}
  ^ jugamos (a|al|en|contra|con) (<option>|<looseOption>) !&(<wilds>|<palifico>|<calza>) $ {doubtful}
  (solo (nosotros|nosotras) {bots=0}|(solo yo|yo (solo|sola)) $ {people=1}) {doubtful}
  [esto|el juego|este juego|este nivel] [es|está|son] (muy|demasiado) ((fácil|fáciles) {level=up}|(difícil|difíciles) {level=down}) [para mí] {doubtful}`;

const DELIVERY = `
  ${tagged('style', {
    brief: `(sé|seas|ser) [<aBit>] [más] (breve|concisa)|modo breve|^ [más] breve $|(habla|hables|[que] hablen) [<aBit>] menos [los (personajes|rivales)]|no (hables|hablen) tanto|no te (enrolles|alargues|extiendas) [tanto]|(respuestas|frases) [más] (cortas|breves)
      (menos|sin|quita|basta de|corta|desactiva|nada de) <chat> {plain}|(hablas (mucho|demasiado)|[ve] al grano|demasiada charla) {doubtful}`,
    normal: '(charla|estilo) (normal|de siempre)|deja de ser breve',
    chatty: `(sé|seas|ser) [más] (habladora|charlatana|conversadora|parlanchina)|modo (hablador|charlatán)|(más|pon|activa) <chat> {plain}|[que] (habla|hablen|platiquen) más [los (personajes|rivales)] $|(dame|con) más detalles`,
  })}
  ${tagged('pace', {
    slower: `[<aBit>] más <slowly>|<talk> [<aBit>] [más] <slowly> {plain}|no (hables|vayas|lo digas) tan <quickly> {plain}|(hablas|vas|estás hablando) (muy|demasiado) <quickly> {plain}
      (baja|bajar|reduce|bájale a) la velocidad $|((muy|demasiado) rápido|no tan <quickly>|despacio) {doubtful}`,
    faster: `[<aBit>] más <quickly>|<talk> [<aBit>] más <quickly> {plain}|habla <quickly>|no (hables|vayas) tan <slowly> {plain}|(hablas|vas|estás hablando) (muy|demasiado) <slowly> {plain}
      (sube|subir|aumenta|súbele a) la velocidad $|((muy|demasiado) lento|date prisa|apúrate|acelera) {doubtful}`,
    normal: '[habla a|volver a] [la|tu] velocidad (normal|de siempre)|habla normal',
  })}
  ${toggle('sounds', '<sounds>')} {distinct}|(sin|quita el|desactiva el) sonido $ {sounds=off} {doubtful}
  ${toggle('whisper', '<whisper>')} {plain}|(no [me] (susurres|hables (bajito|en voz baja))|(deja|dejes|dejar|para) de susurrar) [mis dados|más] {whisper=off} {distinct}
  ((di|dime|lee) mis dados en voz alta|habla (en voz alta|más (alto|fuerte))) {whisper=off}|(susurra|susúrrame|volver a susurrar) [mis dados|los dados] {whisper=on}`;

export const SETTINGS: readonly Rule[] = [
  [
    'newGame',
    `
    [(borra|deja|olvida|cancela) (esta|esto) [partida] y] [<please>] [empezar|empezamos|jugar|jugamos|echar|echemos|echamos|hagamos|hacer|dame|pon] [una|un] ((nueva|nuevo|otra|otro) <game>|<game> (nueva|nuevo|más)) [(de|con|en|al) <looseOption>] {distinct}
    [<please>] ((empezar|empezamos|jugar|jugamos) (de nuevo|otra vez|de cero|desde cero|desde el principio|otra|de vuelta) [desde (cero|el principio)]|volver a (empezar|jugar)|(reinicia|reiniciar|reiniciemos) [la partida|el juego|todo])
    [<please>|dame|exijo] [la|una] revancha {distinct}|^ (otra|otra más|echamos otra|vamos con otra) $`,
  ],
  ['set', SET],
  [
    'deliver',
    `[[me] puedes|quiero que|quiero|prefiero|necesito que] (${DELIVERY}) [a partir de ahora]
    ^ !!habla (${DELIVERY}) (que|porque) ... $`,
  ],
  [
    'choose',
    `[<please>] ${tagged('what', {
      rules:
        '(cambiar|elegir|escoger) [las|de|los|la] (reglas|ajustes|configuración|modo|variante)|otras reglas',
      opponents:
        '(cambiar|elegir) (el número|la cantidad) de (<bots>|jugadores)|[pon|añade|jugar (con|contra)] (más|menos) (<bots>|jugadores)|(añade|quita|pon) (un|otro) (rival|oponente|bot|personaje) [más]',
      level:
        '(cambiar|elegir|ajustar|ajusta) [el|la|de] (nivel [de dificultad]|dificultad)|otro nivel',
    })} {distinct}`,
  ],
];
