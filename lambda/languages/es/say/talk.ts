import type { TellSeen } from '../../../player/acquaintance';
import type { CastTalk } from '../../saying/phrasebook/talk';
import { bidWords, diceWords, nameWord, numberWord, timesWords } from './words';

function outcome({ heard, bluffs }: TellSeen): string {
  if (bluffs === 0) return 'y por ahora sin farol';
  const often = heard === 1 ? '' : bluffs === heard ? ' siempre' : ` ${timesWords(bluffs)}`;
  return `y${often} era farol`;
}

export const talk: CastTalk = {
  replies: () => require('../cast/replies').REPLIES,
  tellShown: (name, tell) => `¿Te fijaste? ${nameWord(name)} dijo "${tell}", y era farol.`,
  tellSeen: (name, tell, seen) =>
    `Oíste a ${nameWord(name)} decir "${tell}" ${timesWords(seen.heard)}, ${outcome(seen)}.`,
  slipSeen: (name, giveaway, seen) =>
    `Al preguntarle, ${nameWord(name)} ${giveaway} ${timesWords(seen.heard)}, ${outcome(seen)}.`,
  noneSeen: (name) =>
    `Aún no le conoces el truco a ${name ? nameWord(name) : 'nadie de esta mesa'}. Fíjate en las muletillas, o pregunta: qué llevas.`,
  noneOnHard: 'En nivel difícil no se delata nadie.',
  onlyTheyKnow: (name) => `Eso solo lo sabe ${nameWord(name)}.`,
  claim: (bid, set, dice, wild) =>
    `Quiere decir que entre los ${diceWords(dice)} de la mesa hay al menos ${bidWords(bid, set)}${wild ? ', contando comodines' : ''}.`,
  needs(bid, held, missing, unseen) {
    if (missing === 0) return `Tú ya llevas ${bid}, así que es seguro.`;
    const hidden = unseen === 1 ? 'el dado' : `los ${diceWords(unseen)}`;
    const own = held === 0 ? 'No llevas ninguno' : `Llevas ${numberWord(held)}`;
    return `${own}, así que ${missing === 1 ? 'falta' : 'faltan'} ${numberWord(missing)} en ${hidden} que no ves.`;
  },
  usually: (count) =>
    `Lo normal es que ${count === 0 ? 'no haya ninguno' : `haya ${numberWord(count)}`}.`,
  nothingTo: { do: 'No te sugerí ninguna jugada.', add: 'No tengo nada que añadir.' },
  raiseOrCall: (example) => `¿Subes, por ejemplo a ${example}, o dices dudo?`,
};
