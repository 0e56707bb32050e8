import type { Grounds } from '../../../bots/reasons';
import type { Evidence } from '../../../player/habits';
import type { CoachTalk, Standing } from '../../saying/phrasebook/coach';
import { chanceWords, diceWords, howManyFeminine, list, numberWord } from './words';

const SPANS = { recent: 'últimamente', earlier: 'en partidas anteriores' };

function spanWords(games: Evidence['games']): string {
  if (typeof games === 'string') return SPANS[games];
  return games === 1 ? 'en tu última partida' : `en tus últimas ${howManyFeminine(games)} partidas`;
}

function facts({ habit, times, of, games }: Evidence, fewer = false): string {
  const share = `${fewer && times > 0 ? 'solo ' : ''}en ${times === of ? '' : `${howManyFeminine(times)} de `}las ${howManyFeminine(of)}`;
  return `${spanWords(games)}, ${share} ${
    {
      neverBluffs: 'apuestas que hiciste, elegiste tu mejor cara o lo más seguro',
      alwaysBluffs: 'apuestas que hiciste, elegiste tu peor cara',
      overbids: 'apuestas que hiciste, arriesgaste mucho sin necesidad',
      callsTooSoon: 'veces que dudaste, la apuesta era bastante probable',
      callsTooLate: 'apuestas improbables que te llegaron, seguiste subiendo',
    }[habit]
  }`;
}

const HABITS = {
  neverBluffs: {
    has: 'casi nunca mientes',
    cure: 'Así le enseñas tus dados a la mesa: una de cada cuatro veces, prueba una cara que no tengas.',
    mended: 'Ya sabes tirarte un farol',
  },
  alwaysBluffs: {
    has: 'mientes demasiado',
    cure: 'Esos faroles se caen en cuanto alguien duda, así que prueba a apostar a lo que tienes.',
    mended: 'Ya no mientes tanto',
  },
  overbids: {
    has: 'apuestas demasiado alto',
    cure: 'Prueba la subida más pequeña que respalden tus dados.',
    mended: 'Ya no apuestas de más',
  },
  callsTooSoon: {
    has: 'dudas demasiado pronto',
    cure: 'Si una apuesta puede ser cierta, prueba a subirla.',
    mended: 'Ya no dudas antes de tiempo',
  },
  callsTooLate: {
    has: 'dudas demasiado tarde',
    cure: 'Si una apuesta parece difícil, prueba a dudar.',
    mended: 'Ya dudas a tiempo',
  },
};

function because(why: Grounds, { bidder, bid }: Standing): string {
  const odds = 'chance' in why ? chanceWords(why.chance) : '';
  const standing = `según tus dados, la probabilidad de ${bid} es ${odds}`;
  switch (why.grounds) {
    case 'exact':
      return `la probabilidad de que sea exacta es ${odds}`;
    case 'unlikely':
      return standing;
    case 'noRaise':
      return 'no hay apuesta más alta';
    case 'cornered':
      return `${standing}, pero la de tu mejor subida es ${chanceWords(why.raise)}`;
    case 'oftenBluffed':
      return `${standing}, pero una así suele ser un farol`;
    case 'backed':
      return `${standing}, pero casi todos apuestan a lo que tienen. Si ${bidder} lleva ${numberWord(why.holds)}, es ${chanceWords(why.then)}`;
    case 'passedOn':
      return `${standing}, pero subir no cuesta nada si nadie duda`;
    case 'bluff':
      return 'es un farol, para despistar';
    case 'stretch':
      return `es arriesgado, pero llevas ${numberWord(why.held)}, y la probabilidad de ${bid} es ${chanceWords(why.standing)}`;
    case 'sound':
      return `llevas ${numberWord(why.held)}, y la probabilidad es ${odds}`;
  }
}

export const coach: CoachTalk = {
  hint: (move, _isCall, grounds, standing) => `Yo diría ${move}: ${because(grounds, standing)}.`,
  noGameYet: 'Termina una partida y te diré qué tal jugaste.',
  nothingNew: 'No tengo nada nuevo hasta que juegues un poco más.',
  howToHearMore: 'Para oír más, di: ¿qué más?',
  habit(evidence, again) {
    const { has, cure } = HABITS[evidence.habit];
    return `${again ? 'Insisto, ' : ''}${has}: ${facts(evidence)}. ${cure}`;
  },
  mended: (evidence) => `${HABITS[evidence.habit].mended}: ${facts(evidence, true)}. Bien hecho.`,
  allHints: 'La última partida la jugaste con mis pistas, así que no hay nada tuyo que juzgar.',
  noMistake: 'Ninguna jugada tuya en la última partida fue un error de verdad.',
  noMistakeYet: 'Hasta ahora, ninguna jugada tuya en esta partida fue un error de verdad.',
  maxims: {
    expect:
      'Por regla general, uno de cada seis dados ocultos tiene la cara que buscas, y con comodines, uno de cada tres.',
    listen: 'Fíjate en quién vuelve a la misma cara. Casi siempre la tiene.',
    pressure: 'Con buenos dados, sube de golpe, y la decisión difícil le tocará a otro.',
    follow: 'Si no tienes nada, sube una cara que hayan apostado otros, y aprovecha sus dados.',
    tells: 'Una muletilla antes de apostar puede delatar un farol, así que escucha bien.',
    fewDice: 'Cuantos menos dados tengas, más te dicen las apuestas de los demás.',
  },
  outcomes: {
    won: 'La última partida la ganaste.',
    unfinished: 'La última partida la abandonaste.',
    playing: 'Aún no perdiste: la partida sigue.',
  },
  diceLost: ({ calling, bidding, hinted }) =>
    `Perdiste ${list([
      ...(calling > 0 ? [`${diceWords(calling)} al dudar`] : []),
      ...(bidding > 0 ? [`${diceWords(bidding)} al apostar`] : []),
      ...(hinted > 0 ? [`${diceWords(hinted)} por mis pistas`] : []),
    ])}.`,
  verdicts: {
    hinted: (story) => `Seguiste mi pista: ${story}.`,
    onTell: (story) => `Tu rival se había delatado, así que hiciste bien: ${story}.`,
    sound: (story) => `Fue una buena jugada: ${story}.`,
    close: (story) => `No fue un error de verdad: ${story}.`,
    mistake: (story) => `Fue un error: ${story}.`,
  },
  noBestMove: 'Ninguna jugada tuya destacó.',
  unlucky: 'Simplemente no salió bien.',
  noMoveYet: 'Aún no hiciste ninguna jugada en esta partida.',
  onlyPractice: 'Solo estamos practicando, así que nada es un error.',
  afterTheDeal: 'Juzgaré tus jugadas cuando termine este reto.',
};
