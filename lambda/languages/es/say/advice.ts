import type { Advice, Help } from '../../saying/phrasebook/advice';
import { chanceWords, counted, diceWords, numberWord } from './words';

export const advice: Advice = {
  lowest: (bid) => (bid ? `Lo mínimo es ${bid}.` : 'No hay apuesta más alta.'),
  wouldTake: (faces, quantity) => `Con ${faces}, necesitas ${numberWord(quantity)}.`,
  noBidOn: (faces) => `Ahora no se puede apostar a los ${faces}.`,
  refused: {
    noDice: 'Hay que apostar al menos un dado.',
    tooMany: (dice) => `Solo hay ${diceWords(dice)}.`,
    aceOpening: 'No se puede abrir con ases.',
    faceLocked: (faces) => `Es palifico, así que hay que seguir con ${faces}.`,
    sameBid: (bid) => `La apuesta ya está en ${bid}.`,
    tooLow: (bid, leavingAces) =>
      `Con ${bid} no alcanza${leavingAces ? ': para salir de los ases hace falta el doble más uno' : ''}.`,
  },
  allowed: (bid) => `Sí, puedes apostar ${bid}.`,
  odds: (bid, chance) => `Según tus dados, la probabilidad de ${bid} es ${chanceWords(chance)}.`,
  tips: {
    speakUp: 'Para que no susurre, di: sin susurros.',
    hangOn: 'Si necesitas tiempo, di: espera.',
    takeBack: 'Si entiendo mal tu apuesta, di: deshacer.',
    hint: 'Puedes pedirme tus dados, las probabilidades o alguna pista.',
    askBidder: 'Para tantear a un rival, pregunta: qué llevas.',
    beBrief: 'Ya lo dominas. Para que hable menos, di: sé breve.',
  },
  howToOpen: 'Di cantidad y cara, por ejemplo: dos cuatros.',
  howToRaise: (example, mayCall) =>
    `Apuesta más, por ejemplo ${example}${mayCall ? ', o di dudo' : ''}.`,
  howToCall: 'Di dudo para levantar los cubiletes.',
  lesson: {
    open: 'Al apostar, afirmas que hay al menos tantos dados con esa cara.',
    raise:
      'Ahora sube: más dados de cualquier cara, o los mismos de una cara más alta. Lee las apuestas como números: tres cuatros es treinta y cuatro, y hay que superarlo.',
    call: 'Con tus dados, eso cuesta creerlo, así que toca dudar.',
    toAces: 'Para pasar a los ases, apuesta la mitad, redondeando hacia arriba.',
    fromAces: 'Para salir de los ases, apuesta el doble más uno.',
  },
  trySaying: (move) => `Prueba a decir: ${move}.`,
};

export const help: Help = {
  purpose: 'Este es un juego de engaños con dados ocultos.',
  howToAnswer: {
    count: 'Di el total de los cubiletes, o ve uno por uno, por ejemplo: Rojo tiene dos.',
    setUp:
      'Di un número; en la mesa caben de dos a seis en total. Para jugar por tu cuenta, di: volver a mi partida.',
    yesOrNo: 'Di sí o no.',
  },
  whatElse: {
    setUp: 'También puedes elegir las reglas, por ejemplo: reglas del Dudo.',
    betweenGames:
      'También puedes decir: cómo se juega, jugar la gira, reto del día, crea un club, o tenemos dados de verdad.',
    real: 'También puedes decir: a quién le toca, deshacer, contamos mal, o volver a mi partida. Si dejo de escuchar, empieza con: Alexa, dile a Dados Mentirosos.',
    own: 'También puedes decir: mis dados, pista, cómo se juega, espera, jugar la gira, reto del día, mi club, o para. Tu partida siempre queda guardada.',
    unaided:
      'También puedes decir: mis dados, cómo se juega, espera, volver a mi partida, o para. El reto del día queda guardado.',
  },
  missed: {
    once: 'No te entendí.',
    again: '¿Cómo?',
    real: 'No anoté ninguna jugada.',
  },
  waiting(seconds) {
    if (seconds === 0) return 'Espero un momento.';
    const length =
      seconds % 60 === 0 ? counted(seconds / 60, 'minuto') : counted(seconds, 'segundo');
    return `Espero ${length}. Para seguir antes, di: Alexa, ya volví.`;
  },
  noRush: 'Sin prisa, tu partida está guardada.',
};
