import type { Name } from '../../../match/names';
import type { FamilyTalk } from '../../saying/phrasebook/family';
import {
  countedFeminine,
  howMany,
  howManyFeminine,
  list,
  nameWord,
  numberWord,
  tally,
  turnOf,
} from './words';

function countOf(name: Name, late: boolean): string {
  return `la cuenta de ${nameWord(name)}${late ? ' en la última ronda' : ''}`;
}

function lastBidOf(name: Name): string {
  return name === 'you' ? 'tu última apuesta' : `la última apuesta de ${nameWord(name)}`;
}

export const family: FamilyTalk = {
  tookBack: (bid) => `Retiro la apuesta de ${bid}.`,
  replacementRefused: (bid, kept) =>
    `No podías apostar ${bid}, así que sigues con ${kept}. Para retirar esa apuesta, di: deshacer.`,
  outOfTurn: (name) => `No ${turnOf(name)}.`,
  count: (faces, wilds, several) =>
    `${wilds ? `Contando los ${wilds}, ` : ''}¿cuántos ${faces} ${several ? 'tienen entre todos' : 'tienes'}?`,
  cup: (name, faces, wilds) =>
    `${nameWord(name)}, ¿cuántos ${faces}${wilds ? `, contando los ${wilds}` : ''}?`,
  whichFace: (quantity) => `¿${numberWord(quantity)} de qué cara?`,
  howMany: (faces) => `¿Cuántos ${faces}?`,
  offers: (bids) => `¿${list(bids, 'disjunction')}?`,
  split: (quantity, bid) => `Entendí ${numberWord(quantity)}. ¿Querías decir ${bid}?`,
  confirmMove: (move, isCall, doubt) =>
    ({
      oldTable: `¿Todavía quieres decir ${move}?`,
      leap: `Es un buen salto. ¿Querías decir ${move}?`,
      misheard: isCall ? `¿Quieres decir ${move}?` : `¿Querías decir ${move}?`,
    })[doubt],
  readings: {
    bid: (name, bid) =>
      name === 'you' ? `¿Querías decir ${bid}?` : `¿${nameWord(name)} apuesta ${bid}?`,
    replace: (name, bid) => `¿Cambio ${lastBidOf(name)} a ${bid}?`,
    replaceCall: (name, bid) => `¿${nameWord(name)} apuesta ${bid}, en vez de destapar?`,
    takeBack: (name, bid) =>
      bid ? `¿Retiro ${lastBidOf(name)}, ${bid}?` : `¿Retiro el desafío de ${nameWord(name)}?`,
    void: (name, bid) => `¿Entendí mal ${lastBidOf(name)}, ${bid}, y anulo esa ronda?`,
    total: (count, late) =>
      late
        ? `¿Cambio la cuenta de la última ronda a ${numberWord(count)}?`
        : `¿El total de todos los cubiletes es ${numberWord(count)}?`,
    cups: (cups, late) => `${late ? 'En la última ronda, ' : ''}${cups}. ¿Es así?`,
    changeCup: (name, count, late) => `¿Cambio ${countOf(name, late)} a ${numberWord(count)}?`,
    otherCup: (name, not) => `¿Era el cubilete de ${nameWord(name)}, y no el de ${nameWord(not)}?`,
    strike: (name, late) => `¿Borro ${countOf(name, late)}?`,
    recount: (late) => `¿Contamos otra vez${late ? ' la última ronda' : ', desde el principio'}?`,
  },
  whoLeaves: '¿Qué color se va?',
  leave: (name) => `¿Saco de la partida los dados de ${nameWord(name)}, y se tira de nuevo?`,
  cups: (cups) =>
    list(
      cups.map(
        ([name, count]) => `${nameWord(name)} ${count ? 'tiene' : 'no tiene'} ${howMany(count)}`,
      ),
    ),
  cupStruck: (name) => `Borro la cuenta de ${nameWord(name)}.`,
  nothingToCount: 'Los cubiletes se cuentan cuando alguien destapa.',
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
