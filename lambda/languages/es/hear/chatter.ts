import type { Chatter, Grammar } from '../../hearing/grammar';

const INTERJECTIONS = `
  bueno|vale|okey|venga|va|dale|órale|ándale|sale|listo|[muy|está] bien|claro|sip|ya|vamos|anda|hala|ea
  oye|oiga|mira [tú]|miren|fíjate|so|ay|uy|uf|oh|jaja|ajá|buah|híjole|pucha|joder|hostia|hola|perdón
  gracias|perfecto|genial|toma|obvio|hágale|chévere|[vamos] a ver|de acuerdo|ni modo|madre mía
  lo siento|cachai|pe`;

const VOCATIVES = `
  alexa|[mi] (amigo|amiga|amor|vida|rey|reina|niño|niña|gente|querido|querida|hijo|hija|hermano|pana)
  amigos|tío|tía|chaval|macho|hombre|mujer|chicos|chicas|señor|señora|señores|güey|wey
  compa|compadre|carnal|cuate|che|boludo|pibe|loco|viejo|weón|parce|parcero|causa|cabrón|majo
  guapo|guapa|cariño|cielo|chico|chica|mijo|mija|papá|mamá|papi|mami|abuelo|abuela|bonito|pajarraco`;

const COURTESIES = `
  si (puedes|puede|es posible|(es|eres|fuera) tan amable|no (es molestia|te importa|le importa|hay inconveniente))
  si (me [lo] (permiten|permites|permite)|nadie (se opone|tiene inconveniente)|(les|te) parece [bien])
  (sería|serías) tan amable [de]|(haz|hazme|hágame|tenga|tengan) (el favor|la bondad) [de]|por favor|porfa
  con [su|tu|el] permiso|con [todo] [el] [debido] respeto|lamento (decir|decirle|decirte|comunicarle) que`;

