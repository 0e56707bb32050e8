import type { Grounds } from '../../../bots/reasons';
import type { Evidence } from '../../../player/habits';
import type { CoachTalk, Standing } from '../../saying/phrasebook/coach';
import { capital, chanceWords, diceWords, hitsWords, list, numberWord, timesWords } from './words';

const SPANS = { recent: 'In letzter Zeit', earlier: 'In früheren Spielen' };

function spanWords(games: Evidence['games']): string {
  if (typeof games === 'string') return SPANS[games];
  return games === 1 ? 'Im letzten Spiel' : `In den letzten ${numberWord(games)} Spielen`;
}

function facts({ habit, times, of, games }: Evidence, fewer = false): string {
  const some = `${fewer ? 'nur noch ' : ''}${timesWords(times)}`;
  const often = times === of ? 'jedes Mal' : times === 0 ? 'nie' : some;
  const among = `bei ${numberWord(of)}`;
  return `${spanWords(games)} hast du ${
    {
      neverBluffs: `${among} eigenen Geboten ${often} deine beste Augenzahl oder die sicherste Erhöhung gewählt`,
      alwaysBluffs: `${among} eigenen Geboten ${often} deine schwächste Augenzahl genannt`,
      overbids: `${among} eigenen Geboten ${often} ohne Not viel gewagt`,
      callsTooSoon: `${among} Lüge-Rufen ${often} ein Gebot mit guten Aussichten angezweifelt`,
      callsTooLate: `${among} gewagten Geboten ${often} noch erhöht`,
    }[habit]
  }`;
}

const HABITS = {
  neverBluffs: {
    has: ['flunkerst', 'fast nie'],
    cure: 'Das macht dich durchschaubar, also nenne bei jedem vierten Gebot eine Augenzahl, die du nicht hast.',
    mended: 'Du hast das Flunkern gelernt',
  },
  alwaysBluffs: {
    has: ['flunkerst', 'zu oft'],
    cure: 'Das fliegt beim Aufdecken auf, also biete öfter, was du wirklich hast.',
    mended: 'Du flunkerst nicht mehr so oft',
  },
  overbids: {
    has: ['bietest', 'zu hoch'],
    cure: 'Nimm die kleinste Erhöhung, die zu deinen Würfeln passt.',
    mended: 'Du bietest nicht mehr zu hoch',
  },
  callsTooSoon: {
    has: ['rufst', 'zu früh Lüge'],
    cure: 'Kann ein Gebot gut stimmen, erhöhe lieber.',
    mended: 'Du rufst nicht mehr zu früh Lüge',
  },
  callsTooLate: {
    has: ['rufst', 'zu spät Lüge'],
    cure: 'Wirkt ein Gebot unwahrscheinlich, zweifle es an.',
    mended: 'Du zweifelst jetzt rechtzeitig',
  },
};

function because(why: Grounds, { bidder, bid }: Standing): string {
  const odds = 'chance' in why ? chanceWords(why.chance) : '';
  switch (why.grounds) {
    case 'exact':
      return `Genau diese Anzahl stimmt ${odds}`;
    case 'unlikely':
      return `Nach deinen Würfeln stimmt das Gebot ${why.chance > 0.01 ? 'nur ' : ''}${odds}`;
    case 'noRaise':
      return 'Höher geht es nicht';
    case 'cornered':
      return `Das Gebot stimmt zwar ${odds}, deine sicherste Erhöhung aber ${chanceWords(why.raise)}`;
    case 'oftenBluffed':
      return `Nach deinen Würfeln stimmt das Gebot ${odds}, aber so eins ist oft geflunkert`;
    case 'backed':
      return `Nach deinen Würfeln allein stimmt das Gebot ${bid} ${odds}, aber die meisten bieten, was sie haben. Hat ${bidder} ${hitsWords(why.holds)}, stimmt es ${chanceWords(why.then)}`;
    case 'passedOn':
      return `Nach deinen Würfeln stimmt das Gebot ${bid} ${odds}, aber Erhöhen kostet nichts, solange niemand zweifelt`;
    case 'bluff':
      return 'Das ist geflunkert, damit dich keiner durchschaut';
    case 'stretch':
      return `Das ist gewagt, aber du hast ${hitsWords(why.held)}, und das Gebot ${bid} stimmt ${chanceWords(why.standing)}`;
    case 'sound':
      return `Du hast ${hitsWords(why.held)}, und es stimmt ${odds}`;
  }
}

