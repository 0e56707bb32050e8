import type { Chatter, Grammar } from '../../hearing/grammar';

const INTERJECTIONS = `
  bueno|vale|okey|venga|va|dale|órale|ándale|sale|listo|[muy|está] bien|claro|sip|ya|vamos|anda|hala|ea
  oye|oiga|mira [tú]|miren|fíjate|so|ay|uy|uf|oh|epa|jaja|ajá|bah|buah|caramba|caray|híjole|chale|pucha|chuta|joder
  ostras|hostia|coño|mierda|carajo|hola|perdón|gracias|perfecto|genial|toma|obvio|hágale|chévere|bacán
  a ver|vamos a ver|veamos|de acuerdo|ni modo|madre mía|dios mío|por dios|lo siento|cachai|viste|pe`;

const VOCATIVES = `
  alexa|[mi] (amigo|amiga|amor|vida|rey|reina|niño|niña|gente|querido|querida|hijo|hija|hermano|pana)
  amigos|tío|tía|chaval|macho|hombre|mujer|colega|chicos|chicas|muchachos|señor|señora|señores|güey|wey
  compa|compadre|carnal|cuate|che|boludo|pibe|loco|flaco|viejo|weón|huevón|parce|causa|cabrón|majo
  guapo|guapa|cariño|cielo|chico|chica|mijo|mija|papá|mamá|papi|mami|abuelo|abuela|jefe|campeón
  bonito|bonita|listillo|pajarraco`;

const COURTESIES = `
  si (puedes|puede|es posible|(es|eres|fuera) tan amable|no (es molestia|te importa|le importa|hay inconveniente))
  si (me [lo] (permiten|permites|permite)|nadie (se opone|tiene inconveniente)|les parece [bien]|te parece [bien])
  (sería|serías) tan amable [de]|(haz|hazme|hágame|tenga) (el favor|la bondad) [de]|por favor|porfa
  con (su|tu|el) permiso|con [todo] [el] [debido] respeto|humildemente
  lamento (decir|decirle|decirte|comunicarle|informarle) que`;

