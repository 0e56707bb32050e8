import { CODE_LENGTH, MOST_MEMBERS } from '../../../dialogue/club/club';
import type { ClubTalk, Entry } from '../../saying/phrasebook/club';
import { list, numberWord } from './words';

function pointsWords(points: number): string {
  if (points === 0) return 'noch keine Punkte';
  return points === 1 ? 'einen Punkt' : `${numberWord(points)} Punkte`;
}

function has({ who, isYou, points }: Entry, withName: boolean): string {
  const subject = isYou ? `du${withName ? `, ${who},` : ''} hast` : `${who} hat`;
  return `${subject} ${pointsWords(points)}`;
}

function withPoints(points: number): string {
  return points === 1 ? 'einem Punkt' : `${numberWord(points)} Punkten`;
}

export const club: ClubTalk = {
  labels: {
    club: 'Dein Club',
    house: 'Zu Hause',
    week: 'diese Woche',
    code: 'Code',
    you: (who) => `${who} (du)`,
    today: (points) => `heute ${points}`,
    heldBack: 'Die Punkte von heute siehst du nach deinem Tagesspiel.',
    invitation: (code) =>
      `Wer mitmachen will, öffnet Lügenwürfel und sagt „Club beitreten ${code}“.`,
    menu: {
      standings: ['Tabelle', 'wie steht mein Club'],
      start: ['Club gründen', 'Club gründen'],
      join: ['Club beitreten', 'Club beitreten'],
      code: ['Clubcode', 'wie lautet der Clubcode'],
      newCode: ['Neuer Code', 'neuer Code'],
      remove: ['Mitglied entfernen', 'Mitglied entfernen'],
      leave: ['Club verlassen', 'Club verlassen'],
    },
  },
  aliases: {
    penguin: 'Pinguin',
    giraffe: 'Giraffe',
    dolphin: 'Delfin',
    zebra: 'Zebra',
    koala: 'Koala',
    panda: 'Panda',
    flamingo: 'Flamingo',
    leopard: 'Leopard',
    hedgehog: 'Igel',
    bison: 'Bison',
    falcon: 'Falke',
    toucan: 'Tukan',
    squirrel: 'Eichhörnchen',
    turtle: 'Schildkröte',
    kangaroo: 'Känguru',
    elephant: 'Elefant',
    crocodile: 'Krokodil',
    hummingbird: 'Kolibri',
    lobster: 'Hummer',
    salamander: 'Salamander',
  },
  digit: numberWord,
  others: (count) => `${numberWord(count)} weiteren`,
  lines: {
    noClub: 'Du bist in keinem Club. Um gegen Freunde anderswo zu spielen, sag: Club gründen.',
    lapsed: 'Du bist zurzeit in keinem Club.',
    about: 'Im Club trittst du mit dem Tagesspiel gegen Freunde in anderen Haushalten an.',
    whatIsShared:
      'Die Mitglieder sehen nur deine Tagespunkte, unter einem Namen, den ich dir gebe.',
    howToJoin: 'Wenn du einen Code bekommen hast, sag: Club beitreten.',
    howToPlay: 'Um heute in die Tabelle zu kommen, sag: Tagesspiel.',
    howToInvite: 'Um jemanden einzuladen, sag: Clubcode.',
    oneClub: 'Du bist schon in einem Club. Bevor du einen neuen gründest, sag: Club verlassen.',
    codeLength: `Ein Clubcode hat ${numberWord(CODE_LENGTH)} Ziffern, und ich brauche alle auf einmal.`,
    wrongCode:
      'Zu diesem Code finde ich keinen Club. Frag noch einmal nach, oder lass dir einen neuen geben.',
    tooManyCodes: 'Das waren zu viele falsche Codes für heute. Morgen geht es wieder.',
    full: `Dieser Club ist voll: Er hat ${numberWord(MOST_MEMBERS)} Mitglieder.`,
    alreadyIn: 'In diesem Club bist du schon.',
    noInvitation: 'Dein Club hat gerade keinen gültigen Code.',
    left: 'Du hast den Club verlassen.',
    notFounder: 'Nur wer am längsten im Club ist, kann jemanden entfernen.',
    nobodyElse: 'Außer dir ist niemand im Club.',
    unreachable: 'Ich bin gerade nicht zum Club durchgekommen. Frag bitte gleich noch einmal.',
    postedLater:
      'Dein Club ist gerade nicht erreichbar. Deine Punkte trage ich beim nächsten Mal ein.',
    houseUnreachable: 'An die Punkte der anderen komme ich gerade nicht heran.',
  },
  joined: (alias, members) =>
    members === 1
      ? `Dein Club ist gegründet, und du heißt dort ${alias}.`
      : `Du bist dabei. Der Club hat ${numberWord(members)} Mitglieder, und du heißt dort ${alias}.`,
  codeIs: 'Der Clubcode lautet...',
  heard: 'Ich habe verstanden...',
  codeLasts: (days) =>
    `Er gilt noch ${['ein paar Stunden', 'einen Tag'][days] ?? `${numberWord(days)} Tage`}. Wer mitmachen will, sagt Club beitreten, und dann diese Ziffern. Zum Wiederholen sag: Clubcode.`,
  removed: (alias) =>
    `${alias} ist nicht mehr im Club, und der alte Code gilt nicht mehr. Für einen anderen sag: neuer Code.`,
  removable: (aliases) =>
    `Außer dir im Club: ${list(aliases)}. Nenne einen Namen, zum Beispiel so: Entferne ${aliases[0]}.`,
  firstStands: (points) =>
    `Im Club bleibt es bei deinem ersten Ergebnis von ${withPoints(points)}.`,
  firstToPlay: 'In deinem Club hat vor dir noch niemand dieses Tagesspiel gespielt.',
  place({ rank, of, shared, beaten, leaders }) {
    const against =
      beaten.length > 0
        ? `vor ${list(beaten)}`
        : `${rank === 1 ? 'gleichauf mit' : 'hinter'} ${list(leaders)}`;
    return `Mit diesem Spiel liegst du im Club bisher auf ${shared ? 'dem geteilten ' : ''}Platz ${numberWord(rank)} von ${numberWord(of)}, ${against}.`;
  },
  housematesScored: (others) =>
    `Im selben Tagesspiel kam ${list(others.map(({ who, points }) => `${who} auf ${points > 0 ? pointsWords(points) : 'null Punkte'}`))}.`,
  week: (where, entries) =>
    `Die Woche ${where === 'club' ? 'in deinem Club' : 'bei euch zu Hause'}: ${entries.map((one) => has(one, where === 'club')).join('; ')}.`,
  yourWeek: (you, of) =>
    `${has(you, true)}, das ist Platz ${numberWord(you.rank)} von ${numberWord(of)}.`,
  heldBack: 'Die Punkte von heute verrate ich erst, wenn du gespielt hast.',
  won(winners, final) {
    const who = list(winners.map(({ who, isYou }) => (isYou ? 'dich' : who)));
    const total = `${winners.length > 1 ? 'je ' : ''}${withPoints(winners[0]?.points ?? 0)}`;
    return final
      ? `Die letzte Woche in deinem Club ging an ${who}, mit ${total}.`
      : `Die letzte Woche in deinem Club geht vorläufig an ${who}, mit ${total}, denn in manchen Zeitzonen läuft der Sonntag noch.`;
  },
  questions: {
    start: 'Soll ich einen Club gründen?',
    whichCode: `Wie lauten die ${numberWord(CODE_LENGTH)} Ziffern des Clubcodes?`,
    join: (leaves) =>
      leaves ? 'Deinen bisherigen Club verlassen und diesem beitreten?' : 'Diesem Club beitreten?',
    leave: (last) =>
      `${last ? 'Du bist das einzige Mitglied, also wird der Club aufgelöst.' : 'Deine Punkte verschwinden dann aus der Tabelle.'} Den Club verlassen?`,
    newCode: (replaces) =>
      replaces
        ? 'Willst du einen neuen Code, der diesen ersetzt?'
        : 'Soll ich einen neuen anlegen?',
    remove: (alias) => `${alias} samt allen Punkten aus dem Club entfernen?`,
  },
};
