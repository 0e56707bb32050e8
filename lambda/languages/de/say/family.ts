import type { FamilyTalk } from '../../saying/phrasebook/family';
import { counted, dative, diceWords, hitsWords, is, nameWord, numberWord, tally } from './words';

export const family: FamilyTalk = {
  tookBack: (bid) => `Zurückgenommen: ${bid}.`,
  replacementRefused: (bid, kept) =>
    `${bid} konntest du da nicht bieten. Es gilt weiter: ${kept}. Zum Zurücknehmen sag: rückgängig.`,
  outOfTurn: (name) => `${is(name)} nicht dran.`,
  count: (faces, wilds, several) =>
    `Wie viele ${faces} ${several ? 'habt ihr zusammen' : 'hast du'}${wilds ? `, ${wilds} mitgezählt` : ''}?`,
  cup(name, faces, left) {
    if (name) return `${nameWord(name)}, wie viele ${faces}?`;
    return left === 1
      ? `Wie viele ${faces} hat der letzte Becher?`
      : `Noch ${numberWord(left)} Becher. Wer macht weiter?`;
  },
  whichFace: (quantity) => `${diceWords(quantity, 'ein')} mit welcher Augenzahl?`,
  howMany: (faces) => `Wie viele ${faces}?`,
  offers: (bids) => `${bids.join(', oder ')}?`,
  split: (quantity, bid) => `Ich habe ${numberWord(quantity)} verstanden. Meinst du ${bid}?`,
  confirmMove: (move, isCall, doubt) =>
    ({
      oldTable: `Willst du immer noch ${move} ${isCall ? 'rufen' : 'bieten'}?`,
      leap: `Das ist ein großer Sprung. Meinst du wirklich ${move}?`,
      misheard: isCall ? `Rufst du ${move}?` : `Meinst du ${move}?`,
    })[doubt],
  replace(name, bid, wasCall) {
    if (wasCall)
      return `${name === 'you' ? 'Bietest' : 'Bietet'} ${nameWord(name)} ${bid}, statt aufzudecken?`;
    const last = name === 'you' ? 'dein letztes Gebot' : `das letzte Gebot von ${dative(name)}`;
    return `Soll ich ${last} auf ${bid} ändern?`;
  },
  confirmCount: (count, corrects) =>
    corrects
      ? `Soll ich die Zählung der letzten Runde auf ${numberWord(count)} ändern?`
      : `Ist ${numberWord(count)} die Summe für alle eure Becher?`,
  leave: (name) => `Soll ich ${nameWord(name)} aus dem Spiel nehmen und neu würfeln lassen?`,
  cupCounted: (name, count) =>
    `${name ? nameWord(name) : 'Dieser Becher'} hat ${hitsWords(count)}.`,
  party: {
    left: (name) => `${nameWord(name)} hat den Tisch verlassen.`,
    joins: (name) => `Willkommen, ${nameWord(name)}. Im nächsten Spiel bist du dabei.`,
    seated: (name) => `${nameWord(name)} sitzt schon am Tisch.`,
    absent: (name) => `${nameWord(name)} spielt gerade nicht mit.`,
  },
  evening: (wins) =>
    wins.length === 0
      ? 'Mit echten Würfeln hat heute noch niemand gewonnen.'
      : `Der Stand heute: ${tally(wins, (count) => counted(count, 'einen Sieg', 'Siege'))}.`,
};