const REMARKS = `
  [maldito|pinche|querido] {character}|yo|aquí|hoy|solo|también|otra vez|de nuevo|esta (vez|ronda)|total
  (ahí|allá|aquí) (va|voy|vamos|te va|tienes|queda [eso]|lo dejo)|vamos allá|a por (ello|todas)|qué más da
  [ya] me toca [a mí]|[es] (mi|tu|su) turno|voy yo|te toca [a ti]|le toca <toThem>|(vas|sigues|ahora) tú
  [yo] (creo|supongo|digo yo|pienso|diría|me parece)|la (verdad|neta)|en serio|de (verdad|una|entrada)
  sin (duda|dudarlo|dudar|miedo|pensarlo|más|problema|mentir)|por (supuesto|ahora|si acaso|probar|mi parte)
  (cómo|por qué) nop|[claro] que sip|te lo (juro|aseguro|digo yo|prometo)|es mi apuesta
  y (punto|listo|ya [está]|se acabó|a correr|me quedo corto|basta)|ni [uno] más ni [uno] menos
  ni idea|nada (más|menos)|no más $
  para (empezar|abrir|variar|arrancar|mí|ti|calentar|no (arriesgar|pasarme))|<inAll>|(por lo|al) menos
  [como] mínimo|o más|[a ver] qué (pasa|tal|sale|dices|dicen|haces|te parece|me dices)|si te atreves
  a ver (si [te lo crees]|quién)|[a ver] si (cuela|puedes|quieres|hay suerte)|va que va|(he dicho|dije) $
  (supera|supérame|mejora|toma|chúpate|cómete) (eso|esa)|supéralo|cómo (te quedas|la ves)|seguro|fijo
  me (la juego|arriesgo|lanzo)|<raising>|voy (fuerte|con todo|a lo seguro)|que sea lo que dios quiera
  no (tengo miedo|me (asustas|engañas|la (cuelas|das|pegas)|queda [de] otra)|hay (de otra|manera|problema))
  [a mí] no me (engañas|vas a engañar)|no (sé|pasa nada|puedo subir más|subo más)
  <caught>|te (tengo|conozco)|ni (subo|dudo|calzo)|espero no {name}|no seas {name}|se acabó|hasta aquí
  con (permiso|perdón|todo|confianza|ganas|fe)|de momento|en ese caso
  si (me toca [a mí]|soy mano|abro yo|tú lo dices|es así|no hay (otra|más remedio))|sabes qué
  para [ir] (calentando|abriendo|empezando|tantear|romper el hielo|no complicarme)|vamos viendo|qué sé yo
  (qué|vaya|menuda) [mala|buena] (mano|dados) [(más|tan) {name}]|con (lo que tengo|esta mano|estos dados)
  que (hable|piense|siga|suba|decida) (el (siguiente|que sigue)|otro|{character})|de salida|ya lo tengo
  (después de|tras) pensarlo|lo (pensé|he pensado) [bien|mejor]|quién dijo miedo|ahí
  [aunque] no me (creas|crean|muevo|rajo|achico|arrugo|lo pienso)|no (queda|hay) otra|el que no arriesga [no gana]
  y ((luego|después) (hablamos|vemos|veremos|me cuentas)|si (pierdo|fallo|cuela|me equivoco|no te gusta))
  a poco nop|o sea obvio|porque (sip|puedo|quiero)|contando los {faces}|[yo] no (tengo|llevo) <noneOf> de esos
  ya fue|qué remedio [me queda]|(porque|que) no me (atrevo|animo) a más|por (fastidiar|molestar|joder)
  no (me (animo|atrevo) a|pienso|puedo) (dudar|calzar)|o no dudo|a que [esa] no te (la esperabas|atreves)
  ni nada|ni sobra ni falta|no tengo (todo el día|prisa|tiempo|nada que perder)|te digo $
  no (le hablo|hablo|es|era|va) (a ti|contigo|para ti)|pienso luego|modestamente|tímidamente|al tiro|ni uno menos`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  [como|ya que] [<they>] (dijo|dice|dices|dijiste|ha dicho|has dicho|apostó|apostaste|cantaba) <aBid>
  <aBid> (dices|dice|dijiste)|{character} (apuesta|canta|va con|tiene|lleva) <aBid>|(con que|conque) <aBid>
  (veo|acepto|a) (tus|esos|sus) <aBid>|uno dos tres [cuatro] [cinco] [seis]|<aBid> (y|más) <aBid>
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
  calzo [un|el|del] ({number}|número|talla)|buen farol|<aBid> (de|del) (la|el|un)`;

export const chatter: Chatter = {
  retraction: `
    nop|espera|o (nop|qué|sea)|mejor nop|olvídalo|(olvida|cancela|borra) eso|lo retiro|(es|era) [una] broma
    déjame pensar $|no (sirve|puede ser|me conviene|me atrevo)
    no me (gusta|convence|cuadra|da|alcanza|sirve) $|(nunca|jamás) $|(ahora|esta vez) nop`,
  pivot: 'pero|así que|por eso|aun así|de todas (formas|maneras)|de todos modos|en fin',
  filler: `${INTERJECTIONS}${VOCATIVES}${COURTESIES}
    y|pues|entonces|ahora|ahorita|mejor|igual|este|nomás|(a partir de|desde) ahora|de ahora en adelante
    no (puedo|doy) más|no tengo ni idea|ya estuvo|en plan|tipo|antes de (cenar|comer|dormir)
    [que] no (te|se|le) (oigo|oye|escucho|escucha|entiendo|sigo) [bien|nada]|siempre pierdo`,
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
    llamarte|decirte|canta|apuesta|soplan|un|una|al|seas|grites|digas|digan|llames|veo|tengo
    andar|caminar|camina|caminé|caminamos|correr|corrí|avanza|esperar|perdí|pasan|pasaron`,
  after: 'del|en|sobre|cuando|es|era|fue|son|eran|demasiado|poco|tú|el|la',
};

export const hedges = `
  o|si|supongamos|supón|suponiendo|imagina|imagínate|ejemplo|ojalá|casi|por (poco|poquito)|a punto de
  dijo|dice|dijiste|dicen|dijeron|decía|dije|pensé|pensaba|creía|iba|hubiera|habría|debí|debería|sería
  juraste|juró|prometiste|prometió|habías|contaste|contó|anteayer|el otro día
  siempre|normalmente|suelo|suele|a veces|cuando|cuántos|cuál|quién|puedo|podría|se puede|conviene
  ayer|anoche|mañana|antes|luego|después|pasada|anterior|próxima|la otra|quizá|tal vez|a lo mejor
  probabilidad|probabilidades|probable|significa|legal|válido|permitido|crees|menos|libre de
  me (dejas|dejarías|aceptas)|se (admite|vale|valen|acepta|sabe)|permiten|supera|calcula|calcúlame
  mentira que`;
