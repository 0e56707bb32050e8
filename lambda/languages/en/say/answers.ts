import { CHARACTERS } from '../../../bots/cast';
import type { Act } from '../../../dialogue/acts';
import type { Scene, TableView } from '../../../dialogue/scene';
import { isCharacter, type Name } from '../../../match/names';
import { lowestOnFace, lowestRaise } from '../../../rules/bids';
import type { Face } from '../../../rules/dice';
import { diceInPlay, nextSeat, onesAreWild } from '../../../rules/round';
import { lowestWords } from './advice';
import { record, review } from './career';
import { CAST } from './cast';
import { roundInFull, wholeHands } from './showdowns';
import type { Speech } from './speech';
import { diceBySeat, palificoWords, rulesWords, seatsWords, standingBidWords } from './table-talk';
import {
  bidWords,
  capital,
  diceWords,
  does,
  facesWord,
  heldWords,
  list,
  nameWord,
  numberWord,
} from './words';

type Answer = Extract<Act, { act: 'answer' }>;

const NO_BID = 'Nobody has bid yet.';
const MOST_BIDS_TOLD = 8;

function absent(name: Name): string {
  return `${capital(does(name, "aren't", "isn't"))} at this table.`;
}

function heldOfFace(table: TableView, face: Face): string {
  const { set } = table.rules;
  const count = (wanted: Face): number => table.hand.filter((die) => die === wanted).length;
  const natural = heldWords(count(face), face, set);
  if (face === 1 || !onesAreWild(table) || count(1) === 0) return `You have ${natural}.`;
  const total = numberWord(count(face) + count(1));
  return `You have ${natural} and ${heldWords(count(1), 1, set, true)}, making ${total}.`;
}

function bids(table: TableView, name?: Name): string {
  const { set } = table.rules;
  if (name) {
    const own = table.bids.filter(({ seat }) => table.names[seat] === name).slice(-MOST_BIDS_TOLD);
    return own.length === 0
      ? `${capital(does(name, "haven't", "hasn't"))} bid this round.`
      : `${capital(nameWord(name))} bid ${own.map((bid) => bidWords(bid, set)).join(', then ')}.`;
  }
  const told = table.bids
    .slice(-MOST_BIDS_TOLD)
    .map((bid) => `${capital(nameWord(table.names[bid.seat]))} bid ${bidWords(bid, set)}.`);
  const cut =
    table.bids.length > MOST_BIDS_TOLD ? `Here are the last ${numberWord(MOST_BIDS_TOLD)}. ` : '';
  return cut + (told.join(' ') || NO_BID);
}

function standings(table: TableView): string {
  const most = Math.max(...table.dice);
  const leaders = table.names.filter((_, seat) => table.dice[seat] === most);
  const lead =
    leaders.length === 1
      ? `${capital(does(leaders[0], 'lead', 'leads'))}.`
      : "It's level at the top.";
  return `${lead} ${diceBySeat(table)}`;
}

function result(table: TableView): string {
  if (table.winner === null) return `The game is still on. ${standings(table)}`;
  return `${capital(nameWord(table.names[table.winner]))} won the last game.`;
}

function diceLeft(table: TableView, name?: Name): string {
  if (!name) return `${capital(diceWords(diceInPlay(table)))} in play. ${diceBySeat(table)}`;
  const dice = table.dice[table.names.indexOf(name)] ?? 0;
  return capital(
    dice ? `${does(name, 'have', 'has')} ${diceWords(dice)}.` : `${does(name, 'are', 'is')} out.`,
  );
}

function turn(table: TableView): string {
  if (table.turn === null) return "We're counting the dice.";
  const [mover, next] = [table.turn, nextSeat(table, table.turn)].map((seat) => table.names[seat]);
  const whose = mover === 'you' ? 'your' : `${nameWord(mover)}'s`;
  return `It's ${whose} turn in round ${numberWord(table.round)}, and ${nameWord(next)} is next.`;
}

function lowest(table: TableView, face?: Face): string {
  if (!face) return lowestWords(table, lowestRaise(table));
  const bid = lowestOnFace(table, face);
  const faces = facesWord(face, table.rules.set);
  return bid
    ? `${capital(faces)} would take ${numberWord(bid.quantity)}.`
    : `There's no bid on ${faces} now. ${lowestWords(table, lowestRaise(table))}`;
}

function aboutTable(table: TableView, { topic, face, name }: Answer): Speech {
  if (name && !table.names.includes(name)) return [absent(name)];
  const last = table.lastShowdown;
  switch (topic) {
    case 'hand':
      return face ? [heldOfFace(table, face)] : [];
    case 'bid':
      return [standingBidWords(table) ?? NO_BID];
    case 'bids':
      return [bids(table, name)];
    case 'diceLeft':
      return [diceLeft(table, name)];
    case 'standings':
      return [table.winner === null ? standings(table) : result(table)];
    case 'turn':
      return [turn(table)];
    case 'lowest':
      return [lowest(table, face)];
    case 'lastRound':
      return last ? roundInFull(table, last) : ["There's no finished round to tell."];
    case 'lastHands':
      return last ? wholeHands(table, last, name) : ['All dice stay hidden until the cups lift.'];
    default:
      return [result(table)];
  }
}

function wilds({ table, settings }: Scene): string {
  const round = table ?? { rules: settings.rules, palificoRound: false };
  if (onesAreWild(round)) return 'Ones are wild: they count as any face.';
  return round.palificoRound
    ? "Ones aren't wild this round, as it's palifico."
    : "Ones aren't wild in classic rules.";
}

export function answer(scene: Scene, asked: Answer): Speech {
  const { table, settings, career } = scene;
  const character = isCharacter(asked.name) ? asked.name : undefined;
  switch (asked.topic) {
    case 'record':
      return [record(career, character)];
    case 'review':
      return [review(scene)];
    case 'wilds':
      return [wilds(scene)];
    case 'rules': {
      const { rules, level } = table ?? settings;
      return [`We're playing ${rulesWords(rules, level)}.`, ...(table ? palificoWords(table) : [])];
    }
    case 'seats':
      return [seatsWords(table?.names ?? ['you', ...settings.opponents])];
    case 'cast':
      return character
        ? [`${nameWord(character)} is ${CAST[character].about}.`]
        : [
            `You can play ${list(CHARACTERS.map(nameWord))}. To choose, say: play against Tiger and Otter.`,
          ];
    default:
      return table ? aboutTable(table, asked) : [];
  }
}
