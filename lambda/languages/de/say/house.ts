import { MOST_PEOPLE } from '../../../dialogue/house/household';
import { LONGEST_NAME } from '../../../dialogue/house/names';
import type { HouseTalk } from '../../saying/phrasebook/house';
import { list, numberWord } from './words';

export const house: HouseTalk = {
  menu: {
    heading: 'Wer spielt',
    switchTo: (who) => `wechsle zu ${who}`,
    add: ['Spieler hinzufügen', 'Spieler hinzufügen'],
    rename: ['Mein Name', 'ändere meinen Namen'],
    eraseEveryone: ['Alle löschen', 'alle löschen'],
  },
  unnamed: (place) => `Spieler ${numberWord(place)}`,
  lines: {
    whoseGame: (who) => `${who} spielt.`,
    named: (who) => `Hallo, ${who}.`,
    voiceKept: () => 'Ich erkenne dich künftig an der Stimme.',
    howToSwitch: () =>
      'Du hast jetzt dein eigenes Spiel. Will jemand anderes spielen, sag: Spieler wechseln.',
    howToJoin: () => 'Wenn du neu hier bist, sag: Spieler hinzufügen.',
    sayWho: () => 'Für ein anderes Spiel sag: Wechsle zu, und dann den Namen.',
    tableElsewhere: () => 'Hat jemand anderes schon eines begonnen, sag: Spieler wechseln.',
    notAName: () => 'Ein Name muss ein einzelnes Wort aus Buchstaben sein.',
    nameTooLong: () => `Ein Name darf höchstens ${numberWord(LONGEST_NAME)} Buchstaben haben.`,
    houseFull: () =>
      `Hier ist Platz für ${numberWord(MOST_PEOPLE)} Personen, und alle Plätze sind belegt. Wer seinen freigeben will, sagt: Lösche meine Daten.`,
    everyoneErased: () => 'Die Daten von allen sind gelöscht. Tschüs!',
  },
  nameTaken: (who) =>
    `${who} spielt hier schon, und ich könnte die beiden Namen nicht unterscheiden. Sag: Wechsle zu ${who}. Oder nimm einen Spitznamen.`,
  aloneHere: (name) =>
    `Hier spielst nur du${name ? `, ${name}` : ''}. Soll noch jemand ein eigenes Spiel bekommen, sag: Spieler hinzufügen.`,
  livingHere: (everyone) => `Hier spielen ${list(everyone)}.`,
  yourName: 'Wie soll ich dich nennen?',
  newName: 'Wie heißt die neue Person mit Vornamen?',
  whoPlays: (others) => `Wer spielt: ${list([...others, 'jemand Neues'], 'disjunction')}?`,
  switchTo: (who) => `Zu ${who} wechseln?`,
  callYou: (name, current) =>
    current
      ? `Soll ich den Namen für dieses Spiel von ${current} in ${name} ändern?`
      : `Soll ich dich ${name} nennen?`,
  addPerson: (name) => `Soll ich ${name} als neue Person hinzufügen?`,
  isUnnamed: (name, who) => `Ist ${name} die Person, die bisher ${who} hieß?`,
  erase: (who) =>
    `Die Spiele, Ergebnisse und Einstellungen von ${who} sind dann für immer weg. Die Daten von ${who} löschen?`,
  eraseEveryone: (everyone) =>
    `Die Spiele, Ergebnisse und Einstellungen von ${list(everyone)} sind dann für immer weg. Alle löschen?`,
};