export const coach: CoachTalk = {
  hint: (move, isCall, grounds, standing) =>
    `Ich würde ${move} ${isCall ? 'rufen' : 'bieten'}: ${because(grounds, standing)}.`,
  noGameYet: 'Spiel erst eine Partie zu Ende, dann sage ich dir, wie es gelaufen ist.',
  nothingNew: 'Etwas Neues habe ich erst, wenn du weitergespielt hast.',
  howToHearMore: 'Für mehr sag: was noch?',
  habit(evidence, again) {
    const { has, cure } = HABITS[evidence.habit];
    return `Du ${has.join(again ? ' immer noch ' : ' ')}: ${facts(evidence)}. ${cure}`;
  },
  mended: (evidence) => `${HABITS[evidence.habit].mended}: ${facts(evidence, true)}. Gut gemacht.`,
  allHints: 'Das letzte Spiel hast du nach meinen Tipps gespielt, da gibt es nichts zu beurteilen.',
  noMistake: 'Keiner deiner eigenen Züge im letzten Spiel war ein echter Fehler.',
  noMistakeYet: 'Bisher war in diesem Spiel keiner deiner eigenen Züge ein echter Fehler.',
  maxims: {
    expect:
      'Als Faustregel zeigt jeder sechste verdeckte Würfel eine bestimmte Augenzahl, mit Jokern jeder dritte.',
    listen:
      'Achte darauf, wer immer wieder dieselbe Augenzahl bietet. Meist steckt etwas dahinter.',
    pressure: 'Mit starken Würfeln biete gleich höher, dann hat jemand anders die schwere Wahl.',
    follow: 'Hast du nichts, bleib bei einer Augenzahl der anderen, und leih dir so ihre Würfel.',
    tells: 'Eine Lieblingsfloskel vor dem Gebot kann das Flunkern verraten, also hör gut hin.',
    fewDice: 'Je weniger Würfel du hast, desto mehr verraten dir die Gebote der anderen.',
  },
  outcomes: {
    won: 'Das letzte Spiel hast du gewonnen.',
    unfinished: 'Das letzte Spiel hast du aufgegeben.',
    playing: 'Noch hast du nicht verloren, das Spiel läuft.',
  },
  diceLost: ({ calling, bidding, hinted }) =>
    `Du hast ${list([
      ...(calling > 0 ? [`${diceWords(calling)} beim Zweifeln`] : []),
      ...(bidding > 0 ? [`${diceWords(bidding)} beim Bieten`] : []),
      ...(hinted > 0 ? [`${diceWords(hinted)} durch meine Tipps`] : []),
    ])} verloren.`,
  verdicts: {
    hinted: (story) => `Das war mein eigener Tipp: ${capital(story)}.`,
    onTell: (story) => `Nach dieser Marotte war der Zweifel berechtigt: ${capital(story)}.`,
    sound: (story) => `Das war ein guter Zug: ${capital(story)}.`,
    close: (story) => `Das war kein echter Fehler: ${capital(story)}.`,
    mistake: (story) => `Das war ein Fehler: ${capital(story)}.`,
  },
  noBestMove: 'Keiner deiner eigenen Züge stach heraus.',
  unlucky: 'Es hat nur nicht geklappt.',
  noMoveYet: 'In diesem Spiel hast du noch keinen Zug gemacht.',
  onlyPractice: 'Wir üben nur, da ist nichts ein Fehler.',
  afterTheDeal: 'Deine Züge beurteile ich, wenn dieses Spiel vorbei ist.',
};
