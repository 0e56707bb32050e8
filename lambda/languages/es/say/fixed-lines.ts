import type { Note, Refusal, Trouble } from '../../../dialogue/acts';
import type { Term } from '../../../dialogue/topics';

const COME_BACK = 'di: Alexa, abre Dados Mentirosos.';

export const NOTES: Readonly<Record<Note, string>> = {
  welcome: 'Te doy la bienvenida a Dados Mentirosos.',
  welcomeBack: 'Hola de nuevo.',
  okay: 'De acuerdo.',
  youAreWelcome: 'De nada.',
  wordsLost: 'Puede que no se guardara lo último que dijiste. Así está la mesa.',
  movedOn: 'La mesa cambió desde la última vez que la oíste, así que no hice nada.',
  beatenToIt: 'Otro dispositivo se adelantó, así que no hice nada.',
  alreadyHeard: 'De eso ya me encargué.',
  heardRight: 'Eso mismo entendí.',
  voided: 'Perdón. Anulo esa ronda y devuelvo el dado. Puedo hacerlo una vez por partida.',
  callTakenBack: 'Queda retirado. Abajo los cubiletes.',
  countCorrected: 'Corregido.',
  countAgain: 'Contemos esa ronda otra vez.',
  resigned: 'Te rendiste.',
  partyEnded: 'Doy por terminada la partida con dados de verdad.',
  scoresForgotten: 'Ya olvidé tus resultados.',
  alreadySet: 'Ya estaba así.',
  calzaNeedsSeats: 'Para calzar hacen falta tres jugadores, así que no se dará el caso.',
  palificoNeedsSeats: 'El palifico necesita tres jugadores, así que no se dará el caso.',
  palificoNeedsDice: 'Si se empieza con un solo dado, no hay palifico.',
  palificoNeedsDudo: 'El palifico solo se juega con las reglas del Dudo.',
  realDice: 'Con dados de verdad, entonces. Yo arbitro.',
  afterSilence: 'Sin prisa. Si dejo de escuchar, di: Alexa, abre Dados Mentirosos.',
  aceLesson: 'Para una lección corta, di: enséñame los ases.',
  basicsIntro:
    'Probemos una ronda contra Lechuza. Para salir, di saltar. Cada cual esconde cinco dados, y se apuesta por turnos sobre los diez.',
  basicsDone:
    'Quien se equivoca pierde un dado, y gana quien conserva alguno hasta el final. Ese es todo el juego.',
  acesIntro:
    'Esta ronda es de práctica; para salir, di saltar. En el Dudo, los unos se llaman ases. Cuentan como cualquier cara, así que apostar a los ases vale el doble.',
  acesDone: 'Así son los ases: la mitad para entrar, y el doble más uno para salir.',
  acesOnlyInDudo: 'Pero esta partida tiene otras reglas. Para cambiarlas, di: reglas del Dudo.',
  tourOffer:
    'También hay una gira de doce mesas, con su historia. Para probarla, di: jugar la gira.',
  dailyReady: 'El reto del día ya está listo.',
  dailyIntro: 'El reto del día, igual para todos.',
  dailyOnce: 'El reto del día se juega una sola vez.',
  oldDeal: 'Este reto es de un día anterior. El de hoy viene después.',
  fixedTable: 'Esta mesa tiene sus propias reglas, así que eso queda para tu partida.',
  newGameReady: 'Te espera una partida nueva.',
  recovered: 'Aparté la partida antigua y conservé lo que pude.',
  goodbye: 'Gracias por jugar. Hasta pronto.',
  saved: 'Tu partida queda guardada. Hasta pronto.',
  paused: `Te guardo el sitio. Cuando quieras, ${COME_BACK}`,
  stepOut: `Me aparto, para que se lo pidas otra vez a Alexa. Para volver, ${COME_BACK}`,
  comeBack: `Para volver, ${COME_BACK}`,
  erased: 'Tus datos quedaron borrados. Adiós.',
};

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  noBid: 'Todavía no hay apuesta de la que dudar.',
  calzaOff: 'En esta partida no se puede calzar.',
  calzaInPalifico: 'En una ronda de palifico no se puede calzar.',
  calzaTwoSeats: 'Con solo dos jugadores no se puede calzar.',
  noGame: 'Todavía no hay partida.',
  gameIsOver: 'Esa partida ya terminó.',
  noPassing: 'En este juego no se puede pasar.',
  noSuchFace: 'Las caras solo van del uno al seis.',
  nothingWild: 'En esta partida no hay comodines, pero puedes apostar a los unos.',
  noBidToRaise: 'Todavía no hay apuesta.',
  noRaiseLeft: 'No hay apuesta más alta.',
  mustBid: 'Una apuesta retirada solo se cambia por otra apuesta.',
  countFirst: 'Antes necesito la cuenta.',
  nothingToTakeBack: 'No hay ninguna apuesta tuya que retirar.',
  takeBackUsed: 'Solo se puede deshacer una vez por ronda, y ya se usó.',
  voidUsed: 'Lo siento, solo puedo anular una ronda por partida, y ya lo hice.',
  voidTooLate: 'Lo siento, ya es tarde para anular esa ronda.',
  callIsFinal: 'Ya es tarde para echarse atrás: los dados se vieron.',
  roundIsOver: 'Esa ronda ya terminó, y tu apuesta no te costó ningún dado.',
  countIsSettled: 'Ahora no hay cuenta que cambiar.',
  cupsAreReal: 'No veo bajo los cubiletes de verdad, así que eso es cosa tuya.',
  noRealGame:
    'Aún no hay partida con dados de verdad. Para empezarla, di: tenemos dados de verdad.',
  noHints: 'En el reto del día no hay pistas, para que sea justo.',
  noSuchTable: 'Las mesas de la gira van de la uno a la doce.',
  tableLocked: 'Esa mesa aún no está abierta. Primero gana las anteriores.',
  seatsTaken: 'Los seis asientos están ocupados.',
  callNow: 'Podrías, pero vamos a practicar cómo se duda.',
  stayLow: 'Qué valiente. Apuesta menos, para que quede margen para practicar.',
  raiseFirst: 'Guárdate eso, que primero vamos a practicar cómo se sube.',
  tryAces: 'Se puede, pero vamos a practicar cómo se pasa a los ases.',
  leaveAces: 'Se puede, pero vamos a practicar cómo se sale de los ases.',
  easiestLevel: 'El nivel fácil ya es el más suave.',
  hardestLevel: 'El nivel difícil ya es el más duro.',
};

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  unreachable:
    'Lo siento, ahora no puedo llegar a tu partida guardada, así que nada cambió. Inténtalo de nuevo en un momento.',
  notSaved: 'Lo siento, no pude guardarlo, así que nada cambió. Inténtalo de nuevo.',
  unsure: 'Lo siento, no sé si eso se guardó. Para oír cómo está la mesa, di: dónde estábamos.',
  damaged:
    'Tu partida guardada está dañada y no puedo leerla entera. Puedo apartarla y conservar lo que aún sirva.',
  newer:
    'Tu partida se guardó con una versión más nueva de Dados Mentirosos, y no puedo leerla. Puedes intentarlo más tarde, o puedo apartarla y conservar lo que aún sirva.',
  leftAlone: 'Dejo tu partida guardada tal como está. Adiós.',
  bug: 'Lo siento, algo falló por mi parte, y nada cambió. Inténtalo de nuevo.',
};

