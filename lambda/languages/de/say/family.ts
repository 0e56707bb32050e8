import type { Name } from '../../../match/names';
import type { FamilyTalk } from '../../saying/phrasebook/family';
import { counted, dative, diceWords, hitsWords, is, list, nameWord } from './words';
import { numberWord, tally } from './words';

function countOf(name: Name, late: boolean): string {
  return `die Zählung von ${dative(name)}${late ? ' aus der letzten Runde' : ''}`;
}

function lastBidOf(name: Name): string {
  return name === 'you' ? 'dein letztes Gebot' : `das letzte Gebot von ${dative(name)}`;
}

export const family: FamilyTalk = {
  tookBack: (bid) => `Zurückgenommen: ${bid}.`,
  replacementRefused: (bid, kept) =>
    `${bid} konntest du da nicht bieten. Es gilt weiter: ${kept}. Zum Zurücknehmen sag: rückgängig.`,
  outOfTurn: (name) => `${is(name)} nicht dran.`,
  count: (faces, wilds, several) =>
    `Wie viele ${faces} ${several ? 'habt ihr zusammen' : 'hast du'}${wilds ? `, ${wilds} mitgezählt` : ''}?`,
  cup: (name, faces, wilds) =>
    `${nameWord(name)}, wie viele ${faces}${wilds ? `, ${wilds} mitgezählt` : ''}?`,
  whichFace: (quantity) => `${diceWords(quantity, 'ein')} mit welcher Augenzahl?`,
  howMany: (faces) => `Wie viele ${faces}?`,
  offers: (bids) => `${list(bids, 'disjunction')}?`,
  split: (quantity, bid) => `Ich habe ${numberWord(quantity)} verstanden. Meinst du ${bid}?`,
  confirmMove: (move, isCall, doubt) =>
    ({
      oldTable: `Willst du immer noch ${move} ${isCall ? 'rufen' : 'bieten'}?`,
      leap: `Das ist ein großer Sprung. Meinst du wirklich ${move}?`,
      misheard: isCall ? `Rufst du ${move}?` : `Meinst du ${move}?`,
    })[doubt],
  readings: {
    bid: (name, bid) => (name === 'you' ? `Meinst du ${bid}?` : `Bietet ${nameWord(name)} ${bid}?`),
    replace: (name, bid) => `Soll ich ${lastBidOf(name)} auf ${bid} ändern?`,
    replaceCall: (name, bid) => `Bietet ${nameWord(name)} ${bid}, statt aufzudecken?`,
    takeBack: (name, bid) =>
      `Soll ich ${bid ? `${lastBidOf(name)}, ${bid},` : `den Ruf von ${dative(name)}`} zurücknehmen?`,
    void: (name, bid) =>
      `Habe ich ${lastBidOf(name)}, ${bid}, falsch verstanden, und soll ich die Runde streichen?`,
    total: (count, late) =>
      late
        ? `Soll ich die Zählung der letzten Runde auf ${numberWord(count)} ändern?`
        : `Ist ${numberWord(count)} die Summe für alle eure Becher?`,
    cups: (cups, late) => `${late ? 'Für die letzte Runde: ' : ''}${cups}. Stimmt das?`,
    changeCup: (name, count, late) =>
      `Soll ich ${countOf(name, late)} auf ${numberWord(count)} ändern?`,
    otherCup: (name, not) =>
      `War das der Becher von ${dative(name)}, und nicht von ${dative(not)}?`,
    strike: (name, late) => `Soll ich ${countOf(name, late)} streichen?`,
    recount: (late) => `Sollen wir ${late ? 'die letzte Runde neu' : 'von vorn'} zählen?`,
  },
  whoLeaves: 'Welche Farbe hört auf?',
  leave: (name) => `Soll ich ${nameWord(name)} aus dem Spiel nehmen und neu würfeln lassen?`,
  cups: (cups) =>
    list(
      cups.map(([name, count], at) =>
        at === 0
          ? `${nameWord(name)} hat ${hitsWords(count)}`
          : `${nameWord(name)} ${hitsWords(count).replace(/ .*/, '')}`,
      ),
    ),
  cupStruck: (name) => `Die Zählung von ${dative(name)} ist gestrichen.`,
  nothingToCount: 'Gezählt wird erst, wenn jemand aufdeckt.',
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
