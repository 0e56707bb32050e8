import type { DailyTalk } from '../../saying/phrasebook/daily';
import { diceWords, numberWord } from './words';

function outcome(dice: number): string {
  return dice > 0 ? `mit ${diceWords(dice, 'einem')} gewonnen` : 'verloren';
}

export const daily: DailyTalk = {
  againstPar(dice, par) {
    const where = dice > par ? 'über' : dice === par ? 'genau auf' : 'heute unter';
    return `Der stärkste Gegner hätte an deiner Stelle ${outcome(par)}. Du liegst also ${where} der Messlatte.`;
  },
  played: (dice) => `Du hast das Tagesspiel heute schon gespielt und ${outcome(dice)}.`,
  tookBack: 'Du hast dabei einen Zug zurückgenommen.',
  streak: (days) => `Das sind ${numberWord(days)} Tage in Folge.`,
  share: 'Dein Ergebnis zum Teilen findest du bei Alexa auf dem Telefon.',
  tomorrow: 'Morgen gibt es ein neues.',
  waiting: (streak) =>
    `Das Tagesspiel wartet${streak > 0 ? `, damit wären es ${numberWord(streak + 1)} Tage in Folge` : ''}. Zum Spielen sag: Tagesspiel.`,
};
