import { tagged, type Pattern, type Rule } from '../../hearing/old/grammar';

export const REQUEST_LISTS: Readonly<Record<string, Pattern>> = {
  goTo: `
    [<please>] (jugar|jugamos|empezar|hacer|hagamos|probar|abre|abrir|seguir|volver|volvemos|ir|vamos|vámonos|llévame|cambiar|pasar|pasa|pasemos|pon|dame) [a|al|con|en]
    (quiero|queremos|de vuelta a|a|al)`,
  daily: `
    [el|la|mi] (reto|desafío|partida|juego|reparto|mano|tirada|jugada) (del día [de hoy]|diario|diaria|de hoy)`,
  tour: '[la|el|mi] [modo] (gira|tour|torneo|recorrido)|[el] modo historia',
  wipe: '[<please>] (borra|borres|olvida|olvidar|reinicia|reiniciar|resetea|restablece) [todo|todos|todas]',
  myMove:
    'eso|(mi|esa|la) [última] (apuesta|jugada) [anterior]|lo (último|dicho|que (dije|he dicho|acabo de decir))|el último movimiento',
  unit: tagged('unit', {
    1: 'segundo|segundos|segundito|segunditos|momento|momentito|momentico|instante|seg|toque|cachito',
    60: 'minuto|minutos|minutito|minutitos',
    3600: 'hora|horas',
  }),
  while: '(<quantity>|un|una) <unit>|unos segundos|medio minuto|tantito|un (poco|poquito|ratito)',
  longWhile: 'unos minutos|media hora|un [buen] rato',
  later: 'luego|después|más tarde|mañana|otro día|en otro momento|al rato',
  yes: `
    sip|si !!<afterYes>|claro [que (sip|si)]|vale|okey|bueno|dale|venga|va|sale|órale|ándale|ya|de acuerdo|está bien|por supuesto|desde luego|cómo no|por qué no|obvio
    correcto|afirmativo|así es|eso [es|mismo]|adelante|hazlo|confirmo|perfecto|ajá|me parece bien|de una|(creo|supongo) que (sip|si)|que (sip|si)|(sip|si) (quiero|sé|he jugado)|(muchas|varias|algunas) veces`,
  no: `
    no [gracias]|nop|negativo|(ahora|todavía|aún|hoy|mejor|eso|así|claro que|creo que|que) no|no (quiero|todavía|lo hagas|hace falta|es eso|mucho|por ahora) !!<end>
    déjalo [así|como está]|olvídalo|incorrecto|ninguna de las dos|tampoco|^ [no] (no sé jugar|nunca he jugado) $`,
};

/** In order of weight: "vale, me rindo" resigns. */
export const REQUESTS: readonly Rule[] = [
  [
    'takeBack',
    `
    [<please>] deshacer [<myMove>|jugada|apuesta] {plain}|[<please>] (retira|retiro|retirar|anula|anular|anulo|cancela|cancelar|borra|corrige|corregir) <myMove> [que me (equivoqué|he equivocado)] {plain}|lo retiro|me retracto|me arrepiento|me arrepentí|regrésale|anúlalo|volver una jugada [atrás]
    [<please>] (volver|[dar|da] marcha|echa|echar|ve|ir) [para] atrás [que (entendiste|oíste) mal]|^ atrás $|retrocede|(devuélvete|regresa|retrocede) (una|la) jugada|[<please>|déjame] cambiar mi [última] (apuesta|jugada) {distinct}
    [me|lo] (entendiste|has entendido|oíste|has oído|escuchaste|has escuchado) mal {plain}|no me (entendiste|has entendido) [bien]|te (equivocaste|has equivocado)
    [eso] no (es|era|fue) [eso] (lo que (dije|he dicho|quería [decir]|quise decir|aposté)|mi apuesta) {plain}|[yo] no !<afterNo> (dije|he dicho|quería decir|quise decir|aposté) (eso|dudo|<aBid>)|eso no lo dije
    me (equivoqué|he equivocado|confundí|he confundido) [de (apuesta|número|cara)]|fue (un error|sin querer)`,
  ],
  [
    'forget',
    '<wipe> (mis|las|los|mi|el) (resultados|estadísticas|victorias|puntuaciones|puntos|racha|rachas|marcador|récord|historial) {distinct}',
  ],
  [
    'erase',
    '<wipe> (mis datos|mi (información|progreso|perfil)|mis partidas [guardadas]|lo que sabes de mí)|olvídate de mí|^ borra todo $',
  ],
  [
    'resign',
    `
    [yo] (me rindo|nos rendimos|me doy por (vencido|vencida)|tiro la toalla) {plain}|[<please>] (rendirme|rendirse|rendir|retirarme|tirar la toalla|darme por (vencido|vencida))|me (quiero|voy a) (rendir|retirar)
    (abandono|renuncio|me retiro) [a|de] [la partida|esta partida|el juego|del juego]|(la doy|doy la partida) por perdida|[<please>] abandonar [la partida|esta partida|el juego]|tú ganas|ganaste tú|ganas tú|ustedes ganan|ganan ustedes|ganáis vosotros`,
  ],
  [
    'switch',
    tagged('to', {
      daily: '<goTo> <daily> {plain}|<daily>',
      tour: `<goTo> <tour> {plain}|<tour>|[<goTo>] [la] (siguiente mesa|próxima mesa|mesa siguiente)|(<goTo>|repite) [la] mesa [número] #table [de la gira]
        ^ [la] mesa #table $|<goTo> la (primera {table=1}|segunda {table=2}|tercera {table=3}) mesa|repite (la|esta) mesa`,
      own: `<goTo> (mi [propia|propio|otra] <game> [normal|de antes|de siempre|anterior|guardada]|[la|el] <game> (normal|de antes|de siempre|individual)) {distinct}|^ mi <game> $
        [<please>] (salir|sal|dejar|deja) [de|del] (<tour>|<daily>)|[<please>] jugar (solo|sola|por mi cuenta) $`,
      real: '[<please>] (volver|seguir) (a|con) ([la partida (de|con)] [los] dados (de verdad|reales)|nuestra partida|la partida (familiar|en familia))',
    }),
  ],
  [
    'leave',
    `
    <colour> (se (fue|va|ha ido|marcha|marchó|retira|retiró|sale|salió|durmió|tiene que ir)|ya no (juega|quiere jugar|está)|no (juega|quiere jugar) más|abandona|lo deja|deja (la partida|el juego|la mesa)) [a (dormir|la cama|casa|acostar)] {plain}
    se (fue|va|ha ido) <colour>|(quita|borra) (a|al) <colour>|(alguien|uno de nosotros) se (va|fue|ha ido)`,
  ],
  [
    'join',
    `
    (<colour>|alguien [más]|otra persona|otro jugador) (se (une|suma|apunta|incorpora)|quiere (jugar|entrar|unirse)|entra|también juega|ha vuelto|volvió) [también|a la partida] {plain}
    [<please>] (añade|mete|suma) [a|al] (<colour>|otra persona|(un|otro) jugador|una persona) [más]|se (une|suma|apunta) (<colour>|alguien [más]|otra persona|uno más)|somos uno más`,
  ],
];

