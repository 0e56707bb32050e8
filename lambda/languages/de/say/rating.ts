import type { RatingTalk } from '../../saying/phrasebook/coach';
import { numberWord } from './words';

export const rating: RatingTalk = {
  none: 'Du hast noch keine Wertung. Sie beginnt mit dem ersten eigenen Spiel, oder einem auf der Würfelreise.',
  is: (points) => `Deine Wertung liegt bei ${numberWord(points)} Punkten.`,
  early: 'Am Anfang schwankt sie noch stark.',
  peak: (points) => `Dein Bestwert sind ${numberWord(points)} Punkte.`,
  beside: {
    belowEasy: 'Die Gegner auf Stufe leicht sind dir noch etwas voraus.',
    easy: 'Damit bist du stärker als die Gegner auf Stufe leicht.',
    normal: 'Damit bist du stärker als die Gegner auf Stufe mittel.',
    hard: 'Damit nimmst du es mit dem stärksten Gegner auf.',
  },
  howToMatch: 'Für passende Gegner sag: spiel auf meinem Niveau.',
  tooSoon: 'Das lässt sich noch nicht sagen.',
  trend(trend, from, to, games) {
    const over = `In den letzten ${numberWord(games)} Spielen ist deine Wertung`;
    return {
      up: `Ja: ${over} von ${numberWord(from)} auf ${numberWord(to)} Punkte gestiegen.`,
      down: `Zuletzt nicht: ${over} von ${numberWord(from)} auf ${numberWord(to)} Punkte gefallen.`,
      level: `Du hältst dein Niveau: ${over} bei etwa ${numberWord(to)} Punkten geblieben.`,
    }[trend];
  },
  settled: (points) =>
    `Jetzt kenne ich dein Spiel gut genug für eine Wertung: ${numberWord(points)} Punkte.`,
  newHigh: (points) => `Deine Wertung steigt auf ${numberWord(points)} Punkte, so hoch wie nie.`,
};
