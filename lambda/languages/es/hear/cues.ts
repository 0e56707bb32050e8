import { anyWord, type Cues } from '../../hearing/old/grammar';

const COMMON_VERBS = `
  es son era eran fue fueron sea sean será sería serían ser está están estaba estaban estar hay había
  habían hubo haya habrá habría haber tengo tienes tiene tenemos tienen tenía tenías tenían tuve tuvo
  tenga tener he has ha hemos han va van voy vas vamos iba puede puedo puedes quiero quiere quieres`;

const PREPOSITIONS =
  'a al de del en con sin por para entre hasta desde sobre contra hacia según tras como';

const DETERMINERS = `
  el la los las un una unos unas mi mis tu tus su sus ese esa esos esas este esta estos estas aquel
  otro otra otros otras cada ningún ninguna algún alguna nuestro nuestra`;

const PRONOUNS = 'me te se le les lo nos os';

/** The forms that the endings below do not catch, of verbs that could take some dice or trains. */
const VERBS = `
  dice dices dicen dijo dije dijiste decir di diga digas apuesta apuestas aposto aposté canta saca
  saco saqué salen sale salió llevo lleva llevas necesito necesita necesitas faltan falta sobran quedan
  queda dame trae tráeme compra compro compré pon puso puse hace hizo hice vi veo ve mira toma tomo
  tomé pasan pasa perdí perdió gano gané saqué tiró tiro tiré tocó busca escribe marca cuenta suma
  parece parecen significa llama llamo soy eres somos vivo vive camina caminé anoto obtuve obtuvo
  salgan salga saque metió meto pidió pedí escribió conté contó recibí recibió consiguió conseguí
  juntó junté traigo traje trajo dio di vio oí escuché entendí entendió leí puso pones abre abrió subió`;

const PAST_OR_UNFINISHED = '*aba|*aban|*aron|*ieron|*aste|*iste|*ando|*iendo';

const WHEN = `
  ayer|anoche|mañana|antes|anteayer|hace (un rato|rato|poco)|el otro día|la otra (vez|ronda|partida)
  (ronda|vez|partida|mano|semana|jugada) (pasada|anterior|que viene|siguiente)|(última|próxima|siguiente) (ronda|vez|partida|mano)|la próxima`;

const HEDGES = `
  ${anyWord(`
    supongamos supón suponiendo imagina imagínate imaginemos ejemplo hipotéticamente ojalá casi
    dijo dice dijiste dices dicen dijeron decía aposto apostaste cantaba gritó preguntó pensé pensaba creía
    iba hubiera hubiese habría debí debía debería deberías siempre normalmente suelo suele nunca jamás tampoco
    cuando cuántos cuántas cuánto cuál cuáles quién quiénes dónde acaso puedo podría conviene diles
    probabilidad probabilidades posibilidades probable significa explica jugamos estamos después luego`)}
  ${WHEN}|<noWay>|si !<afterYes>|tal vez|a lo mejor|quizá|capaz|puede que|a veces|por (poco|poquito|poquitito|un pelo|nada)|de milagro|un poco más y|a punto de|estaba por|en caso de|dile !(que es un mentiroso)|la palabra|por qué !no|me pregunto|no sé si|estoy (pensando|entre|dudando)
  qué (es|son|era|pasa|pasaría|quiere decir|tan)|cómo (se|funciona|funcionan|es|digo|hago)|se puede|vale (decir|apostar)|legal|válido|permitido|posible|prohibido|se (vale|permite|acepta)|crees que
  no (voy|quiero|pienso|digo|diré|diría|apuesto|puedo|sé|creo que|me atrevo|estoy|es que|vayas|digas|dije|he)|(tienes|tiene|hay) que (decir|apostar)|^ (los|las) <faces>|habrá`;

const RETRACTS = `
  (no|nop|espera|o no|mejor no|o sea|bueno no|quizá|tal vez|a lo mejor|o|o qué|verdad|cierto|todavía no|aún no|ni loco|ni loca|jamás|nunca) [no|espera] $
  no espera|espera no|olvídalo|(olvida|cancela|borra) eso|[lo] retiro|(es|era) [una] broma|que no $|(déjame|deja) (pensar|que piense)
  o (subo|dudo|calzo|apuesto|mejor|<aBid>)|(dijo|dijiste|ha dicho|aposto|decía|dice) [<name>] $|(es|fue|era) lo que (dijo|dijiste|aposto|ha dicho)
  (es|sería|será) (legal|válido|válida|posible|suficiente|probable|mucho|demasiado|buena|arriesgado|seguro|más)|se puede|puedo $|(alcanza|sirve|le gana|supera)|qué (es|significa|quiere decir|probabilidad)|significa
  ${WHEN}|(luego|después|más tarde) $|por ejemplo|si (él|ella|<name>|sube|dice|tuviera|pudiera|fuera)|en mi (mano|cubilete)|sería|habría|hubiera
  y (perdí|gané|me (dudaron|pillaron|cacharon))|pero no (me atrevo|sé|puedo|estoy (seguro|segura)) $`;

