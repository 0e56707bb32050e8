import { CHARACTERS, type Character } from '../../bots/cast';
import type { Answer } from '../../dialogue/acts';
import type { Script } from '../../dialogue/banter/script';
import { isCharacter, type Name } from '../../match/names';
import type { JudgedMove } from '../../player/review';
import { lowestOnFace } from '../../rules/bids';
import { countMatching, type Face } from '../../rules/dice';
import { diceInPlay, nextSeat, onesAreWild, type Move } from '../../rules/round';
import { lowest } from './advice';
import { evening, tourProgress } from './modes';
import { atTable, bidWords, nameAt, when, type AtTable, type Narrator } from './narrator';
import { roundInFull, wholeHands } from './showdowns';
import type { Speech } from './speech';
import { diceBySeat, standingBidWords } from './table';

const MOST_BIDS_TOLD = 8;

function held({ say, table }: AtTable, face: Face): string {
  const count = (wanted: Face): number => countMatching(table.hand, wanted, false);
  const wilds = face !== 1 && onesAreWild(table) ? count(1) : 0;
  return say.answers.held(count(face), face, table.rules.set, wilds);
}

function bids(at: AtTable, name?: Name): Speech {
  const { say, table } = at;
  const made = table.bids.filter(({ seat }) => !name || table.names[seat] === name);
  const told = made.slice(-MOST_BIDS_TOLD);
  if (name)
    return [
      say.answers.bidsBy(
        name,
        told.map((bid) => bidWords(at, bid)),
      ),
    ];
  return [
    ...when(made.length === 0, say.answers.noBid),
    ...when(made.length > told.length, say.answers.onlyTheLast(told.length)),
    ...told.map((bid) => say.table.bidWas(nameAt(at, bid.seat), bidWords(at, bid))),
  ];
}

function standings(at: AtTable): Speech {
  const { say, table } = at;
  if (table.winner !== null) return [say.answers.wonLast(nameAt(at, table.winner))];
  const [leader = null, tied] = table.names.filter(
    (_, seat) => table.dice[seat] === Math.max(...table.dice),
  );
  return [say.answers.leader(tied ? null : leader), diceBySeat(at)];
}

function turn(at: AtTable): string {
  const { say, table } = at;
  if (table.turn === null) return say.answers.counting;
  return say.answers.turn(
    nameAt(at, table.turn),
    table.round,
    nameAt(at, nextSeat(table, table.turn)),
  );
}

function lowestOn(at: AtTable, face: Face): Speech {
  const { say, table } = at;
  const bid = lowestOnFace(table, face);
  const faces = say.faces(face, table.rules.set);
  return bid
    ? [say.advice.wouldTake(faces, bid.quantity)]
    : [say.advice.noBidOn(faces), lowest(at)];
}

/** The costliest habit comes first. Without one, the last game's worst move, or where it was lost. */
function review({ say, scene: { review: last, habit } }: Narrator): Speech {
  const { coach } = say;
  if (habit) return [coach.habit(habit)];
  if (!last) return [coach.noGameYet];
  const words = (move: Move, { set }: JudgedMove): string =>
    move.move === 'bid' ? say.bid(move, set) : say.calls[move.move];
  const made = (judged: JudgedMove): string => {
    const { move, over, set, round } = judged;
    return coach.move(words(move, judged), move.move !== 'bid', over && say.bid(over, set), round);
  };
  const { best, worst, lost } = last;
  const lesson = worst?.better
    ? coach.mistake(made(worst), words(worst.better, worst))
    : coach.losses(lost);
  return [...(best ? [coach.best(made(best))] : []), lesson];
}

/** A tell as the host quotes it, without the mark that leads into a bid. */
export function tellWords(cast: Script, name: Character): string {
  return cast[name].tell.replace(/[\s,:.]+$/, '');
}

function tells({ say, cast, scene }: Narrator, name?: Character): Speech {
  const present = (scene.table?.names ?? scene.company).filter(isCharacter);
  const told = name ? [name] : present.filter((each) => scene.tells[each]);
  if (told.length === 0) return [say.answers.noTells];
  return told.map((each) => say.answers.tell(each, tellWords(cast, each), scene.tells[each]));
}

export function answer(narrator: Narrator, { topic, face, name }: Answer): Speech {
  const { say, cast, scene } = narrator;
  const { table, settings, career } = scene;
  const character = isCharacter(name) ? name : undefined;
  const seated = (tell: (at: AtTable) => Speech | string): Speech => {
    const at = atTable(narrator);
    if (name && at && !at.table.names.includes(name)) return [say.answers.absent(name)];
    return at ? [tell(at)].flat() : [];
  };
  const last = table?.lastShowdown;
  switch (topic) {
    case 'hand':
      return seated((at) => (face ? held(at, face) : []));
    case 'bid':
      return seated((at) => standingBidWords(at) ?? say.answers.noBid);
    case 'bids':
      return seated((at) => bids(at, name));
    case 'diceLeft':
      return seated((at) =>
        name
          ? say.answers.diceOf(name, at.table.dice[at.table.names.indexOf(name)] ?? 0)
          : [say.table.diceInPlay(diceInPlay(at.table)), diceBySeat(at)],
      );
    case 'standings':
      return seated(standings);
    case 'result':
      return seated((at) => [
        ...when(at.table.winner === null, say.answers.stillOn),
        ...standings(at),
      ]);
    case 'turn':
      return seated(turn);
    case 'lowest':
      return seated((at) => (face ? lowestOn(at, face) : lowest(at)));
    case 'lastRound':
      return seated((at) => (last ? roundInFull(at, last) : say.answers.noRound));
    case 'lastHands':
      return seated((at) => (last ? wholeHands(at, last, name) : say.answers.hidden));
    case 'wilds': {
      const round = table ?? { rules: settings.rules, palificoRound: false };
      return [
        say.answers.wilds[
          onesAreWild(round) ? 'wild' : round.palificoRound ? 'palifico' : 'classic'
        ],
      ];
    }
    case 'rules': {
      const { rules, level } = table ?? settings;
      return [
        say.answers.playing(say.rules(rules, level)),
        ...when(table?.palificoRound, say.table.palifico),
      ];
    }
    case 'seats':
      return [say.table.seats(table?.names ?? ['you', ...scene.company])];
    case 'cast':
      return [character ? cast[character].about : say.answers.cast(CHARACTERS)];
    case 'record':
      return [
        character
          ? say.answers.recordAgainst(character, career.against[character])
          : say.answers.record(career),
      ];
    case 'review':
      return review(narrator);
    case 'tell':
      return tells(narrator, character);
    case 'tour':
      return tourProgress(narrator);
    case 'tally':
      return [evening(narrator)];
    case 'daily':
      return [say.definitions.daily];
    case 'game':
    case 'household':
    case 'week':
    case 'rating':
    case 'progress':
    case 'feats':
    case 'lastMove':
    case 'whyLost':
    case 'worstMove':
    case 'club':
    case 'clubCode':
      return [];
  }
}
