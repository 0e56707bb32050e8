import type { Templates } from '../../hearing/grammar';
import type { CLUB, GAMES, HOUSEHOLD, REPLIES } from '../../hearing/meanings/requests';

export const games: Readonly<Record<keyof typeof GAMES, Templates>> = {
  eraseEveryone: {
    '<wipe> (a todos [los jugadores]|los (jugadores|perfiles|datos de todos)|a toda la familia|nuestros datos)':
      'borra a todos',
  },
  erase: {
    '<wipe> (mis (datos|partidas [guardadas])|mi (información|progreso|perfil|historial))':
      'borra mis datos',
    '<wipe> lo que sabes de mí|olvídate de mí|^ borra todo $': 'olvídate de mí',
  },
  forget: {
    '(<wipe>|[<please>] (reinicia|reiniciar)) (mi|mis|<the>) (resultados|estadísticas|victorias|puntuaciones|puntos|racha|marcador|récord)':
      'olvida mis resultados',
  },
  resign: {
    '[yo] (me rindo|nos rendimos|me doy por (vencido|vencida)|tiro la toalla)': 'me rindo',
    '[<please>] (rendirme|rendirse|rendir|retirarme|tirar la toalla|darme por (vencido|vencida))':
      'quiero rendirme',
    '(abandono|renuncio|me retiro|[<please>] abandonar) [[a|de] (la|esta) partida|[el|del] juego]':
      'abandono la partida',
    '[<please>] (termina|terminar|acaba|acabar) [la|esta] partida para todos':
      'termina la partida para todos',
    '(la doy|dala|doy la partida) por perdida|concedo la partida|tú ganas|(ganaste|ganas) tú|ustedes ganan|ganan ustedes':
      'tú ganas',
  },
  daily: {
    '[<goTo>] [<the>|mi] (reto|desafío|partida|juego|reparto|mano) (del día [de hoy]|diario|diaria|de hoy)':
      'reto del día',
    '<goTo> [el] (reto|diario) $': 'vamos al reto',
  },
  tour: {
    '[<goTo>] [<the>|mi] ([modo] (gira|tour|torneo)|(siguiente|próxima) mesa|mesa siguiente)':
      'jugar la gira',
    '[<goTo>|repite] [la] mesa [número] {number} [de la gira|otra vez]': 'jugar la mesa tres',
    '<goTo> la {ordinal} mesa|repite (la|esta) mesa': 'vamos a la primera mesa',
  },
  firstLap: { '[<goTo>] [la] primera vuelta [de la gira]': 'volver a la primera vuelta' },
  secondLap: { '[<goTo>] [la] segunda vuelta [de la gira]': 'jugar la segunda vuelta' },
  ownGame: {
    '[<goTo>] mi [propia|propio|otra] <game> [normal|de antes|de siempre|anterior|guardada]':
      'volver a mi partida',
    '<goTo> ([<the>] <game> (normal|de antes|de siempre|individual)|jugar (solo|sola))':
      'volver a la partida normal',
    '[<please>] (salir|sal|dejar|deja) [de|del] [<the>] (gira|reto [del día])': 'salir de la gira',
  },
  realGame: {
    '[<please>] (volver|seguir) (a|con) [la partida (de|con)] [los] dados (de verdad|reales)':
      'volver a los dados de verdad',
    '[<please>] (volver|seguir) [a|con] (nuestra partida|la partida (familiar|en familia))':
      'seguir con nuestra partida',
  },
  teachAces: {
    '[<please>] enséñame [a (jugar con|usar|apostar)|lo de] (los ases|[a jugar] (el|al) dudo)':
      'enséñame los ases',
    '[<goTo>] [<the>] (lección|tutorial) (de los ases|del dudo)': 'la lección de los ases',
  },
  teach: {
    '[<please>|me] (enséñame|guíame) [a jugar|cómo se juega|el juego|las reglas] [desde cero|paso a paso]':
      'enséñame',
    '[<goTo>|hazme] [<the>|un|una] (tutorial|lección|clase (para aprender|$)|(ronda|partida) (guiada|de práctica|de prueba))':
      'ponme el tutorial',
    '<please> aprender [a jugar|el juego]|[me] explica [el juego|cómo se juega] (desde cero|paso a paso)':
      'quiero aprender a jugar',
    'nunca he jugado [a esto|antes]|no (sé|tengo ni idea de) jugar|soy (nuevo|nueva) en (esto|el juego)':
      'no sé jugar',
  },
  leave: {
    '{colour} se (fue|va|ha ido|marcha|marchó|retira|retiró|sale|salió|durmió|tiene que ir) [a (dormir|la cama|casa)]':
      'verde se fue a dormir',
    '{colour} (ya no (juega|quiere jugar|está)|no (juega|quiere jugar) más|abandona|lo deja)':
      'azul ya no juega',
    'se (fue|va|ha ido) {colour}|[<please>] (quita|saca|borra) (a|al) {colour}': 'quita a azul',
    '(alguien|uno de nosotros) se (va|fue|ha ido)|[yo] me (voy|salgo) $': 'yo me voy',
  },
  join: {
    '{colour} (quiere jugar|entra|también juega|ha vuelto|volvió)|somos uno más':
      'amarillo quiere jugar',
    '({colour}|<somebody>|<kin>) (se (une|suma|apunta)|quiere (entrar|unirse)) [a la partida]':
      'alguien más se une',
    'se (une|suma|apunta) ({colour}|<somebody>|uno más)|[<please>] (añade|mete|suma) (a|al) {colour}':
      'se une verde',
  },
  open: {
    '[<please>] [abre|abrir|lanza|empezar|jugar|juega|seguir|volver] [a|al] [<the>] [juego [de]] skillname':
      'abre dados mentirosos',
  },
  start: {
    '[<please>] (jugar|empezar) [una partida|la partida|el juego|a jugar]|jugamos|empezamos':
      'vamos a jugar',
    'reparte|(tira|tirar|lanza|tiremos) [los] dados|^ (tira|tirar|[estoy|estamos] (listo|lista|listos)|vamos) $':
      'tira los dados',
    '[<please>] (saltar|salta|sáltate|sáltatelo|omitir|omite) [esto|eso|<the> (lección|tutorial|explicación|reglas|historia)]':
      'saltar',
    '[ya] (sé (jugar|cómo se juega)|me sé las reglas|conozco (el juego|las reglas))|ya (he jugado|jugué)':
      'ya sé jugar',
    '(lo|como) de siempre|como la última vez': 'lo de siempre',
  },
};

