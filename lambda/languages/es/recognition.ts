import type { Recognition } from '../recognition';
import { NUMBERS } from './hear/spelling';

const FACES = '(unos|doses|treses|cuatros|cincos|seises|ases)';
const SOME_BIDS = '(dos treses|tres cuatros|cuatro cincos|cinco seises|seis doses|dos ases)';
const CAST = '(zorro|cuervo|lechuza|tejón|liebre|tigresa|urraca|nutria)';
const COLOURS = '(rojo|azul|verde|amarillo|morado|naranja)';

const MOVES = `
  (bueno|pues|vale|órale|dale|hay|creo que hay|me la juego con|que sean) ${SOME_BIDS}
  ${SOME_BIDS} (por favor|creo|te toca|y no miento|a ver qué dices)
  (no|no yo dije|perdón quise decir|no te creo pero|cuatro cuatros no espera) ${SOME_BIDS}
  un (uno|as|dos|tres|cuatro|cinco|seis|tren)|una (cuadra|quina|sena)
  (un par de|media docena de|lo mismo pero en|me paso a) ${FACES}|${FACES}
  uno más|subo uno|que sean cinco|cuatro de esos|subo lo mínimo|subo|paso
  (exactamente|no hay|dudo que haya) ${SOME_BIDS}|${CAST} (miente|está mintiendo|va de farol)
  deshacer|retira eso|yo no dije eso|me entendiste mal
  (tenemos|tengo|eran|la cuenta era) (ninguno|uno|dos|tres|cuatro|cinco)|nadie tiene|contamos mal
  ${COLOURS} (tiene dos|dice cuatro cincos|se fue|se une)|dos más uno|dos cuatros y tres ases
  no (tengo|hay) (dos|cuatro)|no he dicho tres seises|contar por cubilete|eso es todo`;

const NO_MOVES = `
  (antes tenía|casi digo|mi hijo sacó) ${SOME_BIDS}|cuatro cincos o cuatro seises
  (no|todavía no|nunca|casi|si|y si|no digo|cuándo) (dudo|calzo)|dudo o subo|no lo dudo|sin duda
  no (es mentira|miente|mientes|es farol|está mintiendo)|parece mentira|te creo|no creo que mienta
  pásame la sal|dos tazas de harina|tres cuartos de litro|tres o cuatro minutos por lado
  necesitamos cuatro platos|dudo que esté cocido|cenamos a las ocho y media|calzo un cuarenta
  está a tres cuadras|que alguien abra la puerta mientras escurro la pasta|cuatro por cinco son veinte`;

const QUESTIONS = `
  (puedo decir|qué probabilidad hay de|dijo) ${SOME_BIDS}|cuántos ${FACES} (tengo|necesito)
  qué probabilidad hay|cuál es la apuesta mínima|quién apostó qué|los unos son comodín
  qué pasó en la última ronda|qué tenían los demás|quién ganó|con qué reglas jugamos
  contra quién (juego|puedo jugar)|mi historial|cómo jugué|por qué perdí|por dónde voy en la gira
  (háblame de|qué dijo|mi historial contra|cuántos dados tiene|cuál es la muletilla de) ${CAST}
  en qué partida estoy|quién vive aquí|cómo va mi (semana|club)|mi club|código del club
  cuál es mi clasificación|estoy mejorando|qué hazañas me faltan|fue un error
  cuál fue mi (peor|mejor) jugada|puedes ver mis dados|cuentan mis dados
  el marcador de esta noche|qué significa (palifico|calzo|calzar|dudo|comodín|farol)`;

const REQUESTS = `
  reglas (del dudo|clásicas)|jugar al dudo|clásico|(con|sin) comodines|(activa|desactiva) (el palifico|el calzo|los sonidos)
  un rival|(dos|tres|cinco) rivales|tres dados cada uno|partida (rápida|completa)|cambiar (las reglas|el nivel)
  [nivel] (fácil|medio|difícil)|más (fácil|difícil)|(jugar contra|añade a) ${CAST}|otros rivales
  sé breve|más charla|(charla|velocidad) normal|habla más (despacio|rápido)|sin susurros|no susurres
  jugar la gira|jugar la mesa tres|siguiente mesa|[el] reto del día|volver a (mi partida|los dados de verdad)
  tenemos dados de verdad|enséñame [los ases]|saltar|vamos a jugar|partida nueva|revancha|me rindo
  espera|dame dos minutos|ya volví|dónde estábamos|me tengo que ir|seguimos luego
  pon un temporizador de cinco minutos|olvida mis resultados|borra mis datos
  jugar a mi nivel|jugar la (primera|segunda) vuelta|haz eso|por qué|qué significa eso|qué más
  (llámame|soy|cambia a|añade un jugador llamado) (ana|álex|josé)|mi mujer quiere jugar
  añade un jugador|alguien nuevo|cambia (de jugador|al jugador uno|mi nombre)|borra a todos
  (crea|unirme a) un club|unirme al club cuatro ocho dos cero uno nueve tres siete|salir del club
  un código nuevo|reta a un amigo|quita a (pingüino|cebra|un miembro)
  [zorro|cuervo] (estás mintiendo|vas de farol)|qué tienes ${CAST}|no me fío de ti|qué suerte tienes
  gracias|bien jugado|(hola|te voy a ganar) ${CAST}`;

