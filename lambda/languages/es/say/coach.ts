import type { Coach } from '../../saying/phrasebook/coach';
import { diceWords, howManyFeminine, numberWord } from './words';

export const coach: Coach = {
  noGameYet: 'Termina una partida y te diré qué tal jugaste.',
  habit({ habit, times, of }) {
    const last = `últimas ${howManyFeminine(of)}`;
    const share = times === of ? 'en' : `en ${howManyFeminine(times)} de`;
    return {
      neverBluffs: `Casi nunca mientes: ${share} tus ${last} apuestas fuiste a tu mejor cara o a lo más seguro, y así le enseñas tus dados a la mesa. Prueba un farol por partida.`,
      alwaysBluffs: `Mientes demasiado: ${share} tus ${last} apuestas fuiste a tu peor cara, y se caen en cuanto alguien duda. Prueba a apostar a lo que tienes.`,
      callsTooSoon: `Dudas demasiado pronto: ${share} tus ${last} dudas, la apuesta era bastante probable. Cuando bien pueda ser cierta, prueba a subirla.`,
      callsTooLate: `Dudas demasiado tarde: ${share} las ${last} apuestas improbables, subiste y cargaste tú con el riesgo. Cuando una parezca difícil, prueba a dudar.`,
    }[habit];
  },
  move(move, isCall, over, round) {
    const made = isCall
      ? `decir ${move} ante ${over}`
      : over
        ? `subir de ${over} a ${move}`
        : `abrir con ${move}`;
    return `${made} en la ronda ${numberWord(round)}`;
  },
  mistake: (made, better) => `Lo que más caro te salió fue ${made}; era mejor decir ${better}.`,
  best: (made) => `En la última partida, tu mejor jugada fue ${made}.`,
  losses({ calling, bidding }) {
    const verdict = 'No te veo ninguna mala costumbre.';
    if (calling + bidding === 0) return verdict;
    const lost =
      calling > bidding
        ? `Perdiste ${diceWords(calling)} al dudar, pero valía la pena intentarlo.`
        : `Perdiste ${diceWords(bidding)} al apostar, pero valía la pena intentarlo.`;
    return `${verdict} ${lost} Si no lo ves claro, pregunta las probabilidades.`;
  },
};
