import { CODE_LENGTH, MOST_MEMBERS } from '../../../dialogue/club/club';
import type { ClubTalk, Entry } from '../../saying/phrasebook/club';
import { counted, list, numberWord } from './words';

const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
  thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(
  /\s+/,
);

function named({ who, isYou }: Entry): string {
  return isYou ? `you, ${who},` : who;
}

function figure(points: number): string {
  return points > 0 ? numberWord(points) : 'zero';
}

export const club: ClubTalk = {
  labels: {
    club: 'Your club',
    house: 'At home',
    week: 'this week',
    code: 'Code',
    you: (who) => `${who} (you)`,
    today: (points) => `${points} today`,
    heldBack: "Today's scores appear once you've played.",
    invitation: (code) => `A friend opens Liar's Dice and says “join club ${code}”.`,
    menu: {
      standings: ['Club standings', "how's my club doing"],
      start: ['Start a club', 'start a club'],
      join: ['Join a club', 'join a club'],
      code: ['Club code', "what's the club code"],
      newCode: ['New code', 'a new code'],
      remove: ['Remove a member', 'remove a member'],
      leave: ['Leave the club', 'leave the club'],
    },
  },
  aliases: {
    penguin: 'Penguin',
    giraffe: 'Giraffe',
    dolphin: 'Dolphin',
    zebra: 'Zebra',
    koala: 'Koala',
    panda: 'Panda',
    flamingo: 'Flamingo',
    leopard: 'Leopard',
    hedgehog: 'Hedgehog',
    bison: 'Bison',
    falcon: 'Falcon',
    toucan: 'Toucan',
    squirrel: 'Squirrel',
    turtle: 'Turtle',
    kangaroo: 'Kangaroo',
    elephant: 'Elephant',
    crocodile: 'Crocodile',
    hummingbird: 'Hummingbird',
    lobster: 'Lobster',
    salamander: 'Salamander',
  },
  digit: figure,
  others: (count) => counted(count, 'other'),
  lines: {
    noClub: "You're not in a club. To play against friends in other homes, say: start a club.",
    lapsed: "You're not in a club at the moment.",
    about: 'In a club, you play the daily deal against friends in other homes.',
    whatIsShared: 'Members see only your daily scores, under a name that I give you.',
    howToJoin: 'If a friend has given you a code, say: join a club.',
    howToPlay: "To get on today's table, say: daily deal.",
    howToInvite: 'To bring someone in, say: invite a friend.',
    oneClub: "You're in a club already. To start another, first say: leave the club.",
    codeLength: `A club's code has ${numberWord(CODE_LENGTH)} digits, and I need them all in one go.`,
    wrongCode: "That code doesn't open any club. Check it with your friend, or ask for a new one.",
    tooManyCodes: "That's too many wrong codes for one day. You can try again tomorrow.",
    full: `That club is full: it has ${numberWord(MOST_MEMBERS)} members.`,
    alreadyIn: "You're in that club already.",
    noInvitation: 'Your club has no code open just now.',
    left: "You've left the club.",
    notFounder: "Only the club's longest-standing member can remove someone.",
    nobodyElse: 'Nobody else is in your club.',
    unreachable: "I couldn't get through to the club just now. Please ask again in a moment.",
    postedLater: "I couldn't reach your club, so I'll post your score next time you're here.",
    houseUnreachable: "I couldn't fetch the others' scores just now.",
  },
  joined: (alias, members) =>
    members === 1
      ? `Your club is open, and in it you're called ${alias}.`
      : `You're in. The club has ${counted(members, 'member')}, and you're called ${alias}.`,
  codeIs: "The club's code is...",
  heard: 'I heard...',
  codeLasts: (days) =>
    `For ${days > 0 ? `the next ${days > 1 ? counted(days, 'day') : 'day'}` : 'a few more hours'}, a friend can say join club, and those digits. To hear them again, say: club code.`,
  removed: (alias) =>
    `${alias} is out of the club, and the old code no longer works. For another, say: a new code.`,
  removable: (aliases) =>
    `Besides you, the club has ${list(aliases)}. Say remove and a name, like remove ${aliases[0]}.`,
  firstStands: (points) => `In your club, your first score of ${figure(points)} stands.`,
  firstToPlay: "You're the first in your club to play this deal.",
  place({ rank, of, shared, beaten, leaders }) {
    const against =
      beaten.length > 0
        ? `ahead of ${list(beaten)}`
        : `${rank === 1 ? 'level with' : 'behind'} ${list(leaders)}`;
    return `On this deal, you're ${shared ? 'joint ' : ''}${ORDINALS[rank - 1]} of ${numberWord(of)} in your club so far, ${against}.`;
  },
  housematesScored: (others) =>
    `On the same deal, ${list(others.map(({ who, points }) => `${who} scored ${figure(points)}`))}.`,
  week(where, entries) {
    const lines = entries.map((one) => {
      const subject = where === 'house' && one.isYou ? 'you' : named(one);
      return `${subject} ${one.isYou ? 'have' : 'has'} ${one.points > 0 ? numberWord(one.points) : 'no points yet'}`;
    });
    return `This week ${where === 'club' ? 'in your club' : 'at home'}, ${lines.join('; ')}.`;
  },
  yourWeek: (you, of) =>
    `${named(you)} are ${ORDINALS[you.rank - 1]} of ${numberWord(of)}, with ${figure(you.points)}.`,
  heldBack: "Today's scores are held back until you've played.",
  won(winners, final) {
    const who = list(winners.map(({ who, isYou }) => (isYou ? 'you' : who)));
    const total = `${figure(winners[0]?.points ?? 0)}${winners.length > 1 ? ' each' : ''}`;
    return final
      ? `${who} won last week in your club, with ${total}.`
      : `It looks as if ${who} won last week in your club, with ${total}, but it's still Sunday in some places.`;
  },
  questions: {
    start: 'Shall I start a club?',
    whichCode: `What's the club's ${numberWord(CODE_LENGTH)}-digit code?`,
    join: (leaves) => (leaves ? 'Leave your present club, and join that one?' : 'Join that club?'),
    leave: (last) =>
      `${last ? "You're its only member, so the club would close." : 'Your scores would come off its table.'} Leave the club?`,
    newCode: (replaces) =>
      replaces ? 'Do you want a new code, which would end that one?' : 'Shall I make a new one?',
    remove: (alias) => `Remove ${alias} from the club, with their scores?`,
  },
};
