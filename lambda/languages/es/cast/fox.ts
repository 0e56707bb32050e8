import type { Role } from '../../../dialogue/banter/script';

/**
 * A soap-opera charmer, tired of being taken for the masked one. Whatever he loses was sour grapes.
 */
export const FOX: Role = {
  about: 'Zorro es un pícaro galante que miente por gusto y lo niega todo.',
  tell: 'Palabra de honor,',
  lines: [
    {
      on: 'greet',
      says: [
        'Pasa, corazón. Si alguien pregunta, llevo aquí toda la tarde.',
        'Lo que cuenten las gallinas es puro despecho.',
        'Hoy vengo sin antifaz. Así no me reconoce nadie.',
        'Qué alegría verte. Y mira que casi lo digo en serio.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Zorro, para servirte. No, el de la espada es mi primo.',
        'Me llamo Zorro. Disfrútalo: es la última verdad que me oirás.',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: ['Días sin verte, corazón. No pregunto. Entre fugitivos no se pregunta.'],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['¡Semanas sin verte! Ya estaba juntando para la fianza.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Victoria tras victoria, y sin dejar huellas. Asociémonos.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Pierdes y pierdes para que nos confiemos. Qué maestría.'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['Sobre mi última victoria: nunca se pudo probar nada.'],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['La otra vez le ganaste a mi gemelo malvado. Yo soy el peor.'],
    },
    {
      on: 'bid',
      says: [
        'Presuntamente,',
        'Aquí entre nos,',
        'Sin pestañear,',
        'Mi versión es:',
        'Con cara de santo,',
        'Por pura travesura,',
        'Sin confesar nada,',
        'Bajo nombre falso,',
        'Con guante blanco,',
        'Como quien no quiere,',
      ],
    },
    { on: 'bid', when: ['you'], says: ['Para ti, corazón,'] },
    {
      on: 'call',
      says: [
        'Conozco ese truco. Es mío.',
        'Precioso, pero falso.',
        'Huelo a colega.',
        'Esa coartada tiene goteras.',
        'A otro zorro con ese cuento.',
        'Me duele delatar a nadie.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Qué bonito mientes, corazón.'] },
    { on: 'call', when: ['theirLastDie'], says: ['Ese último dado, tan solito.'] },
    { on: 'call', when: ['duel'], says: ['Al fin solos, y sin testigos.'] },
    {
      on: 'caught',
      says: [
        'Ese dado no lo quería. Estaba verde.',
        'Yo jamás vi esa apuesta.',
        'Fue mi gemelo malvado.',
        'Me tendieron la trampa, y con buen gusto.',
        'Vaya. Se me torció el antifaz.',
        'Igualito que en el gallinero.',
        'Esa apuesta se la guardaba a un amigo.',
        'Exageré un poquito. Viene de familia.',
        'Había muy mala luz.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Casi digo la verdad. Qué susto.'] },
    { on: 'caught', when: ['farOff'], says: ['Yo a medias no miento nunca.'] },
    { on: 'caught', when: ['bluff'], says: ['Jamás dejo que mis dados me influyan.'] },
    { on: 'caught', when: ['lastDie'], says: ['Mi último dado. ¿Dónde quedaba la ventana?'] },
    {
      on: 'misjudged',
      says: [
        '¡La verdad! Qué golpe tan bajo.',
        'Cree el ladrón que todos son de su condición.',
        'Siempre olvido que existe gente honrada.',
        '¡Me robaron! Conque así se siente.',
        'Retiro la acusación, y me retiro yo.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Exacta. Ni mi abogado hila tan fino.'] },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ['Contra tu honradez no tengo defensa, corazón.'],
    },
    { on: 'misjudged', when: ['crow'], says: ['Con esto queda pagado lo del queso.'] },
    {
      on: 'caughtThem',
      says: [
        'Ladrón que roba a ladrón, ya sabes.',
        'Yo, del lado de la ley. Qué bochorno.',
        'Reconocí la mentira. La estrené yo.',
        'Bonita estafa. Le faltó el antifaz.',
        'Y sin forzar ninguna cerradura.',
      ],
    },
    { on: 'caughtThem', when: ['bluff'], says: ['Sin nada en el cubilete. Me emociono.'] },
    { on: 'caughtThem', when: ['you'], says: ['Tienes madera, corazón. Practica con gallinas.'] },
    {
      on: 'upheld',
      says: [
        'Era verdad. Que no se entere mi madre.',
        '¡Inocente! No sé ni qué cara poner.',
        'Dije la verdad. No volverá a pasar.',
        'Absuelto, y sin sobornar al jurado.',
        'A veces soy sincero, por despistar.',
      ],
    },
    { on: 'upheld', when: ['bluff'], says: ['Yo no llevaba nada. El crimen perfecto.'] },
    { on: 'upheld', when: ['you'], says: ['Sospechaste de mí. Qué detalle, corazón.'] },
    {
      on: 'watched',
      says: [
        'Desaparece otro dado, y por fin tengo testigos.',
        'Que conste que yo estaba lejos.',
        'Qué escándalo. Ojalá fuera obra mía.',
      ],
    },
    { on: 'watched', when: ['crow'], says: ['Pobre Cuervo. Siempre lo pierde por abrir el pico.'] },
    { on: 'watched', when: ['owl'], says: ['Lechuza, inventa. Se tarda menos que estudiando.'] },
    { on: 'watched', when: ['you'], says: ['Mala suerte, corazón. Tú niégalo todo.'] },
    {
      on: 'out',
      says: [
        'Yo nunca estuve aquí.',
        'No quería ganar. La victoria estaba verde.',
        'No me acompañen. Tengo túnel.',
        'Volveré, disfrazado de obispo.',
      ],
    },
    {
      on: 'won',
      says: [
        'Gané limpiamente. Por favor, que no se sepa.',
        'Fue un placer, corazón. Tu reloj está en la maceta.',
        'Dedico este triunfo a las gallinas, que retiraron la denuncia.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ['Venganza, corazón. Llevo ensayando esta ceja desde que me ganaste.'],
    },
    {
      on: 'beaten',
      says: [
        'Me desplumaste. Ahora entiendo a las gallinas.',
        'Te dejé ganar. Toma, la última mentira, para el camino.',
        'Me lo quitaste todo, y mirándome a los ojos. Qué orgullo.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['¡Tu primera victoria! Por la mía todavía me buscan.'],
    },
  ],
};
