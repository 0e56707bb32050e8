import type { TourTalk } from '../../saying/phrasebook/tour';
import { STORY } from './story';
import { counted, nameWord, numberWord } from './words';

export const tour: TourTalk = {
  tables: STORY,
  arrival: (table, place) => `Tisch ${numberWord(table)}: ${place}.`,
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
  again: 'Noch ein Versuch an diesem Tisch?',
  onTo: (table, place) => `Jetzt kommt Tisch ${numberWord(table)}, ${place}. Gehen wir weiter?`,
};