export const club: Readonly<Record<keyof typeof CLUB, Templates>> = {
  startClub: {
    '[<please>] <found> <club>': 'crea un club',
    '[<want>] [un] (club nuevo|nuevo club)': 'un club nuevo',
  },
  joinClub: {
    '[<please>|me quiero] <enter> (a|al|en) <club> [[con] [el] [código|número] {digits}]':
      'unirme al club 4 8 2 0 1 9 3 7',
    '[el|mi] código [del club] [es] [el] {digits}':
      'el código es cuarenta y ocho veinte diecinueve',
    '(tengo|me (pasaron|dieron|mandaron)) (un|el) código [de invitación|(de|del|para) <club>]':
      'tengo un código',
  },
  leaveClub: {
    '[<please>] <quit> (de|del) <club>': 'salir del club',
    '[<please>] (dejar|deja|dejo|abandonar|abandona|abandono) <club>': 'quiero dejar el club',
    '[ya] no quiero (estar|seguir) [más] en <club>': 'ya no quiero estar en el club',
  },
  invite: {
    '[<please>] (invita|invitar|añade) a (<somebody>|<kin>) (a|al) <club>':
      'añade a un amigo al club',
    '[<please>] (invita|invitar) a (<somebody>|un amigo|una amiga)': 'invita a un amigo',
    '[<want>|crea|genera|necesito] ([un] (código nuevo|nuevo código)|otro código|[una] (nueva|otra) invitación) [del club]':
      'un código nuevo',
  },
  removeMember: {
    '[<please>] (quita|saca|sacar|echa|echar|expulsa|expulsar|borra) (a|al) {alias} [(de|del) <club>]':
      'quita a Pingüino',
    '[<please>] (quita|saca|sacar|echa|echar|expulsa|expulsar|borra) [a] (un miembro [del club]|alguien del club)':
      'quita a un miembro',
  },
  code: { '{digits}': '48 20 19 37' },
};

