import type { Templates } from '../../hearing/grammar';
import type { SETTINGS } from '../../hearing/meanings/settings';

export const settings: Readonly<Record<keyof typeof SETTINGS, Templates>> = {
  newGame: {
    '[<please>|<want>] [empezar|empezamos|jugar|jugamos|echar|echemos|echamos|hagamos] [una|un] ((nueva|nuevo|otra|otro) <game>|<game> (nueva|nuevo|más)) [(de|al) {ruleSet}]':
      'partida nueva',
    '[<please>] (empezar|empezamos|jugar|jugamos) (de nuevo|otra vez|de vuelta) [<afresh>]':
      'empezar de nuevo',
    '[<please>] (empezar|empezamos|jugar|jugamos|echar|echemos|echamos) (otra|una (nueva|nuevita)) [<afresh>]':
      'echamos otra',
    '[<please>] ((empezar|empezamos) [una partida|todo]|otra) <afresh>': 'empecemos de cero',
    '[<please>] (volver a (empezar|jugar)|(reinicia|reiniciar|reiniciemos) [<the> <game>|todo])':
      'reinicia la partida',
    '[<want>|exijo|pido] [la|una] revancha|^ (otra [más]|vamos con otra) $': 'revancha',
  },
  rules: {
    '<setUp> {ruleSet}': 'juguemos al dudo',
    '[<asking>] [<the>] (reglas|modo|versión|juego|partida) [de|del] {ruleSet}': 'reglas del Dudo',
    '<want> [<the>] {ruleSet}|^ {ruleSet} por favor': 'quiero el clásico',
    '~ [<the>|jugamos al] {ruleSet}': 'clásico',
  },
  turnOn: {
    '[<please>] (pon|activa|enciende|encender|prende|añade|usa|usar|más|volver a (pon|activa)) {feature}':
      'activa el palifico',
    '[<please>] [jugar|reglas] con {feature}|quiero {feature}': 'con comodines',
    '~ [y] {feature}': 'palifico',
  },
  turnOff: {
    '[<please>] (quita|saca|desactiva|apaga|apagar|borra|silencia|corta|deja) {feature}':
      'desactiva el calzo',
    '[<setUp>|<please>] (sin|fuera|basta de|nada de|no más|menos) {feature}': 'sin comodines',
    '[ya] no (quiero|queremos|pongas|uses|hagas) [más] {feature}': 'no quiero sonidos',
  },
  noHouseRules: { '[<setUp>] sin reglas (de la casa|especiales|extra)': 'sin reglas de la casa' },
  level: {
    '(<setUp>|[<please>] (pon|hazlo|hazlos|hazla|hacerlo|que sea|que sean) [en]) {level}':
      'jugar a mi nivel',
    '[<asking>] [<the>|un|una|<bots> de] (nivel|modo|dificultad|<bots>|partida) {level}':
      'nivel fácil',
    '[<please>|haz] que (los|mis) <bots> sean {level}|^ {level} por favor $':
      'que los rivales sean más fáciles',
    '~ [<want>|en|a|y|el] {level}': 'fácil',
  },
  tooEasy: {
    '[<please>] ((sube|subir|súbele|súbeles|súbeme|aumenta|aumentar) [<aBit>] [a|al|de] [<the>]|más) (nivel|dificultad)':
      'sube la dificultad',
    '~ [esto|el juego|este (juego|nivel)] [es|está] (muy|demasiado) fácil [para mí]':
      'demasiado fácil',
  },
  tooHard: {
    '[<please>] ((baja|bajar|bájale|bájales|bájame|reduce|reducir) [<aBit>] [a|al|de] [<the>]|menos) (nivel|dificultad)':
      'baja el nivel',
    '~ [esto|el juego|este (juego|nivel)] [es|está] (muy|demasiado) difícil [para mí]':
      'esto es muy difícil',
  },
  bots: {
    '[<asking>] [contra] [solo] ({number}|{one}) [solo] <bots> [{level}]': 'dos rivales',
    '[<please>] (pon|cambiar) el número de <bots> (a|en) {number}|<setUp> contra {number}':
      'cambia el número de rivales a cuatro',
  },
  noBots: {
    '[<asking>] (sin|ningún|nada de) <bots>': 'sin rivales',
    '~ solo (nosotros|nosotras)': 'solo nosotros',
  },
  oneBot: { '[<asking>] [un] (mano a mano|uno contra uno)': 'mano a mano' },
  dice: {
    '[<asking>] [solo] ({number}|{one}) (dados|dado) (cada (uno|una|cual)|por (cabeza|persona|jugador)|para cada uno)':
      'tres dados cada uno',
    '(<asking>|[<please>] empezar con|^) [solo] {number} dados': 'jugar con cuatro dados',
  },
  people: {
    '[<asking>|somos|para] {number} jugadores|<setUp> {number} personas': 'tres jugadores',
    '[somos|seremos] {number} [jugadores|personas] (conmigo|(contándome|incluyéndome) [a mí])':
      'somos seis contándome a mí',
    '~ [<asking>|somos|seremos|jugamos|para] {number} personas|(somos|seremos) {number}':
      'somos cuatro',
  },
  justMe: { '~ solo yo|yo (solo|sola)|una [sola] persona': 'solo yo' },
  quickGame: {
    '[<asking>] [una|un] <game> [más] (rápida|rápido|corta|corto|rapidita|cortita)':
      'partida rápida',
  },
  fullGame: {
    '[<asking>] [una|un] <game> [más] (completa|completo|larga|largo)': 'una partida completa',
  },
  realDice: {
    '[<asking>|tenemos|tengo|usamos] [los|mis|nuestros|unos] (dados|cubiletes) (de verdad|reales|físicos|propios)':
      'tenemos dados de verdad',
    '[<asking>|tenemos|tengo] ((nuestros|mis) propios dados|dados y (cubiletes|vasos)|cubiletes y dados)':
      'tenemos dados y cubiletes',
    '[<asking>] modo (árbitro|familia|familiar)|<setUp> familia': 'modo familiar',
    '[<please>] ((haz|hagas|hacer) de|(sé|seas|ser) (el|la|nuestro|nuestra)) (árbitro|árbitra)':
      'haz de árbitro',
  },
  rivals: {
    '([<please>] jugar|^ juega) [solo] (contra|con) <rivals>|[yo] contra <rivals>':
      'jugar contra Tigresa y Nutria',
    '~ ^ [solo|con] <rivals> $': 'Tigresa y Nutria',
  },
  addRival: {
    '[<please>] ((añade|invita|invitar|mete|trae) (a|al)|que (juegue|entre|venga)) {character} [a la (mesa|partida)]':
      'añade a Tejón',
  },
  dropRival: {
    '[<please>] ((quita|saca|sacar|echa|echar|borra) (a|al)|sin|que se vaya) {character} [de la (mesa|partida)|del juego]':
      'quita a Zorro',
    'no quiero jugar (con|contra) {character}': 'no quiero jugar con Cuervo',
  },
  swapRival: {
    '[<please>] (cambiar|sustituye|reemplaza) (a|al) {character} por ({character}|otro|otra|<somebody>)':
      'cambia a Zorro por Nutria',
    '[a|al] {character} cambiar por {character}': 'a Cuervo cámbialo por Nutria',
  },
  newFaces: {
    '[<asking>] [contra] ((otros|nuevos) <bots>|<bots> (nuevos|distintos|diferentes))':
      'otros rivales',
    '[<please>] cambiar (de|los|a los|mis) <bots>': 'cambia de rivales',
  },
  chooseRules: {
    '[<please>] (cambiar|elegir|escoger) [<the>|de] (reglas|ajustes|configuración|modo|variante)':
      'cambiar las reglas',
    '[<asking>] otras reglas|qué otras reglas hay': 'otras reglas',
  },
  chooseOpponents: {
    '[<please>] (cambiar|elegir) (el número|la cantidad) de (<bots>|jugadores)':
      'cambiar el número de rivales',
    '[<asking>|añade] [contra] (más|menos) (<bots>|jugadores)': 'más rivales',
    '[<please>] (añade|quita) (un|otro) <bots> [más]': 'añade otro rival',
  },
  chooseLevel: {
    '[<please>] (cambiar|elegir|ajustar|ajusta) [<the>|de] (nivel [de dificultad]|dificultad)|otro nivel':
      'cambiar el nivel',
  },

  style: {
    '[<please>] (sé|seas|ser) [<aBit>] [más] {style}': 'sé breve',
    '[<asking>] modo {style}|^ [más|volver a la] {style} $': 'charla normal',
  },
  lessTalk: {
    '[<please>] (habla|hables|[que] hablen) [<aBit>] menos [los <bots>]': 'habla menos',
    'no (hables|hablen) tanto|no te (enrolles|alargues|extiendas) [tanto]': 'no te enrolles',
    '[<want>] (respuestas|frases) [más] (cortas|breves)|acorta las (respuestas|frases)|resume más':
      'respuestas más cortas',
    '~ hablas (mucho|demasiado)|[ve] al grano|demasiada charla': 'hablas demasiado',
  },
  moreTalk: {
    '[<please>] (habla|[que] (hablen|platiquen)) [<aBit>] más [los <bots>] $|dame más detalles':
      'habla más',
  },
  pace: {
    '[<please>] <talk> [<aBit>] {pace}': 'habla más despacio',
    '^ [<aBit>] {pace} que (no (te (sigo|entiendo)|me (entero|da tiempo))|hablas|tengo prisa)':
      'más despacio, que no me entero',
    '^ [volver] [<aBit>] {pace} [por favor|porfa] $': 'velocidad normal',
  },
  tooFast: {
    'no (hables|vayas|lo digas) tan <quickly>|[<please>] (baja|bajar|reduce|bájale a) la velocidad $':
      'no hables tan rápido',
    '(hablas|estás hablando) (muy|demasiado) <quickly>': 'hablas muy rápido',
    '~ [vas] (muy|demasiado) rápido|no tan <quickly>': 'demasiado rápido',
  },
  tooSlow: {
    'no (hables|vayas) tan <slowly>|[<please>] (sube|subir|aumenta|súbele a) la velocidad $':
      'no hables tan lento',
    '(hablas|estás hablando) (muy|demasiado) <slowly>': 'hablas muy despacio',
    '~ [vas] (muy|demasiado) lento|^ (date prisa|apúrate|acelera) $': 'demasiado lento',
  },
  speakUp: {
    '(no [me] (susurres|hables (bajito|en voz baja))|[<please>] (deja|dejes|dejar|para) de susurrar) [mis dados|más]':
      'deja de susurrar',
    '[<please>] ((di|dime|lee) mis dados|habla) en voz alta|[<please>] habla [<aBit>] más (alto|fuerte|duro|recio)|sin susurrar':
      'di mis dados en voz alta',
  },
};
