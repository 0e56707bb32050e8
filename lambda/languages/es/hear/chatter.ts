import { anyWord, type Chatter } from '../../hearing/old/grammar';

const INTERJECTIONS = anyWord(`
  bueno vale okey venga va dale órale ándale sale listo bien claro sip nop ya vamos anda hala ea
  oye oiga mira miren ay uy uf oh epa opa ojo jaja ajá bah buah guau uff caramba caray híjole chale pucha
  chuta joder jolín ostras hostia coño mierda carajo diablos rayos chin hola perdón perdona disculpa gracias
  perfecto genial fácil toma zas pum hecho nada obvio seguro fijo espera tranqui tranquilo rápido total
  basta apúrate hágale híjoles újule ojito ea ta so pe ps ahá ajúa olé ole vamo hale
  chévere bacán bárbaro joya padre chido guay puf fua cachai viste interesante`);

const VOCATIVES = anyWord(`
  alexa amigo amiga amigos amigas amiguito tío tía chaval chavales macho hombre mujer colega chicos chicas
  muchachos gente señor señora señores güey wey compa compadre carnal mano hermano cuate che boludo pibe
  loco flaco viejo weón huevón parce pana causa cabrón majo guapo guapa querido querida cariño amor
  chanta caserito chico versero compadrito comadre socio primo brother bro chamo vato tronco nene nena niño niña hijo hija
  pajarito maje mae chero campeón jefe maestro mijo mija pajarraco pájaro bicho listillo papá`);