const REMARKS = `
  [maldito|pinche|querido] {character}|yo|aquí|ahí|hoy|solo|también|otra vez|esta (vez|ronda)|total
  (ahí|allá|aquí) (va|voy|vamos|te va|tienes|queda)|qué más da
  [ya] me toca [a mí]|[es] (mi|tu|su) turno|te toca [a ti]
  [yo] (creo|supongo|digo yo|pienso|diría|me parece)|la (verdad|neta)|en serio|de (verdad|una|entrada)
  sin (duda|dudarlo|dudar|miedo|pensarlo|más|problema|mentir)|por (supuesto|si acaso)
  (cómo|por qué) nop|[claro] que sip|sip o sip|te lo (juro|digo yo)|es mi apuesta|y eso apuesto
  y (punto|listo|ya [está]|se acabó|basta)|ni [uno|una] más ni [uno|una] menos|ni idea|nada (más|menos)|no más $
  para (empezar|abrir|variar|mí|ti|no (arriesgar|pasarme))|<inAll>|(por lo|al) menos
  [como] mínimo|o más|[a ver] qué (pasa|tal|sale|dices|dicen|haces|te parece|me dices|tiene)|si te atreves
  a ver (si [te lo crees]|quién)|[a ver] si (cuela|puedes|quieres|hay suerte)|(he dicho|dije|te digo) $
  (supera|toma) (eso|esa)|seguro|me (la juego|arriesgo|lanzo)|<raising>
  no (tengo miedo|me (asustas|la (cuelas|das|pegas)|queda [de] otra)|hay (de otra|manera|problema|más que hablar))
  [a mí] no me (engañas|vas a engañar)|no (sé|pasa nada|puedo subir más|subo más|(queda|hay) otra)
  <caught>|[que] te (conozco|veo venir|(tengo|he) calado)|ni (subo|dudo|calzo)|espero no {name}|no seas {name}|se acabó
  si (me toca [a mí]|soy mano|abro yo|tú lo dices|es así|no hay (otra|más remedio))
  [aunque] no me (creas|muevo|rajo|achico|arrugo)|el que no arriesga [no gana]
  y ((luego|después) (hablamos|vemos|veremos|me cuentas)|si (pierdo|fallo|cuela|me equivoco|no te gusta))
  a poco nop|o sea obvio|contando los {faces}|[yo] no (tengo|llevo) <noneOf> de esos
  (porque|que) no me (atrevo|animo) a más|no (me (animo|atrevo) a|pienso|puedo) (dudar|calzar)|o no dudo
  ni nada|ni sobra ni falta|no tengo (todo el día|nada que perder)|ni uno menos
  para (calentar|ir calentando|romper el hielo)|vamos viendo|que (hable|piense) el siguiente|de salida
  qué (sé yo|decía)|dónde iba|tú no tienes (eso|<noneOf>)|sabes qué|ya fue|al tiro|voy con eso|porque puedo|va que va|[ya] lo (tengo|pensé [bien])|con lo que tengo|pienso luego
  no [me] (mires|llores|llore|discutas|toques|corras|cierres|nací ayer|tiembla)|ni una palabra|quién dijo miedo
  no (le hablo|hablo|es|era|va) (a ti|contigo|para ti)`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  [como|ya que] [<they>] (dijo|dice|dices|dijiste|ha dicho|has dicho|apostó|apostaste|cantaba) <aBid>
  <aBid> (dices|dice|dijiste)|{character} (apuesta|canta|va con|tiene|lleva) <aBid>|(con que|conque) <aBid>
  (veo|acepto|a) (tus|esos|sus) <aBid>|uno dos tres [cuatro] [cinco] [seis]|<aBid> (y|más|con) <aBid>
  [como|porque|que] [yo] (tengo|llevo|me salieron) (<aBid>|(varios|muchos|puros) {faces}) [y <aBid>]
  [porque|que] [yo] no (tengo|llevo) (<noneOf>|{faces})|[yo] [sip] (te|le|me lo|te lo) creo
  [yo] (no|ni|nunca|jamás|tampoco|<noWay>) [te|le] [lo] (dudo|calzo|(voy a|quiero) (dudar|calzar)) [todavía|aún]
  [y] (no|nunca) (miento|es (<aLie>|broma)|(estoy|voy) <lying>)|[<they>] no (miente|mientes|(está|va) <lying>)
  no creo que (mienta|mientas)|(dúdame|dúdalo|duda|dúdenme) [si (quieres|te atreves|puedes)]
  [lo] dudo [mucho|bastante] (que|de|del|si|entre)|(parece|aunque parezca|de|una|la) mentira|[es] mentira que
  <noWay> ({declaring}|<go>|<iWill>) (<aBid>|dudo|dudar|calzo|calzar|mentiroso|mentira)
  (no (sé sip|sirve|me conviene|te llamo)|nop vale) (<aBid>|mentiroso)
  no (te|me|le) [lo] creo (que|lo (de|del))|exactamente lo que
  (jugar|jugaba|jugando|jugamos|jugábamos) al dudo|<aBid> (es|son) (una|mucho|muchos|demasiado)
  calzo [un|el|del] ({number}|número|talla)|(buen|^ qué es un) farol|<aBid> (de|del) (la|el|un)`;

export const chatter: Chatter = {
  retraction: `
    nop|espera|o (nop|qué|sea)|mejor nop|olvídalo|(olvida|cancela|borra) eso|lo retiro|(es|era) [una] broma
    déjame pensar $|no (sirve|puede ser|me conviene|me atrevo)
    no me (gusta|convence|cuadra|da|alcanza|sirve) $|(nunca|jamás) $|(ahora|esta vez) nop`,
  pivot: 'pero|así que|por eso|aun así|de todas (formas|maneras)|de todos modos|en fin',
  filler: `${INTERJECTIONS}${VOCATIVES}${COURTESIES}
    y|pues|entonces|ahora|ahorita|mejor|igual|este|nomás|(a partir de|desde) ahora|de ahora en adelante
    no (puedo|doy) más|no tengo ni idea|ya estuvo|en plan|tipo|antes de (cenar|comer|dormir)
    [que] no (te|se|le) (oigo|oye|escucho|escucha|entiendo|sigo) [bien|nada]|siempre pierdo|esto no lo {name} nadie`,
  aside: `${REMARKS}${MENTIONS}`,
};

export const negations = 'no|nunca|jamás|ni|tampoco|nadie';

/** "Que" is no tie, as it so often gives a reason: "calzo, que son esos". */
export const ties: Grammar['ties'] = {
  before: `
    es|era|eran|fue|fueron|ser|había|el|la|los|las|del|mis|su|sus|esos|esas|aquellos|él|ella
    tiene|tienen|tenía|tenían|tuvo|lleva|llevaba|trae|trajo|necesito|necesita|faltan|sobran|quedan
    saqué|sacó|saca|salieron|salen|tocaron|tiró|puso|pusieron|dieron|vi|vio|compré|compró|hizo|hice
    escribe|escribió|dibuja|gritó|llamó|cantaba|aposté|apostó|pasar|de|dudé
    suelta|soltó|grita|gritaba|gritando|apostaba|llamaba|diga|decirle|diciendo|llamar|llamando
    llamarte|decirte|repite|repitiendo|canta|apueste|un|una|al|seas|grites|digas|digan|llames|veo|tengo
    andar|caminar|camina|caminé|caminamos|correr|corrí|avanza|esperar|perdí|pasan|pasaron`,
  after: 'del|en|sobre|cuando|es|era|fue|son|eran|demasiado|poco|tú|el|la',
};

/** A liar who is told more is as likely to be in the room: "mentiroso, te comiste el flan". */
const ACCUSATION =
  '(<liar>|mentira|mientes) [{name}|yo|aquí|ya] ({name}|que|cómo|me|te|se|le|lo|mi|tu|eso|ese|esa|y encima|de (dónde|tu))';

export const hedges = `
  o|si|supongamos|supón|suponiendo|imagina|imagínate|ejemplo|ojalá|casi|por (poco|poquito)|a punto de
  dijo|dice|dijiste|dicen|dijeron|decía|dije|contó|pensé|pensaba|creía|iba|hubiera|habría|debí|debería|sería
  siempre|normalmente|suelo|suele|a veces|cuando|cuántos|cuál|quién|puedo|podría|se puede|conviene
  ayer|anoche|el otro día|mañana|antes|luego|después|pasada|anterior|próxima|la otra|quizá|tal vez|a lo mejor
  probabilidad|probabilidades|probable|significa|legal|válido|permitido|crees|menos|libre de
  me (dejas|dejarías|aceptas)|se (admite|vale|valen|acepta|sabe)|permiten|supera|calcula|calcúlame
  apuesta (<aBid>|<liar>)|con <liar>|verdad $|((me|he) {name}|ser) que|que (miente|pon)
  ese {number} {faces}|{number} {faces} pero|a {number} cuadras|cuadras de (aquí|la|mi)
  ${ACCUSATION}`;
