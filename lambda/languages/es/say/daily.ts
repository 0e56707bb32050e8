import type { Week } from '../../../player/scores';
import type { DailyTalk } from '../../saying/phrasebook/daily';
import { counted, diceWords, numberWord } from './words';

function haul({ total, deals, average }: Week): string {
  const sum = `${total > 0 ? counted(total, 'punto') : 'cero puntos'} en ${counted(deals, 'reto')}`;
  return deals > 1 ? `${sum}, con una media de ${numberWord(average)}` : sum;
}

export const daily: DailyTalk = {
  scored: (score) => `Tu puntuación es de ${numberWord(score)} sobre cien.`,
  againstPar(dice, par) {
    const rival = 'En tu lugar, el rival más fuerte';
    if (par === 0) return `${rival} ${dice > 0 ? '' : 'también '}habría perdido.`;
    const verdict = dice > par ? 'superas' : dice === par ? 'igualas' : 'no alcanzas';
    return `${rival} habría ganado con ${diceWords(par)}${dice > 0 ? `, así que ${verdict} su marca` : ''}.`;
  },
  played: 'Ya jugaste el reto de hoy.',
  outcome: (dice) => (dice > 0 ? `Ganaste con ${diceWords(dice)}.` : 'Perdiste.'),
  parDiffered: 'Hay una jugada que habría hecho distinta.',
  flawless: (won) => `Todas tus jugadas fueron buenas${won ? '' : ': fue pura mala suerte'}.`,
  tookBack: 'Deshiciste una jugada.',
  weekSoFar: (total) => `Esta semana sumas ${total > 0 ? counted(total, 'punto') : 'cero puntos'}.`,
  week: (week) =>
    week.deals > 0
      ? `Esta semana llevas ${haul(week)}.`
      : 'Esta semana aún no tienes puntos del reto del día.',
  lastWeek: (week) => `La semana pasada sumaste ${haul(week)}.`,
  streak: (days) => `Tu racha diaria es de ${counted(days, 'día')}.`,
  streakHeld: (days) =>
    `Puedes faltar un día a la semana, así que tu racha sigue: ${counted(days, 'día')}.`,
  streakEnded: (days) => `Se acabó tu racha de ${counted(days, 'día')}.`,
  share: {
    inApp: 'En la aplicación de Alexa tienes tu resultado para compartir.',
    onScreen: 'En la pantalla tienes tu resultado para compartir.',
  },
  tomorrow: 'Mañana habrá otro.',
  waiting(streak) {
    const stake = streak > 0 ? `, y tu racha llegaría a ${counted(streak + 1, 'día')}` : '';
    return `El reto de hoy te espera${stake}. Para jugarlo, di: reto del día.`;
  },
  underWay: 'Este es el reto de hoy, y la puntuación llega al final.',
  lapsed: 'El reto que dejaste sin empezar ha caducado.',
};