export const DEFINITIONS: Readonly<Record<Term, string>> = {
  game: 'Todos tiran en secreto y apuestan por turnos sobre todos los dados de la mesa. En tu turno, sube la apuesta o di dudo. Quien se equivoca pierde un dado, y gana quien conserva alguno hasta el final. Para una ronda guiada, di: enséñame.',
  bid: 'Una apuesta es una cantidad y una cara. Tres cuatros significa que en toda la mesa hay al menos tres dados con un cuatro.',
  raise:
    'Subir es apostar más dados de cualquier cara, o los mismos de una cara más alta. Lee las apuestas como números: seis treses es sesenta y tres, así que le ganan seis cuatros o siete doses.',
  liar: 'Dudar es decir que la última apuesta es demasiado alta, y se levantan los cubiletes. Si los dados están, pierde uno quien dudó. Si no, quien apostó.',
  calza:
    'Calzar es decir, en tu turno, que la apuesta es exacta. Si aciertas recuperas un dado perdido, y si no, pierdes uno. Es una regla opcional, y necesita tres jugadores en la partida.',
  palifico:
    'El palifico es una regla opcional del Dudo. La primera vez que alguien se queda con un dado, abre una ronda en la que los ases no son comodín y nadie puede cambiar de cara.',
  aces: 'En el Dudo, los unos se llaman ases y cuentan como cualquier cara. Para pasar a los ases, apuesta la mitad, redondeando hacia arriba. Para salir, el doble más uno. Nadie abre con ases.',
  classic: 'Con las reglas clásicas no hay comodines: el uno es solo la cara más baja.',
  wild: 'Con comodines, un uno cuenta como la cara que se haya apostado. Si se apuesta a los unos, solo cuentan los unos.',
  dudo: 'Dudo es lo que dices si no crees la última apuesta. También da nombre a unas reglas en las que los unos son ases comodín, y apostar a ellos vale el doble. Para una lección corta, di: enséñame los ases.',
  face: 'La cara, o pinta, es el número que muestra un dado, del uno al seis.',
  hand: 'Tu mano son los dados de tu cubilete. Solo tú los conoces hasta que se destapan.',
  round:
    'Una ronda dura desde la tirada hasta que alguien duda. Quien la pierde abre la siguiente, con cualquier apuesta.',
  showdown:
    'Al destapar se levantan todos los cubiletes, y contamos los dados de la cara apostada.',
  bluff: 'Un farol es apostar a dados que no tienes, para despistar a los demás.',
  tell: 'En nivel fácil y medio, cada rival tiene una muletilla que suele delatar un farol, y también se delata al contestarte. En difícil no se les escapa nada. Para saber qué llevas visto, di: cuál es la muletilla de Zorro.',
  winning:
    'Si pierdes una ronda, pierdes un dado. Sin dados quedas fuera, y gana quien aguanta hasta el final.',
  levels:
    'Hay tres niveles: fácil, medio y difícil. O di: jugar a mi nivel, y tus rivales seguirán tu clasificación. En ningún nivel pueden tus rivales ver tus dados.',
  takeBack:
    'Si entiendo mal tu apuesta, di deshacer, o repíteme lo que dijiste. Sirve una vez por ronda. Si la confusión acaba de costarte un dado, anulo la ronda, una vez por partida.',
  realDice:
    'Con dados de verdad, hasta seis personas tiran con sus cubiletes mientras yo arbitro, y los personajes pueden ocupar los asientos libres. Para empezar, di: tenemos dados de verdad.',
  tour: 'La gira son doce mesas, cada una con su anfitrión y sus reglas. Al ganar una se abre la siguiente, y cada una tiene un desafío opcional, su hazaña. Para empezar, di: jugar la gira.',
  daily:
    'El reto del día es una partida corta, igual para todos, que se juega una sola vez. Para jugarla, di: reto del día.',
  score:
    'La puntuación del día, sobre cien, juzga tus decisiones según lo que podías saber, así que la suerte no cuenta. La marca son los dados con los que el rival más fuerte ganaría en tu lugar.',
  rating:
    'Tu clasificación depende de a cuántos rivales superas, de lo fuertes que son y de lo buenas que son tus jugadas. Jugar según las probabilidades da unos mil puntos. Cuentan tus propias partidas y la gira.',
  club: 'En un club, hasta veinte amigos de otras casas comparan su puntuación del día. Para empezar, di: crea un club, o: unirme a un club.',
  counting: 'Para una apuesta cuentan todos los dados de la mesa, también los tuyos.',
  secrets:
    'Yo reparto los dados, pero los tuyos solo te los digo a ti. Ningún rival los ve hasta que se destapan.',
};
