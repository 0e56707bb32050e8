import type { DailyTalk } from '../../saying/phrasebook/daily';
import { counted, diceWords } from './words';

export const daily: DailyTalk = {
  againstPar(dice, par) {
    const verdict = dice > par ? 'superas' : dice === par ? 'igualas' : 'hoy no alcanzas';
    return `Con los mismos dados, la máquina en nivel difícil ${par > 0 ? `ganó con ${diceWords(par)}` : 'perdió'}, así que ${verdict} su marca.`;
  },
  played: (dice) =>
    `Ya jugaste el reto de hoy, y ${dice > 0 ? `ganaste con ${diceWords(dice)}` : 'perdiste'}.`,
  tookBack: 'Deshiciste una jugada.',
  streak: (days) => `Llevas ${counted(days, 'día')} seguidos.`,
  share: 'En la aplicación de Alexa tienes tu resultado para compartir.',
  tomorrow: 'Mañana habrá otro.',
  waiting: (streak) =>
    `El reto de hoy te espera${streak > 0 ? `, y serían ${counted(streak + 1, 'día')} seguidos` : ''}. Para jugarlo, di: reto del día.`,
};
