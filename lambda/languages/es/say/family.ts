import type { FamilyTalk } from '../../saying/phrasebook/family';
import {
  counted,
  countedFeminine,
  howMany,
  howManyFeminine,
  nameWord,
  numberWord,
  tally,
  turnOf,
} from './words';

export const family: FamilyTalk = {
  tookBack: (bid) => `Retiro la apuesta de ${bid}.`,
  replacementRefused: (bid, kept) =>
    `No podías apostar ${bid}, así que sigues con ${kept}. Para retirar esa apuesta, di: deshacer.`,
  outOfTurn: (name) => `No ${turnOf(name)}.`,
  count: (faces, wilds, several) =>
    `${wilds ? `Contando los ${wilds}, ` : ''}¿cuántos ${faces} ${several ? 'tienen entre todos' : 'tienes'}?`,
  cup(name, faces, left) {
    if (name) return `${nameWord(name)}, ¿cuántos ${faces}?`;
    return left === 1
      ? `¿Cuántos ${faces} hay en el último cubilete?`
      : `Faltan ${counted(left, 'cubilete')}. ¿Quién sigue?`;
  },
  whichFace: (quantity) => `¿${numberWord(quantity)} de qué cara?`,
  howMany: (faces) => `¿Cuántos ${faces}?`,
  offers: (bids) => `¿${bids.join(', o ')}?`,
  split: (quantity, bid) => `Entendí ${numberWord(quantity)}. ¿Querías decir ${bid}?`,
  confirmMove: (move, isCall, doubt) =>
    ({
      oldTable: `¿Todavía quieres decir ${move}?`,
      leap: `Es un buen salto. ¿Querías decir ${move}?`,
      misheard: isCall ? `¿Quieres decir ${move}?` : `¿Querías decir ${move}?`,
    })[doubt],
  replace: (name, bid, wasCall) =>
    wasCall
      ? `¿${nameWord(name)} apuesta ${bid}, en vez de destapar?`
      : `¿Cambio ${name === 'you' ? 'tu última apuesta' : `la última apuesta de ${nameWord(name)}`} a ${bid}?`,
  confirmCount: (count, corrects) =>
    corrects
      ? `¿Cambio la cuenta de la última ronda a ${numberWord(count)}?`
      : `¿El total de todos los cubiletes es ${numberWord(count)}?`,
  leave: (name) => `¿Saco de la partida los dados de ${nameWord(name)}, y se tira de nuevo?`,
  cupCounted: (name, count) =>
    `${name ? nameWord(name) : 'Ese cubilete'} ${count === 0 ? 'no tiene' : 'tiene'} ${howMany(count)}.`,
  party: {
    left: (name) => `${nameWord(name)} deja la mesa.`,
    joins: (name) => `Hola, ${nameWord(name)}. Entras en la próxima partida.`,
    seated: (name) => `${nameWord(name)} ya tiene asiento.`,
    absent: (name) => `${nameWord(name)} no está en esta partida.`,
  },
  evening: (wins) =>
    wins.length === 0
      ? 'Esta noche aún no hay victorias con dados de verdad.'
      : `Esta noche, ${tally(wins, 'lleva', (count) => countedFeminine(count, 'victoria'), howManyFeminine)}.`,
};