export const household: Readonly<Record<keyof typeof HOUSEHOLD, Templates>> = {
  callMe: {
    '[a mí] (llámame|[<please>] llamarme|me puedes (llamar|decir)|<please> me (llames|digas)) {name}':
      'llámame Álex',
    '(puedes|de ahora en adelante) dime {name} $': 'puedes decirme Lupe',
    '([yo] me llamo|mi nombre es|para ti soy|pon de nombre|guarda mi nombre como) {name}':
      'me llamo Rocío',
    '[<please>] cambiar (mi|el|de) nombre [(a|por) {name}]|^ mi nombre $': 'cambia mi nombre',
  },
  addPerson: {
    '[<please>] (añade|crea|crear|registra) [a] <person> [(llamado|llamada|que se llama|para) {name}]':
      'añade un jugador llamado José',
    '[<please>] (añade|<enrol>) a (<kin>|<somebody>|{name} (como (jugador|jugadora)|a la casa|al juego)) [que [también] (quiere jugar|juega)]':
      'añade a mi mujer',
    '[<please>] (crea|crear|haz|hazle) un perfil (a|para) (<kin>|{name})':
      'crea un perfil para Marcos',
    '((nuevo|nueva) (jugador|jugadora)|(jugador|jugadora) (nuevo|nueva)) [[[que] se llama] {name}]|[soy|es] alguien nuevo':
      'alguien nuevo',
  },
  switchPerson: {
    '[<please>] (cambiar|cambio) (de|el) (jugador|jugadora|persona|usuario|perfil) [a {name}]':
      'cambia de jugador',
    '[<please>] cambiar (a|al) [(la partida|perfil) de] (<kin>|{name} $)': 'cambia a Sam',
    '(<goTo>|carga) ([el] perfil|la partida) de (<kin>|{name})': 'pon el perfil de Andrés',
    '[(soy|habla) {name}] (<goTo>|carga) mi perfil': 'habla Ximena, ponme mi perfil',
    '(<kin>|{name}|<somebody>) (quiere|va a) jugar|(quiere|va a) jugar (<kin>|{name}|<somebody>)':
      'mi mujer quiere jugar',
    '(le toca [jugar] a|es el turno de|ahora juega|juego yo soy|que juegue|deja jugar a|jugar como) (<kin>|[el|la] {name})':
      'le toca a Ana',
    '[soy] otra persona|otro jugador|[esta|esa] no es mi partida': 'esta no es mi partida',
  },
  aName: { '(se llama|su nombre es) {name}': 'se llama Inés' },
  numberedPerson: {
    '[<goTo>|soy] [el|la] (jugador|jugadora) [número] {number}': 'cambia al jugador 1',
  },
  iAm: { '[yo] soy [yo] {name}|(habla|aquí) {name} $': 'soy Ana' },
};

export const replies: Readonly<Record<keyof typeof REPLIES, Templates>> = {
  doThat: {
    '(haz|hago|hagamos|juego|jugar|apuesta|apuesto|digo|voy con|vamos con|<iWill> hacer) (eso|esa [apuesta|jugada]|lo que (dices|dijiste|me dices))':
      'haz eso',
    '(sigo|acepto|tomo|<iWill> seguir) tu (consejo|pista|sugerencia)|te hago caso':
      'sigo tu consejo',
  },
  no: {
    'nop [gracias|nunca]|negativo|incorrecto|tampoco|ninguna de las dos|olvídalo|[no] déjalo [así|como está]':
      'no, gracias',
    '(ahora|todavía|aún|hoy|mejor|eso|así|claro que|creo que|que|por ahora|la verdad [es que]) nop':
      'todavía no',
    'no (quiero|todavía|lo (hagas|cambies|borres)|hace falta|es eso|es así|mucho|por ahora|por favor|soy yo|es correcto) $':
      'no hace falta',
  },
  yes: {
    'sip|vale|okey|bueno|dale|venga|va|sale|órale|ándale|ya|obvio|ajá|correcto|afirmativo|perfecto':
      'sí',
    'claro [que sip]|de acuerdo|está bien|por supuesto|desde luego|(cómo|por qué) nop|de una|me parece bien':
      'claro que sí',
    'así es|eso [es|mismo]|adelante|hazlo|confirmo|[creo|supongo] que sip': 'eso es',
    'sip (esa|ese) [misma|mismo]|(sip|si) (quiero|sé|he jugado|soy yo) $': 'sí, esa misma',
    '(muchas|varias|algunas|un par de) veces': 'muchas veces',
  },
};
