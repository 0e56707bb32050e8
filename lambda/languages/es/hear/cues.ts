import { anyWord, type Cues } from '../../hearing/grammar';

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
  parece parecen significa llama llamo soy eres somos vivo vive camina caminé anoto`;

const PAST_OR_UNFINISHED = '*aba|*aban|*aron|*ieron|*aste|*iste|*ando|*iendo';

const WHEN = `
  ayer|anoche|mañana|antes|anteayer|hace (un rato|rato|poco)|el otro día|la otra (vez|ronda|partida)
  (ronda|vez|partida|mano|semana|jugada) (pasada|anterior|que viene|siguiente)|(última|próxima|siguiente) (ronda|vez|partida|mano)|la próxima`;

const HEDGES = `
  ${anyWord(`
    supongamos supón suponiendo imagina imagínate imaginemos ejemplo hipotéticamente ojalá casi
    dijo dice dijiste dices dicen dijeron decía aposto apostaste cantaba gritó preguntó pensé pensaba creía
    iba hubiera hubiese habría debí debía debería deberías siempre normalmente suelo suele nunca jamás tampoco
    cuando cuántos cuántas cuánto cuál cuáles quién quiénes dónde acaso puedo podría conviene dile diles
    probabilidad probabilidades posibilidades probable significa explica jugamos estamos después luego`)}
  ${WHEN}|<noWay>|si !<afterYes>|a veces|por poco|a punto de|estaba por|en caso de|la palabra|por qué !no|me pregunto|no sé si|estoy (pensando|entre|dudando)
  qué (es|son|era|pasa|pasaría|quiere decir|tan)|cómo (se|funciona|funcionan|es|digo|hago)|se puede|vale (decir|apostar)|es (legal|válido|posible)|crees que
  no (voy|quiero|pienso|digo|diré|diría|apuesto|puedo|sé|creo que|me atrevo|estoy|es que|vayas|digas|dije|he)|(tienes|tiene|hay) que (decir|apostar)|^ (los|las) <faces>`;

const RETRACTS = `
  (no|nop|espera|o no|mejor no|o sea|bueno no|quizá|tal vez|a lo mejor|o|o qué|verdad|cierto|todavía no|aún no|ni loco|ni loca|jamás|nunca) [no|espera] $ !&(dudo|mentira|mentiroso|mientes|no te creo|no hay)
  (espera|o no|mejor no|bueno no|o qué|no no|todavía no|aún no) $|no espera|espera no|olvídalo|(olvida|cancela|borra) eso|[lo] retiro|(es|era) [una] broma|que no $|(déjame|deja) (pensar|que piense)
  o (subo|dudo|calzo|apuesto|mejor|<aBid>)|(dijo|dijiste|ha dicho|aposto|decía|dice) [<name>] $|(es|fue|era) lo que (dijo|dijiste|aposto|ha dicho)
  (es|sería|será) (legal|válido|válida|posible|suficiente|probable|mucho|demasiado|buena|arriesgado|seguro|más)|se puede|puedo $|(alcanza|sirve|le gana|supera)|qué (es|significa|quiere decir|probabilidad)|significa
  ${WHEN}|(luego|después|más tarde) $|por ejemplo|si (él|ella|<name>|sube|dice|tuviera|pudiera|fuera)|en mi (mano|cubilete)|sería|habría|hubiera
  y (perdí|gané|me (dudaron|pillaron|cacharon))|pero no (me atrevo|sé|puedo|estoy (seguro|segura)) $`;

export const CUES: Cues = {
  hedges: HEDGES,
  retracts: RETRACTS,
  elsewhere: anyWord(`
    cartas baraja póker póquer mus truco tute brisca parchís dominó bingo lotería generala reyes rey sotas
    euros pesos dólares billetes monedas cuesta cuestan debo debes pagar
    nota notas examen exámenes boletín matemáticas mates tarea deberes multiplicado dividido tabla
    talla zapatos teléfono contraseña clave matrícula código película canción novela serie
    fútbol partido goles tenis estación andén metro calle caminando`),
  embeds: `<noWay>|no !<afterNo>|si !<afterYes>|no ${anyWord(PRONOUNS)} [lo|la]|${anyWord(`
    nunca jamás tampoco ni o que cuando quizá quién casi apenas nadie`)}`,
  governs: `
    ${anyWord(`${COMMON_VERBS} ${PREPOSITIONS} ${DETERMINERS} ${PRONOUNS} ${VERBS} más menos muy tan
      número nivel página canal mesa modo`)}
    ${PAST_OR_UNFINISHED}|*ar|*er|*ir|#number`,
  closes: `
    ${anyWord(`${DETERMINERS} ${PREPOSITIONS} qué`)} * [*]|(es|está|estoy|están|estás|son|huele|tengo) [muy|tan|bien|un poco|demasiado] *|*mente|<character>
    ${anyWord('eso esto aquí ahí allá hoy bien mal nada todo ti mí vez suerte miedo mamá papá dados apuesta farol turno')}`,
  predicates: `
    ${anyWord(`${COMMON_VERBS} o ni no más menos por suman dan hacen gana ganan supera vale valen
      significa parece parecen suena salen pasan llegan faltan quedan cada`)}
    ${PAST_OR_UNFINISHED}|#number|y (un|una|#number|medio|media)`,
  continues: anyWord(`${PREPOSITIONS} que cuando donde el la los las`),
  opens: `
    (que|y) (se|me|te|no|tengo|estoy|ya|hoy|aquí|ahí|esto|yo)|a ver|no ${anyWord(PRONOUNS)}|no (hay|tengo|tienes|pienso|voy|puede|puedes|creo)
    (se|me|te) * !$|(el|la|los|las|mi|tu) * (se|está|están|ya|no)|(esto|eso|aquí|ahí) *
    ${anyWord(`
      yo tú porque aunque mientras estoy estás tengo tienes voy vamos quiero seguro nadie pásame apaga
      baja cierra abre trae mira cuidado ven deja levanta levanten muestra enseña`)}`,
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