/** These give way to a setting or half a bid in the same breath. */
export const LIGHT_REQUESTS: readonly Rule[] = [
  [
    'stop',
    `
    [<please>] (parar|paremos|detente|detener|salir|salte|cierra|cerrar|termina|terminar|terminemos|acabar|apágate|cancela|cancelar|dejarlo) [el juego|la partida|del juego|de la partida|de jugar|aquí|la skill] [por (hoy|ahora)]
    (para|sal|basta|alto|stop) [ya] [el juego|la partida|del juego|de jugar] !!($|alexa|por favor|porfa|para)|cállate !<character>|ve a la pantalla de inicio|[ya] me voy !!<end>|ya no quiero (jugar|seguir) [más|jugando]|(ya es|es) suficiente|eso es todo|se acabó|lo (dejo|dejamos) [aquí]`,
  ],
  [
    'start',
    `
    [<please>] (jugar|empezar) [una partida|la partida|el juego|a jugar|[a] [los] dados mentirosos]|(jugamos|empezamos) !!<end>|reparte|(tira|tirar|lanza|tiremos) [los] dados|^ (tira|tirar|listo|lista|listos|vamos) $
    [<please>] (saltar|salta|sáltate|sáltatelo|saltarme|omitir|omite) [esto|eso|(la|el|las) (lección|tutorial|explicación|reglas|historia|introducción)]
    [yo] [ya] (sé (jugar|cómo se juega) !!<end>|me sé las reglas|conozco (el juego|las reglas))|ya (he jugado|jugué|sé $)|(lo|como) de siempre`,
  ],
  [
    'resume',
    `
    [<please>] seguir [jugando|[con] (la partida|el juego)]|[ya] (estoy|estamos) (aquí|acá|de vuelta|de regreso|listo|lista|listos)|(aquí|acá|ya) estoy
    [ya] (volví|regresé|volvimos|llegué|he vuelto)|[<please>] volver (al juego|a la partida)`,
  ],
  [
    'repeat',
    '^ (qué|cómo|perdón|perdona|mande|otra vez|de nuevo|una vez más|cómo dices|qué cosa|perdón (qué|cómo)|disculpa) [por favor] $',
  ],
  ['wait', '[solo] <while>|^ (espera|momento|momentito|aguanta) $'],
  ['no', '<no>'],
  ['yes', '<yes>'],
];

