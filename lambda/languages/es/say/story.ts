import type { Chapter } from '../../story';

/**
 * Zorro has made off with the player's chair, as the saying warns anyone who leaves a seat. The
 * others are turning it into a throne, so each clue is a part of it. The titles suit any gender.
 */
export const STORY: readonly Chapter[] = [
  {
    place: 'el Huerto',
    scene:
      'Llegas a jugar y tu silla no está. En su lugar hay una nota: Quien se fue a Sevilla perdió su silla. Besos, Zorro.',
    welcome: '¡Yo no vi nada! Perdón. Gáname y te cuento todo lo que no vi.',
    beaten: '¡Zorro se llevó tu silla al río! Y no me preguntes por qué estoy cosiendo un cojín.',
    onward: 'No pensabas preguntarlo. Entre las lechugas, cuatro surcos bajan hasta el agua.',
    consoles: '¡Ay, perdón! Yo venía a perder, como siempre.',
    tip: 'Casi siempre apuesto a lo que tengo. Perdón. Si tú también llevas esa cara, sube. Si necesito muchos y no llevas ninguno, duda.',
  },
  {
    place: 'la Ribera',
    scene:
      'El rastro de tu silla termina en el río, donde Nutria flota sin rumbo y sin remordimientos.',
    welcome: 'Hola, qué tal. Mi piedra, Piedad, lo vio todo. Pero solo habla con quien gana.',
    beaten: 'Según Piedad, Zorro llevó tu silla a casa de Tejón. A ver, no te muevas.',
    onward: 'Nutria te mide de la rodilla al suelo, anota algo y se deja llevar por la corriente.',
    consoles: 'Agua pasada. Vuelve mañana. O ahorita, que viene a ser lo mismo.',
    tip: 'Cuenta los que llevas y suma uno por cada seis dados que no ves. Lo que pasa mucho de ahí, se hunde solito.',
  },
  {
    place: 'la Chimenea',
    scene:
      'En casa de Tejón arde un buen fuego. Compruebas que no sea tu silla. Hay virutas por toda la alfombra.',
    welcome: 'Aquí no entró ninguna silla. Y menos una de pino, coja de atrás.',
    beaten: 'Busca en el mercado, colega. Y ya no cojea. Lo que sea. Yo no la vi.',
    onward: 'De un clavo de la puerta cuelga un antifaz, todavía tibio. Zorro no anda lejos.',
    consoles: 'Se vino abajo. Pasa. Se lija y se vuelve a empezar.',
    tip: 'Antes de subir, mira si tu apuesta aguanta. Si cojea más que la anterior, y esa ya cojea, duda. Primero se mide, colega.',
    title: 'Detective de Chimenea',
  },
  {
    place: 'el Mercado',
    scene:
      'En el mercado, ni rastro de tu silla. A Urraca le robaron todos los botones brillantes, y está encantada.',
    welcome: '¡Cariño! No sé nada de nada, y me muero por contarlo. Juega, rápido, que se me sale.',
    beaten:
      '¡Zorro se llevó los botones! ¡Con lo que tardé en elegírselos! Digo: socorro, al ladrón. Pregúntale a Cuervo.',
    onward: 'En lo alto de la plaza suena una campana. Alguien le hace la segunda voz, muy mal.',
    consoles: 'Tú no sufras, cariño. Yo voy contando que fue por poquito.',
    tip: 'Con comodines, cariño, más o menos un tercio de los dados ocultos sirve para cualquier otra cara. Suma los tuyos, y no olvides tus unos.',
  },
  {
    place: 'el Campanario',
    scene:
      'Subes a la torre para buscar tu silla desde arriba. Allí está Cuervo, con las patas manchadas de pintura dorada.',
    welcome: '¿Qué pintura? ¡Es mi vestuario! ¡Y ahora, para distraerte, mi gran número!',
    beaten:
      '¡Bravo, figura! Toma, a Zorro se le cayó esta nota. Ensayé mucho lo de que se le cayó.',
    onward: 'Pone: Ríndete, aún estás a tiempo. Con todas sus tildes. Zorro tiene cómplices.',
    consoles: '¡Se te escapó un gallo, figura! ¡Desde el principio, maestro!',
    tip: '¡Yo siempre me paso de agudo! Cuenta los tuyos y tus unos, suma un tercio de los dados ocultos, ¡y duda cuando cante muy por encima!',
  },
  {
    place: 'la Biblioteca',
    scene:
      'Dejas ante Lechuza la nota del ladrón de tu silla. Sin poder evitarlo, le pone un diez.',
    welcome: 'Jamás vi este documento de prosa impecable. Cambiemos de tema, y de reglas.',
    beaten:
      'Está bien, la escribí yo. Toma la barca. Por cierto, ¿tu nombre lleva tilde? Simple curiosidad.',
    onward:
      'Así que Zorro tiene una banda. Bajo el ala de Lechuza asoma un libro: Caligrafía para carpinteros.',
    consoles: 'Insuficiente, pero con buena letra. Se admite repetir el examen.',
    tip: 'Si la apuesta sube mucho y llevas ases, pásate a ellos. Basta con la mitad, redondeando hacia arriba. Esto entra en el examen.',
    title: 'Eminencia del Embuste',
  },
  {
    place: 'la Barca',
    scene:
      'La barca zarpa en busca de tu silla. Al rato, pasan junto a un pato. Más tarde, junto al mismo pato.',
    welcome: 'No te estoy entreteniendo. Me pidieron que eso quedara muy claro.',
    beaten: 'Bueno, vamos al puerto. El barniz ya estará seco. Olvida lo del barniz.',
    onward: 'Nutria deja de remar en círculos. La otra orilla estaba a un paso.',
    consoles: 'Pues otra vueltita. Saluda al pato.',
    tip: 'Salir de los ases pide el doble más uno, y ahí no se hace pie. Solo uno de cada seis dados ocultos es un as, así que piensa en dudar.',
  },
  {
    place: 'el Puerto',
    scene:
      '¡Allí, en el muelle! Algo del tamaño de tu silla, bajo una sábana. Tigresa se acuesta en medio del paso.',
    welcome: 'Puerto cerrado: Su Majestad está echada encima. Gana, y quizá mueva la cola.',
    beaten:
      'Mira, pues. Tu silla se fue a la posada. El terciopelo de palacio también, por casualidad.',
    onward: 'Quitas la sábana. Era un señuelo: una caja de cartón. Tigresa se mete dentro.',
    consoles: 'Su Majestad sigue echada. Puedes pedir otra audiencia.',
    tip: 'En el palifico, los ases son plebeyos. Cuenta solo con un sexto de los dados ocultos, y da el zarpazo mucho antes.',
  },
  {
    place: 'la Posada',
    scene:
      'Entras en la posada y todos callan. Sobre la mesa hay una pata de madera, coja. La conoces. Es de tu silla.',
    welcome: 'Esto pinta mal, colega. En boca cerrada no entran moscas. Tira.',
    beaten: 'Sí. Estamos todos en el ajo. No puedo decir más. Se lo prometí a Remedios.',
    onward: 'Todos tus amigos, mintiendo desde el principio. Recoges la pata y sales a la lluvia.',
    consoles: 'Mala suerte, colega. Siéntate. Ah. Claro. Perdona.',
    tip: 'Calzar falla más de lo que acierta, colega. Déjalo para cuando te falte algún dado, y subir y dudar pinten peor.',
    title: 'Terror de los Mentirosos',
  },
  {
    place: 'el Paso del Trueno',
    scene:
      'Truena en la montaña. Sin silla, sin amigos y con los pies mojados. Entonces aterriza Urraca, a punto de reventar.',
    welcome: '¡No puedo más, cariño! ¡Mira qué carita traes! ¡Gáname y te lo cuento todo!',
    beaten: 'Pues resulta que. ¡No! No te cuento el final. Es bonito, cariño. Ve al palacio.',
    onward: 'Urraca acaba de guardar un secreto. Del susto, deja de llover.',
    consoles: '¡Ay, no pierdas, cariño, que exploto!',
    tip: 'Yo invento mucho, cariño, así que no te apoyes en mis apuestas. Confía en tus dados y tus ases, más un tercio de los ocultos.',
  },
  {
    place: 'el Palacio',
    scene:
      'La banda te espera en palacio, sospechosamente elegante. Del cuello de Tigresa cuelga la llave de la guarida de Zorro.',
    welcome:
      'Nadie llega a esa silla sin vencer a Su Majestad. Es ley antiquísima, de esta mañana.',
    beaten: 'Tuya es la llave. Su Majestad no llora. Es una bola de pelo.',
    onward:
      'Todos salen corriendo delante de ti, con mucho disimulo. Sigues un rastro de serpentinas hasta una puertecita roja.',
    consoles: 'Gana la corte. Puedes apelar. A Su Majestad le divierte.',
    tip: 'En mesa llena, apuesta a tu mejor cara, por un tercio de todos los dados. Y que los cortesanos se peleen por las apuestas peligrosas.',
  },
  {
    place: 'la Guarida de Zorro',
    scene:
      'La guarida está a oscuras, y a las cortinas se les escapa la risa. Zorro se apoya en algo alto y tapado.',
    welcome: '¿Silla? ¿Qué silla? Juégatela conmigo, corazón. Y te advierto que hoy voy en serio.',
    beaten:
      '¿Robada? Prestada, corazón. Nuestro mejor farol. Quien reina necesita un trono. ¡Sorpresa!',
    onward:
      'Ahí está tu silla: firme, dorada, con terciopelo, botones y tu nombre tallado. Todos aplauden. Por fin te sientas. A Sevilla, que vaya otro.',
    consoles: 'Qué cerca, corazón. Vuelve cuando quieras. No mires las cortinas.',
    tip: 'Si siempre abres con tu mejor cara, corazón, me enseñas el cubilete. De vez en cuando, abre con algo que no tengas.',
    title: 'Leyenda de la Orden del Farol',
    finale: {
      cast: {
        rabbit: '¡El cojín lo hice yo! Solo le lloré una esquina.',
        otter: 'Es de tu medida. Piedad lo comprobó.',
        badger: 'Pata nueva. Ya no cojea. Prueba.',
        magpie: '¡Mis botones, cariño! ¡Y no dije ni pío!',
        crow: '¡El dorado es mío! ¡Casi todo cayó en la silla!',
        owl: 'Tu nombre, sin una sola falta. Me emociono.',
        tiger: 'Su Majestad te la calentó. Durante días.',
        fox: 'Nos descubriste a todos, corazón. Ahora no pierdas de vista la mesa.',
      },
      lastWord:
        'A tu espalda, de puntillas, alguien se lleva la mesa. Y colorín colorado, esta gira se ha acabado.',
    },
  },
];
