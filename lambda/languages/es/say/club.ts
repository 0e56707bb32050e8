import { CODE_LENGTH, MOST_MEMBERS } from '../../../dialogue/club/club';
import type { ClubTalk, Entry } from '../../saying/phrasebook/club';
import { list, counted, numberWord } from './words';

function pointsWords(points: number): string {
  return points > 0 ? counted(points, 'punto') : 'cero puntos';
}

function has({ who, isYou, points }: Entry, withName: boolean): string {
  const subject = isYou ? `tú${withName ? `, ${who},` : ''} llevas` : `${who} lleva`;
  return `${subject} ${pointsWords(points)}`;
}

export const club: ClubTalk = {
  labels: {
    club: 'Tu club',
    house: 'En casa',
    week: 'esta semana',
    code: 'Código',
    you: (who) => `${who} (tú)`,
    today: (points) => `hoy ${points}`,
    heldBack: 'Los puntos de hoy aparecen cuando juegues.',
    invitation: (code) =>
      `Para entrar, se abre Dados Mentirosos y se dice «unirme al club ${code}».`,
    menu: {
      standings: ['Clasificación', 'cómo va mi club'],
      start: ['Crear un club', 'crea un club'],
      join: ['Unirme a un club', 'unirme a un club'],
      code: ['Código del club', 'código del club'],
      newCode: ['Código nuevo', 'un código nuevo'],
      remove: ['Quitar a un miembro', 'quita a un miembro'],
      leave: ['Salir del club', 'salir del club'],
    },
  },
  aliases: {
    penguin: 'Pingüino',
    giraffe: 'Jirafa',
    dolphin: 'Delfín',
    zebra: 'Cebra',
    koala: 'Koala',
    panda: 'Panda',
    flamingo: 'Flamenco',
    leopard: 'Leopardo',
    hedgehog: 'Erizo',
    bison: 'Bisonte',
    falcon: 'Halcón',
    toucan: 'Tucán',
    squirrel: 'Ardilla',
    turtle: 'Tortuga',
    kangaroo: 'Canguro',
    elephant: 'Elefante',
    crocodile: 'Cocodrilo',
    hummingbird: 'Colibrí',
    lobster: 'Langosta',
    salamander: 'Salamandra',
  },
  digit: numberWord,
  others: (count) => `${numberWord(count)} más`,
  lines: {
    noClub: 'No estás en ningún club. Para jugar contra amigos de otras casas, di: crea un club.',
    lapsed: 'Ahora mismo no estás en ningún club.',
    about: 'En un club juegas el reto del día contra amigos de otras casas.',
    whatIsShared: 'Los miembros solo ven tus puntos de cada día, con un nombre que te pongo yo.',
    howToJoin: 'Si te han dado un código, di: unirme a un club.',
    howToPlay: 'Para entrar en la tabla de hoy, di: reto del día.',
    howToInvite: 'Para invitar a alguien, di: código del club.',
    oneClub: 'Ya estás en un club. Antes de crear otro, di: salir del club.',
    codeLength: `El código de un club tiene ${numberWord(CODE_LENGTH)} cifras, y las necesito todas seguidas.`,
    wrongCode:
      'No encuentro ningún club con ese código. Compruébalo con quien te lo dio, o pide uno nuevo.',
    tooManyCodes: 'Son demasiados códigos equivocados por hoy. Puedes volver a intentarlo mañana.',
    full: `Ese club está lleno: tiene ${numberWord(MOST_MEMBERS)} miembros.`,
    alreadyIn: 'Ya estás en ese club.',
    noInvitation: 'Tu club no tiene ningún código vigente.',
    left: 'Ya no estás en el club.',
    notFounder: 'Solo quien lleva más tiempo en el club puede quitar a alguien.',
    nobodyElse: 'No hay nadie más en tu club.',
    unreachable: 'No pude conectar con el club. Vuelve a pedírmelo en un momento.',
    postedLater: 'No pude conectar con tu club, así que anotaré tus puntos la próxima vez.',
    houseUnreachable: 'Ahora no puedo consultar los puntos de los demás.',
  },
  joined: (alias, members) =>
    members === 1
      ? `Club creado. En él te llamas ${alias}.`
      : `Ya estás dentro. El club tiene ${counted(members, 'miembro')}, y tú te llamas ${alias}.`,
  codeIs: 'El código del club es...',
  heard: 'Entendí...',
  codeLasts: (days) =>
    `Vale ${days > 0 ? counted(days, 'día') : 'unas horas'} más. Para entrar, basta con decir unirme al club, y esas cifras. Para oírlas otra vez, di: código del club.`,
  removed: (alias) =>
    `${alias} ya no está en el club, y el código anterior ya no vale. Para tener otro, di: un código nuevo.`,
  removable: (aliases) =>
    `Además de ti, el club tiene a ${list(aliases)}. Dime a quién, por ejemplo: quita a ${aliases[0]}.`,
  firstStands: (points) => `En tu club cuenta tu primer resultado, de ${pointsWords(points)}.`,
  firstToPlay: 'Nadie de tu club ha jugado este reto antes que tú.',
  place({ rank, of, shared, beaten, leaders }) {
    const against =
      beaten.length > 0
        ? `por delante de ${list(beaten)}`
        : `${rank === 1 ? 'junto con' : 'por detrás de'} ${list(leaders)}`;
    return `En este reto, por ahora ${shared ? 'compartes' : 'ocupas'} el puesto ${numberWord(rank)} de ${numberWord(of)} en tu club, ${against}.`;
  },
  housematesScored: (others) =>
    `En el mismo reto, ${list(others.map(({ who, points }) => `${who} hizo ${pointsWords(points)}`))}.`,
  week: (where, entries) =>
    `Esta semana ${where === 'club' ? 'en tu club' : 'en casa'}, ${entries.map((one) => has(one, where === 'club')).join('; ')}.`,
  yourWeek: (you, of) =>
    `${has(you, true)}, en el puesto ${numberWord(you.rank)} de ${numberWord(of)}.`,
  heldBack: 'Los puntos de hoy me los guardo hasta que juegues.',
  won(winners, final) {
    const who = list(winners.map(({ who, isYou }) => (isYou ? 'ti' : who)));
    const total = pointsWords(winners[0]?.points ?? 0);
    return final
      ? `En tu club, la semana pasada fue para ${who}, con ${total}.`
      : `En tu club, de momento la semana pasada es para ${who}, con ${total}, aunque en algunos lugares aún es domingo.`;
  },
  questions: {
    start: '¿Quieres crear un club?',
    whichCode: `¿Cuáles son las ${numberWord(CODE_LENGTH)} cifras del código?`,
    join: (leaves) =>
      leaves ? '¿Dejas tu club actual y entras en ese?' : '¿Quieres entrar en ese club?',
    leave: (last) =>
      `${last ? 'No queda nadie más, así que el club se cerraría.' : 'Tus puntos saldrían de la tabla.'} ¿Quieres salir del club?`,
    newCode: (replaces) =>
      replaces ? '¿Quieres un código nuevo, que anularía ese?' : '¿Quieres uno nuevo?',
    remove: (alias) => `¿Quito a ${alias} del club, con sus puntos?`,
  },
};
