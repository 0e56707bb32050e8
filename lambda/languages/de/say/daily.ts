import type { Week } from '../../../player/scores';
import type { DailyTalk } from '../../saying/phrasebook/daily';
import { counted, diceWords, numberWord } from './words';

function outcome(dice: number): string {
  return dice > 0 ? `mit ${diceWords(dice, 'einem')} gewonnen` : 'verloren';
}

function points(total: number): string {
  return total === 1 ? 'einen Punkt' : `${numberWord(total)} Punkte`;
}

function haul({ total, deals, average }: Week): string {
  const sum = `${points(total)} aus ${counted(deals, 'einem Tagesspiel', 'Tagesspielen')}`;
  return deals > 1 ? `${sum}, im Schnitt ${numberWord(average)}` : sum;
}

export const daily: DailyTalk = {
  scored: (score) =>
    `Deine Züge bekommen ${score === 1 ? 'einen' : numberWord(score)} von hundert Punkten.`,
  againstPar(dice, par) {
    const rival = `Der stärkste Gegner hätte an deiner Stelle ${outcome(par)}.`;
    const where = dice > par ? 'über' : dice === par ? 'genau auf' : 'unter';
    return par > 0 && dice > 0 ? `${rival} Du liegst also ${where} der Messlatte.` : rival;
  },
  played: 'Du hast das Tagesspiel heute schon gespielt.',
  outcome: (dice) => `Du hast ${outcome(dice)}.`,
  parDiffered: 'Hier hätte er anders gespielt.',
  flawless: (won) => `Jeder deiner Züge war gut${won ? '' : ', das war einfach Pech'}.`,
  tookBack: 'Du hast dabei einen Zug zurückgenommen.',
  weekSoFar: (total) => `Das macht ${points(total)} in dieser Woche.`,
  week: (week) =>
    week.deals > 0
      ? `Diese Woche hast du ${haul(week)}.`
      : 'Diese Woche hast du noch keine Punkte aus dem Tagesspiel.',
  lastWeek: (week) => `Letzte Woche hattest du ${haul(week)}.`,
  streak: (days) => `Deine Tagesserie steht bei ${numberWord(days)} Tagen.`,
  streakHeld: (days) =>
    `Ein Tag Pause pro Woche ist erlaubt, also hält deine Serie: ${numberWord(days)} Tage.`,
  streakEnded: (days) => `Deine Serie von ${numberWord(days)} Tagen ist gerissen.`,
  share: {
    inApp: 'Dein Ergebnis zum Teilen findest du in der Alexa-App.',
    onScreen: 'Dein Ergebnis zum Teilen steht auf dem Bildschirm.',
  },
  tomorrow: 'Morgen gibt es ein neues.',
  waiting(streak) {
    const stake = streak > 0 ? `, damit käme deine Serie auf ${numberWord(streak + 1)} Tage` : '';
    return `Das Tagesspiel wartet${stake}. Zum Spielen sag: Tagesspiel.`;
  },
  underWay: 'Das Tagesspiel läuft gerade, die Punkte gibt es am Ende.',
  lapsed: 'Das Tagesspiel, das du nicht begonnen hast, ist verfallen.',
};