/** Ways to leave the table or come back to it, which cost nothing if misheard. */
export const INTERRUPTIONS: readonly Rule[] = [
  [
    'stepOut',
    `
    temporizador|temporizadores|cronómetro|(pon|cancela|quita|apaga|para|programa) ... (alarma|recordatorio)|recuérdame (que (compre|llame|saque|apague|tengo que)|comprar|llamar|en #time|a las)|avísame en|lista de (la compra|compras|súper)
    qué hora (es|son)|qué (tiempo|temperatura) (hace|hará)|(el|del) (clima|pronóstico)|(pon|reproduce|para|quita|pausa) [la|una|algo de|un poco de|mi] (música|radio|canción|noticias)|volumen
    (enciende|apaga|prende|encender|apagar|baja|sube) [todas] [la|las|el] (luz|luces|lámpara|tele|televisión|radio|calefacción|aire|ventilador)`,
  ],
  [
    'stop',
    `
    adiós|chao|chau|bye|hasta (luego|mañana|pronto|la próxima|otra|la vista) !!<end>|nos vemos|^ [bueno|gracias] buenas noches $|me despido
    (me tengo|nos tenemos|tengo|tenemos) que (ir|irme|irnos|salir|dejarlo|dejarte|parar) !!(<end>|a (cenar|comer|dormir))|me voy a (dormir|la cama|cenar|comer)
    (seguir|sigo|jugamos|terminamos|lo dejamos [para]|dejémoslo [para]|dejarlo para) <later>|<later> (seguir|sigo|jugamos|terminamos)|(basta|suficiente|dejamos|dejémoslo|todo|está|está bien|estuvo|terminé|dejo) [aquí] por hoy
    guarda (y (sal|cierra)|la partida)|(dejar|dejemos|deja|parar) de jugar|no quiero (jugar más|seguir [jugando])|ya no quiero jugar|(cierra|cerrar|salir del|sal del|termina|apaga) [el] juego|la (cena|comida) [ya] está (lista|servida)`,
  ],
  [
    'pause',
    'pausa|pausar|páusalo|(un|tomar un) descanso|vuelvo (luego|más tarde)|(dame|espera|vuelvo en|necesito) <longWhile>',
  ],
  [
    'resume',
    `
    ya (volví|regresé|estoy (aquí|acá|de vuelta))|he vuelto|estoy de vuelta|(dónde|en qué|por dónde|cómo) (estábamos|íbamos|iba|estaba $|[nos|me] (quedamos|quedé|habíamos quedado)|lo dejamos)
    qué me (perdí|he perdido)|ponme al (día|tanto|corriente)|resumen|recapitula|(podemos|vamos a|listo|ya|venga|bueno) seguir|seguir (jugando|con (el juego|la partida)|donde)`,
  ],
  [
    'wait',
    `
    (dame|espera|aguanta|necesito|permíteme|vuelvo en|solo|para|^ [ay|uy|perdón|oye|a ver]) <while> !!(<end>|voy|tengo|estoy|se|me|para|a ver|mientras|no)|^ [alexa|ay|uy|oye|no|a ver|perdón] (espera|aguanta) !(a que|al|a tu) [<while>]|espera (espera|que|$)|^ (momento|momentito|segundito) que
    (déjame|deja que|dejá que) [lo|me] (pensar|pensarlo|piense|ver|mirar|revisar|lave|lavarme|seque|secarme)|(estoy|lo estoy) pensando !!<end>|(tengo que|necesito|voy a) (pensar|pensarlo)|dame (tiempo|chance)
    (ahora|ahorita|ya|enseguida) (vuelvo|vengo|regreso)|no te vayas|(llaman a|tocan|tocan a|están tocando) (la puerta|el timbre)|estoy (ocupado|ocupada)|tiempo (muerto|fuera)`,
  ],
];

export const CHAT: Rule = [
  'chat',
  `[<character>] ${tagged('chat', {
    thanks: 'gracias|te lo agradezco|muy amable',
    praise: `
      bien (jugado|hecho|visto|ahí)|(buen|buena|qué buen|qué buena|gran|bonito|excelente) (farol|jugada|partida|juego|apuesta|mano)|bravo|felicidades|enhorabuena|felicitaciones
      me (pillaste|has pillado|atrapaste|ganaste|cachaste|engañaste|caes bien)|(eres|qué) [muy|un|una] (bueno|buena|listo|lista|genio|crack|gracioso|graciosa|astuto) !!(<end>|eres)|me (encanta|gusta) este juego|qué divertido`,
    taunt: `
      te voy a (ganar|pillar|atrapar|machacar|aplastar|destrozar|desplumar)|vas a (perder|caer|ver)|voy [a] por ti|te (tengo calado|estoy vigilando|odio|lo mereces|gané|pillé)|toma (ya|esa|eso)|chúpate esa|prepárate
      no me (das miedo|asustas|vas a ganar)|(eres|qué) [muy|un|una] (malo|mala|pesado|pesada|tramposo|tramposa|malísimo|perdedor)|(cállate|maldito|pinche|tonto|cuidado) <character>|mala suerte|^ jaja`,
    greeting:
      '^ (hola|buenas|buenos días|buen día|buenas tardes|qué tal|qué onda|saludos) !!(<end>|a todos|chicos|amigos|tardes|noches)|cómo (estás|están|andas)|[buena] suerte a todos|mucho gusto',
  })} [<character>]`,
];
