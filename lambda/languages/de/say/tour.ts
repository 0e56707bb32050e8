import type { TourTalk } from '../../saying/phrasebook/tour';
import { STORY } from './story';
import { counted, nameWord, numberWord } from './words';

export const tour: TourTalk = {
  tables: STORY,
  arrival: (table, place, lap) =>
    `${lap > 1 ? 'Zweite Reise, ' : ''}Tisch ${numberWord(table)}: ${place}.`,
  teaches: {
    bidding: 'Biete auf alle Würfel am Tisch, jedes Mal höher, oder sag: Lüge.',
    wild: 'Neu hier: Einsen sind Joker und zählen für jede Augenzahl.',
    dudo: 'Neu hier: Die Joker heißen Asse, und du bietest sie mit der halben Anzahl; zurück geht es mit dem Doppelten plus eins.',
    palifico:
      'Neu hier: Wer nur noch einen Würfel hat, eröffnet eine Palifico-Runde, ohne Joker und mit fester Augenzahl.',
    calza:
      'Neu hier: Stimmt ein Gebot ganz genau, holst du dir mit dem Ruf Punktlandung einen Würfel zurück.',
  },
  feats: {
    catchTwo: 'ruf zweimal zu Recht Lüge',
    exactBid: 'lass ein Gebot anzweifeln, das ganz genau stimmt',
    bluffThrough: 'komm mit einer Augenzahl durch, die du gar nicht hast',
    savedByOnes: 'lass dich beim Aufdecken von Jokern retten',
    unscathed: 'behalte alle deine Würfel',
    aceBid: 'komm mit einem Gebot auf Asse durch',
    knockout: 'nimm jemandem mit dem Ruf Lüge den letzten Würfel',
    winPalifico: 'entscheide eine Palifico-Runde für dich',
    spotOn: 'ruf zu Recht Punktlandung',
    lastDie: 'hab am Ende nur noch deinen letzten Würfel',
  },
  feat: (deed) => `Das Kunststück hier: Gewinne, und ${deed}.`,
  featDone: 'Und das Kunststück ist dir auch gelungen!',
  featsDone: (done, all) =>
    `Von den ${numberWord(all)} Kunststücken hast du ${done === all ? 'alle' : done === 0 ? 'noch keins' : numberWord(done)} geschafft.`,
  featAt: (table, deed) => `Tisch ${numberWord(table)}: Gewinne, und ${deed}.`,
  moreFeats: 'Für mehr sag: was noch?',
  noMoreFeats: 'Das sind alle an den freien Tischen.',
  howToTry: (table) => `Für einen Versuch sag etwa: spiel Tisch ${numberWord(table)}.`,
  newTitle: (title) => `Du bist jetzt ${title}.`,
  hasTip: (host) => `${nameWord(host)} hat einen Tipp für dich.`,
  progress(won, tables, feats, title) {
    if (won === 0)
      return `Von den ${numberWord(tables)} Tischen der Reise hast du noch keinen gewonnen.`;
    const share =
      won === tables
        ? `alle ${numberWord(tables)} Tische`
        : `${won === 1 ? 'einen' : numberWord(won)} von ${numberWord(tables)} Tischen`;
    const done = counted(feats, 'ein Kunststück', 'Kunststücke');
    return `Du hast ${share} gewonnen und ${done} geschafft.${title ? ` Du bist ${title}.` : ''}`;
  },
  upNext: (table) =>
    table
      ? `An der Reihe ist Tisch ${numberWord(table.number)}, ${table.place}. Dort wartet ${nameWord(table.host)}.`
      : 'Willst du einen wiederholen, sag etwa: spiel Tisch drei.',
  howToGo: 'Zum Aufbrechen sag: Würfelreise.',
  lapProgress: (won, tables) =>
    `Auf der zweiten Reise hast du ${won === tables ? 'wieder alle' : counted(won, 'einen Tisch', 'Tische')} gewonnen.`,
  lapIsOpen:
    'Für stärkere Gegner sag: zweite Reise. Oder wiederhole einen Tisch, etwa so: spiel Tisch drei.',
  lapLocked: 'Die zweite Reise beginnt, wenn du alle zwölf Tische gewonnen hast.',
  anotherLap: 'Noch einmal auf die Reise, gegen stärkere Gegner?',
  lapBegins: 'Dein Sieg hat sich herumgesprochen, und alle haben geübt.',
  bothLapsWon: 'Damit hast du beide Reisen gewonnen. Dir macht unterwegs niemand mehr etwas vor.',
  again: 'Noch ein Versuch an diesem Tisch?',
  onTo: (table, place) => `Jetzt kommt Tisch ${numberWord(table)}, ${place}. Gehen wir weiter?`,
};