const PREDICATES = `
  ${anyWord(`${COMMON_VERBS} o ni no más menos suman dan hacen gana ganan supera vale valen llevo
    significa parece parecen suena suenan salen salieron pasan llegan faltan quedan cada saqué saco
    dijo dije dice mucho muchos demasiado demasiados`)}
  ${PAST_OR_UNFINISHED}|*ría|*rían|#number|por (#number|día|hora)|y (un|una|#number|medio|media)
  (me|te|le|se|nos) [lo|la|los] (parece|parecen|suena|suenan|falta|faltan|salió|tocó|dijo|deja|dejas|conviene|sirve|*aron|*ieron|*ría|*aba)`;

const CONTINUES = `${anyWord('de del en que cuando donde el la los las entre desde hacia contra')}|(a|al) !(ver|tiro|toque|la (una|de|salud)|lo|por|todo|ojo|ciegas)`;

export const CUES: Cues = {
  hedges: HEDGES,
  retracts: RETRACTS,
  elsewhere: anyWord(`
    cartas baraja póker póquer mus truco tute brisca parchís dominó bingo lotería generala reyes rey sotas
    euros pesos dólares billetes monedas cuesta cuestan debo debes pagar
    nota notas examen exámenes boletín matemáticas mates tarea deberes multiplicado dividido tabla
    talla zapatos tacones botas sandalias tenis teléfono contraseña clave matrícula código película canción novela serie
    fútbol partido goles estación andén metro calle caminando`),
  embeds: `<noWay>|no !<afterNo>|si !<afterYes>|no ${anyWord(PRONOUNS)} [lo|la]|${anyWord(`
    nunca jamás tampoco ni o que cuando quizá quién casi apenas nadie`)}`,
  governs: `
    ${anyWord(`${COMMON_VERBS} ${PREPOSITIONS} ${DETERMINERS} ${PRONOUNS} ${VERBS} más menos muy tan
      número nivel página canal mesa modo`)}
    ${PAST_OR_UNFINISHED}|(he|has|ha|hemos|han|había|haber|hubiera) *|*ría|*iera|*ieran|(*ar|*er|*ir) !&((para|sin|a) (*ar|*er|*ir) (#next|un|una))|#number`,
  closes: `
    ${anyWord(`${DETERMINERS} ${PREPOSITIONS} qué`)} [buen|buena|mal|mala|gran|otro|otra|poco|poca] *|(es|está|estoy|están|estás|son|huele|tengo) [muy|tan|bien|un poco|demasiado] *|*mente|<character>
    ${anyWord('eso esto aquí ahí allá hoy bien mal nada todo ti mí vez suerte miedo mamá papá dados apuesta farol turno')}`,
  predicates: PREDICATES,
  continues: CONTINUES,
  // With no subject pronoun, nearly any word can start a sentence.
  opens: `
    !(${PREDICATES}|${CONTINUES}) *|(que|y) (se|me|te|no (tengo|hay|llevo|me|se)|tengo|estoy|ya|hoy|aquí|ahí|esto|yo|voy|vamos|es|hay|está|están)
    (el|la|los|las|mi|tu) * (se|está|están|ya|no)|(voy|vamos|tengo que|quiero) !$|en (honor|nombre|tu cara)|de (una|golpe|regalo|parte|*ada)`,
  denies: '(no|sin|ni) [quiero|necesito|me des|hace falta|me] [un|una|la|el|ninguna|más]',
  gameWords: `<plainFaces>|${anyWord(`
    dado dados apuesta apuestas apostar farol faroles mentiroso cubilete cubiletes cacho cachos subir
    palifico dudo calzo rivales zorro cuervo lechuza tejón liebre tigresa urraca nutria tantos`)}`,
  smallWords: anyWord(`${COMMON_VERBS} ${PREPOSITIONS} ${DETERMINERS} ${PRONOUNS}
    yo ti mí él ella eso esto que no ni si o nada nadie todo todos algo mucho muchos poco más menos muy
    tan demasiado demasiados aquí ahí ya ahora vez siempre nunca porque así bien mal creo sé ver veo
    verdad cierto seguro claro suerte cara voz mesa mano juego partida ronda turno alto alta gano
    ganar perder huele suena parece nota raro conozco pillé engañas`),
};