export const recognition: Recognition = {
  locales: ['es-ES', 'es-MX', 'es-US'],
  invocationName: 'dados mentirosos',

  plainIntents: {
    'AMAZON.YesIntent': 'sí [por favor]|claro|vale',
    'AMAZON.NoIntent': 'no [gracias]',
    'AMAZON.HelpIntent': 'ayuda|ayúdame|qué puedo decir',
    'AMAZON.RepeatIntent': 'repite [eso]|dilo otra vez',
    'AMAZON.StopIntent': 'para|detente|cállate',
    'AMAZON.CancelIntent': 'cancela|cancelar',
    'AMAZON.NavigateHomeIntent': 've a la pantalla de inicio',
    'AMAZON.PauseIntent': 'pausa',
    'AMAZON.ResumeIntent': 'continúa|sigue',
    'AMAZON.StartOverIntent': 'empezar de nuevo|reinicia',
    MyDiceIntent: '[dime|cuáles son|repite] mis dados|qué [dados] tengo|qué me salió',
    StandingBidIntent: 'cuál es la [última] apuesta|qué tengo que superar',
    DiceLeftIntent: 'cuántos dados (quedan|hay [en juego])',
    StandingsIntent: 'quién va ganando|cómo vamos',
    TurnIntent: 'a quién le toca|es mi turno',
    HintIntent: '[dame una] pista|qué me aconsejas',
    HowToPlayIntent: 'cómo se juega|cuáles son las reglas',
  },
  storeIntents: { DailyDealIntent: 'el reto del día', RealDiceIntent: 'tenemos dados de verdad' },
  faces: {
    1: 'unos|uno|1s|ases|as',
    2: 'doses|dos|2s|tontos|patos',
    3: 'treses|tres|3s|trenes',
    4: 'cuatros|cuatro|4s|cuadras',
    5: 'cincos|cinco|5s|quinas',
    6: 'seises|seis|6s|senas',
  },
  bids: `
    [[yo] digo|[yo] apuesto|subo a|voy con|vamos con|abro con|digamos] {quantity} {face}
    (mi apuesta es|voy a decir|voy a apostar) {quantity} {face}`,
  notBids: `
    (no digo|no apuesto|no subo a|no voy con|no voy a decir|no voy a apostar) {quantity} {face}
    (si digo|si apuesto|si subo a|nunca digo|ni loco digo) {quantity} {face}`,
  calls: `
    [yo] [lo] dudo|lo dudo mucho|[es|eso es] mentira|[eres un] mentiroso|mentirosa|mientes|está mintiendo
    es un farol|no te creo|no me lo creo|no hay tantos|arriba los cubiletes|(voy a|quiero) (dudar|calzar)
    [yo] [lo] calzo|calza|exacto|imposible|ni hablar`,
  answers: {
    none: 'ninguno|ninguna|nada|nadie|aquí ninguno|sin rivales|solo yo',
    people: '(dos|tres|cuatro|cinco|seis) (personas|jugadores)|somos (dos|tres|cuatro|cinco|seis)',
    bots: 'un (rival|personaje)|(dos|tres|cuatro|cinco) (rivales|personajes)',
    colours: COLOURS,
    characters: CAST,
    ruleSets: 'clásico|con comodines|reglas del dudo',
    levels: 'fácil|medio|difícil|[a] mi nivel',
    names: 'ana|álex|josé|maría|carlos|lucía|juan|sofía|luis|carmen|diego|guadalupe',
    codes:
      'cuatro ocho dos cero uno nueve tres siete|cuarenta y ocho veinte diecinueve treinta y siete',
  },
  examples: [MOVES, NO_MOVES, QUESTIONS, REQUESTS].join('\n'),

  numbers: NUMBERS,
  launch:
    /^(por favor |puedes |quiero |vamos a )?(abre|abrir|abri|inicia|iniciar|empieza|lanza|(juega|jugar|juguemos)( a)?( los)?|(dile|di|pide|pidele|pregunta|preguntale) a)$/,
  connecting:
    /^((por favor|otra vez|ahora)$|(y|que(?! (es|son|tengo|dados|dijo|paso|significa|hago|puedo|probabilidad|sean|me|tenia|tenian|reglas)\b)) )/,
  exit: /^(vale |bueno |por favor )?(salir|sal)( por favor| ya)?$/,
};
