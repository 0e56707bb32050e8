import type { RatingTalk } from '../../saying/phrasebook/coach';
import { counted, howManyFeminine, numberWord } from './words';

export const rating: RatingTalk = {
  none: 'Aún no tienes clasificación. Empieza cuando terminas una partida tuya, o una de la gira.',
  is: (points) => `Tu clasificación es de ${counted(points, 'punto')}.`,
  early: 'Llevas pocas partidas, así que todavía cambiará mucho.',
  peak: (points) => `Tu mejor marca es de ${counted(points, 'punto')}.`,
  beside: {
    belowEasy: 'Los rivales del nivel fácil aún te sacan algo de ventaja.',
    easy: 'Con eso superas a los rivales del nivel fácil.',
    normal: 'Con eso superas a los rivales del nivel medio.',
    hard: 'Con eso estás a la altura del nivel difícil.',
  },
  howToMatch: 'Para tener rivales a tu medida, di: jugar a mi nivel.',
  tooSoon: 'Es pronto para saberlo.',
  trend(trend, from, to, games) {
    const over = `en tus últimas ${howManyFeminine(games)} partidas, tu clasificación`;
    return {
      up: `Sí: ${over} subió de ${numberWord(from)} a ${numberWord(to)}.`,
      down: `Últimamente no: ${over} bajó de ${numberWord(from)} a ${numberWord(to)}.`,
      level: `Te mantienes: ${over} siguió cerca de ${numberWord(to)}.`,
    }[trend];
  },
  settled: (points) =>
    `Ya te vi jugar lo bastante para darte una clasificación: ${counted(points, 'punto')}.`,
  newHigh: (points) => `Tu clasificación sube a ${counted(points, 'punto')}, tu mejor marca.`,
};