const REMARKS = `
  no !!<afterNo>|si !!<afterYes>|a ver [a ver]|vamos a ver|veamos|vaya !(partida|juego)|que no (te|se te) (entiendo|entiende|sigo|oigo)|para [no] (quedarme (corto|corta)|pasarme|complicarme)|(déjame|deja) (ver|pensar) !$|de acuerdo|está bien|muy bien|ya está|ya fue|ya va|ni modo|qué más da|da igual|pues nada|en fin|sale y vale
  madre mía|dios mío|por dios|qué (diablos|demonios|narices|remedio|nervios|difícil|fuerte|morro|cara|va)|lo siento [mucho]|con (permiso|perdón|todo|confianza|toda seguridad|ganas|dos narices|cariño|todo respeto)|un (momento|segundo) !$
  (ahí|allá|aquí) (va|voy|vamos|te va|tienes|queda [eso]|lo dejo)|vamos allá|a por (ello|todas)|[ya] me toca [a mí]|[es] mi turno|voy yo|te toca [a ti]|(tu|su) turno|le toca <toThem>|(vas|sigues) tú|ahora tú
  [yo] (creo|supongo|digo yo|pienso|diría|me parece)|la verdad|en serio|de verdad|de una|sin (duda|dudarlo|dudar|miedo|pensarlo|más|problema)|por supuesto|desde luego|claro que (sip|si|no)|que (sip|si)|cómo no|por qué no|te lo (juro|aseguro|digo yo|prometo)|palabra
  y (punto|listo|ya|ya está|se acabó|a correr|a ver|no se hable más|me quedo corto|me quedo corta|basta)|(eso|así) es [todo]|he dicho $|ni (más ni menos|uno menos|uno más)|nada (más|menos)|no más $|es mi (apuesta|última palabra)
  (esta|por esta) vez|esta ronda|por ahora|de momento|la neta|si me [lo] (permiten|permites|permitís)|buenas [tardes|noches]|buenos días|vamos (suave|tranquilo|fuerte)|va que va|me hace el favor|si me hace el favor|para ir (calentando|empezando|abriendo boca)|para (partir|empezar|abrir|variar|arrancar|comenzar|mí|ti|no arriesgar|ir tranquilo|ir tranquila|calentar)|de (entrada|salida|momento)|por mi parte|en ese caso|por si acaso|por probar
  (en|sobre) la mesa|en total|entre todos|(por lo|al) menos|[como] mínimo|o más|(contando|con) [los] (ases|comodines) $ !&(^ (con|contando))
  [y] [a ver] qué (pasa|tal|sale|dices|dicen|haces|hacen|onda|te parece|les parece|me dices) [ahora|con eso] $|a ver (si (te atreves|cuela|puedes|me crees|es verdad|es cierto|lo superas|hay suerte)|quién (me gana|se atreve|[me] [lo] (supera|duda|cree)))|si te atreves
  (supera|supérame|mejora|toma|chúpate|cómete) (eso|esa|ya)|supéralo|atrévete|cómo (te quedas|la ves|lo ves)|que sea lo que dios quiera|crucemos los dedos|a la suerte|todo o nada|el que no arriesga no gana|quien no arriesga no gana
  me la juego|me arriesgo|me lanzo|[me] voy a (arriesgar|lanzar|jugármela|subir)|vamos a (arriesgar|subir|subirle|animar esto)|[lo|la|le] subo [la apuesta|un poco|un poquito]|voy (fuerte|con todo|a lo seguro|sobre seguro|suave|en serio)|a lo seguro|algo (suave|tranquilo|sencillo|fácil)
  estoy (seguro|segura|de suerte)|me siento con suerte|tengo (suerte|un presentimiento|una corazonada|buena mano)|no (tengo miedo|me asustas|me engañas|me la (cuelas|das|pegas)|me queda (otra|de otra|más remedio)|hay (de otra|manera|forma|problema)|sé|puedo subir [más]|subo [más]|pasa nada)
  te (pillé|caché|he pillado|atrapé|agarré|tengo|conozco)|se te (nota|ve) [en la cara|el plumero]|hasta aquí [llegamos|llegaste]|se acabó|[eso] es (mucho|demasiado)|ni de lejos|esta vez no|ya basta|a mí no me engañas|qué casualidad
  (ya|aquí) estoy|ya volví|dónde estábamos !$|tengo las manos (mojadas|ocupadas|sucias|llenas de *)|al (tiro|toque)|a lo loco|ni papa|de (golpe|plano|frente|cajón)|con (fe|seguridad|decisión|fuerza)|(el doble más uno|la mitad) !$|[que] te he calado|te (calé|tengo calado)|ya estuvo|mi (gente|pana|hermano|rey|reina|niño|niña|amor|amigo|amiga|querido|querida|estimado|vida)|damas y caballeros|señoras y señores|(maldito|pinche|querido|viejo) <character>`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  <aBid> (dices|dijiste) !<aBid>|[como|ya que] [<they>] (dijo|dice|dices|dijiste|ha dicho|has dicho|aposto|apostaste|cantaba) <aBid>|<character> (apuesta|canta|va con|tiene|lleva) <aBid>
  uno dos tres [cuatro] [cinco] [seis]|[todo|cualquier cosa] menos <aBid> !&((al|lo|de) menos)|(veo|acepto) (tus|esos|los|sus) <aBid>|con que <aBid>|conque <aBid>
  [como|porque|que] [yo] (tengo|llevo|me salieron) (<aBid>|(varios|muchos|algunos|puros) <faces>|#held !<face>) [y <aBid>] [en la mano|aquí]|[porque|que] [yo] no (tengo|llevo) (ninguno|ni uno|<faces>|(ningún|ninguna|ni un) <oneFace>)
  <aBid> (y|más) (<aBid>|#number)|ni (dudo|subo|calzo)|[yo] no !<afterNo> [te|le] [lo] (dudo|calzo|voy a (dudar|calzar)|quiero (dudar|calzar)) [todavía|aún]|[yo] [sip] (te|le|me lo|te lo) creo|te la (compro|dejo pasar)
  [y] no !<afterNo> (miento|es (mentira|farol|un farol|broma)|estoy (mintiendo|faroleando)|voy de farol)|sin (mentir|farol)|[y] [yo] nunca miento|a (tus|esos|sus) <aBid>|(dúdame|dúdalo|duda|dúdenme|dúdenlo) si (quieres|te atreves|puedes|quieren)|dúdame|dúdalo|[a ver|atrévete a] (dudar|dudarlo|dudarme) si *
  [<they>] no !<afterNo> (miente|mientes|está mintiendo|estás mintiendo)|no creo que (mienta|mientas)|(dices|dice) la verdad`;

export const CHATTER: Chatter = {
  pivot:
    'pero|así que|por (eso|lo tanto)|aun así|de todas (formas|maneras)|de todos modos|sin embargo|<fix>',
  filler: `
    ${VOCATIVES}|<character>|y|pues|entonces|ahora|ahorita|yo|mejor|igual|este|por favor|porfa|nomás|solo|otra vez|de nuevo|hoy|aquí|también
    realmente|claramente|obviamente|sinceramente|definitivamente|totalmente|simplemente|seguramente|francamente|evidentemente`,
  aside: `${INTERJECTIONS}\n${REMARKS}\n${MENTIONS}`,
};
