import { CHARACTERS } from '../../bots/cast';
import type { Answer } from '../../dialogue/acts';
import type { PlainTopic } from '../../dialogue/topics';
import { lapAt } from '../../match/modes/tour';
import { isCharacter, type Name } from '../../match/names';
import { lowestOnFace } from '../../rules/bids';
import { countMatching, type Face } from '../../rules/dice';
import { diceInPlay, nextSeat, onesAreWild } from '../../rules/round';
import { lowest } from './advice';
import { MOVE_TOPICS } from './family';
import { HOUSE_TOPICS } from './house';
import {
  bidWords,
  nameAt,
  seated,
  when,
  type AtTable,
  type Narrator,
  type Place,
  type TopicWords,
} from './narrator';
import { roundInFull, wholeHands } from './showdowns';
import type { Speech } from './speech';
import { diceBySeat, standingBidWords } from './table';
import { RATING_TOPICS } from './rating';
import { TALK_TOPICS } from './talk';
import { chapter, TOUR_TOPICS } from './tour';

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

/** An answer about the table, or about one seat if it is there. */
function ofTable(
  tell: (at: AtTable, asked: Answer) => Speech | string,
): TopicWords<PlainTopic>[PlainTopic] {
  return seated((at, asked) =>
    asked.name && !at.table.names.includes(asked.name)
      ? at.say.answers.absent(asked.name)
      : tell(at, asked),
  );
}

const TOPIC_WORDS: TopicWords<PlainTopic> = {
  ...{ ...TALK_TOPICS, ...TOUR_TOPICS, ...RATING_TOPICS },
  ...{ ...MOVE_TOPICS, ...HOUSE_TOPICS },
  hand: ofTable((at, { face }) => (face ? held(at, face) : [])),
  bid: ofTable((at) => standingBidWords(at) ?? at.say.answers.noBid),
  bids: ofTable((at, { name }) => bids(at, name)),
  diceLeft: ofTable((at, { name }) =>
    name
      ? at.say.answers.diceOf(name, at.table.dice[at.table.names.indexOf(name)] ?? 0)
      : [at.say.table.diceInPlay(diceInPlay(at.table)), diceBySeat(at)],
  ),
  standings: ofTable(standings),
  result: ofTable((at) => [
    ...when(at.table.winner === null, at.say.answers.stillOn),
    ...standings(at),
  ]),
  turn: ofTable(turn),
  lowest: ofTable((at, { face }) => (face ? lowestOn(at, face) : lowest(at))),
  lastRound: ofTable((at) =>
    at.table.lastShowdown ? roundInFull(at, at.table.lastShowdown) : at.say.answers.noRound,
  ),
  lastHands: ofTable((at, { name }) =>
    at.table.lastShowdown ? wholeHands(at, at.table.lastShowdown, name) : at.say.answers.hidden,
  ),
  wilds({ say, scene: { table, settings } }) {
    const round = table ?? { rules: settings.rules, palificoRound: false };
    return say.answers.wilds[
      onesAreWild(round) ? 'wild' : round.palificoRound ? 'palifico' : 'classic'
    ];
  },
  rules({ say, scene: { table, settings } }) {
    const { rules, level } = table ?? settings;
    return [
      say.answers.playing(say.rules(rules, level)),
      ...when(table?.palificoRound, say.table.palifico),
    ];
  },
  game(narrator) {
    const {
      say,
      scene: { table },
    } = narrator;
    if (!table) return say.refusals.noGame;
    const names = { ...say.settings.inPlay, tour: '' };
    return table.tourTable
      ? say.tour.arrival(table.tourTable, chapter(narrator, table.stage).place, lapAt(table.stage))
      : names[table.mode];
  },
  seats: ({ say, scene }) => say.table.seats(scene.table?.names ?? ['you', ...scene.company]),
  cast: ({ say, cast }, { name }) =>
    isCharacter(name) ? cast[name].about : say.answers.cast(CHARACTERS),
  record: ({ say, scene: { career } }, { name }) =>
    isCharacter(name)
      ? say.answers.recordAgainst(name, career.against[name])
      : say.answers.record(career),
};

export function answer(narrator: Narrator, asked: Answer, place: Place): Speech | string {
  return TOPIC_WORDS[asked.topic](narrator, asked, place);
}
