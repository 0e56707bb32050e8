import type { Act } from '../../dialogue/acts';
import type { MoveAct, MoveQuestion } from '../../dialogue/moves/acts';
import type { Counting } from '../../dialogue/scene';
import { isCharacter, NAMES } from '../../match/names';
import { lowestRaise } from '../../rules/bids';
import { onesAreWild, seatsInPlay } from '../../rules/round';
import { calledBid } from '../../rules/showdown';
import { bidWords, moveWords, nameAt, seated, when, type AtTable, type Narrator } from './narrator';
import type { ActWords, QuestionWords, TopicWords } from './narrator';
import type { Choice } from './phrasebook/questions';
import type { Speech } from './speech';
import { standingBidWords } from './table';

function choiceAt({ table, scene }: AtTable, last?: Act): Choice {
  if (table.bids.length === 0) return 'open';
  if (!lowestRaise(table)) return 'call';
  if (table.calls.length === 0) return 'raise';
  // In the flow of a game, someone who knows it needs no list of choices.
  const flowing = last?.act === 'bid' && !scene.newcomer && !table.realCups;
  return flowing || table.coached || scene.delivery.style === 'brief' ? 'short' : 'either';
}

/** The call that is being counted, unless it has just been said. */
function beforeCount(at: AtTable, { call, caller, counts, recount }: Counting, last?: Act): Speech {
  const { say } = at;
  if (last?.act === 'cupCounted' || (counts.length > 0 && last?.act === 'unclear')) return [];
  const called = say.table.callWas(nameAt(at, caller), say.calls[call]);
  return [
    ...when(last?.act !== 'call', standingBidWords(at) ?? '', called),
    ...when(!recount && counts.length === 0, say.table.cupsUp),
  ];
}

function countQuestion(at: AtTable, { counts, next, cupsLeft }: Counting): string {
  const { say, table } = at;
  const { set } = table.rules;
  const { face } = calledBid(table);
  const faces = say.faces(face, set);
  if (counts.length > 0)
    return say.family.cup(next === null ? null : nameAt(at, next), faces, cupsLeft);
  const people = seatsInPlay(table).filter((seat) => !isCharacter(table.names[seat]));
  return say.family.count(
    faces,
    face !== 1 && onesAreWild(table) ? say.faces(1, set) : null,
    people.length > 1,
  );
}

function evening({ say, scene }: Narrator): string {
  return say.family.evening(
    NAMES.flatMap((name) => when(scene.evening[name], [name, scene.evening[name] ?? 0] as const)),
  );
}

export const MOVE_ACTS: ActWords<MoveAct> = {
  replacementRefused: (narrator, { bid, kept }) =>
    narrator.say.family.replacementRefused(bidWords(narrator, bid), bidWords(narrator, kept)),
  tookBack: (narrator, { bid }) => narrator.say.family.tookBack(bidWords(narrator, bid)),
  cupCounted: ({ say }, { name, count }) => say.family.cupCounted(name, count),
  outOfTurn: ({ say }, { name }) => say.family.outOfTurn(name),
  party: ({ say }, { change, name }) => say.family.party[change](name),
};

export const MOVE_ASKED: QuestionWords<MoveQuestion> = {
  move: seated((at, _, { acts }) =>
    at.say.questions.move(
      nameAt(at, at.table.turn ?? 0),
      choiceAt(at, acts.at(-1)),
      at.table.calls.includes('calza'),
    ),
  ),
  count: seated((at, _, { acts }) => {
    const { call } = at.table;
    return call ? [...beforeCount(at, call, acts.at(-1)), countQuestion(at, call)] : [];
  }),
  raise: ({ say }) => say.questions.plain.raise,
  takeBack: ({ say }) => say.questions.plain.takeBack,
  face: (narrator, { quantity, offers }) =>
    offers.length > 0
      ? narrator.say.family.offers(offers.map((bid) => bidWords(narrator, bid)))
      : narrator.say.family.whichFace(quantity),
  quantity: seated(({ say, table }, { face }) =>
    say.family.howMany(say.faces(face, table.rules.set)),
  ),
  lowestOnFace: (narrator, { bid }) => narrator.say.family.offers([bidWords(narrator, bid)]),
  split: (narrator, { quantity, bid }) =>
    narrator.say.family.split(quantity, bidWords(narrator, bid)),
  confirmMove: (narrator, { move, doubt }) =>
    narrator.say.family.confirmMove(moveWords(narrator, move), move.move !== 'bid', doubt),
  replace: seated((at, { seat, bid }) =>
    at.say.family.replace(nameAt(at, seat), bidWords(at, bid), at.table.call?.caller === seat),
  ),
  confirmCount: ({ say }, { count, corrects }) => say.family.confirmCount(count, corrects),
  leave: ({ say }, { name }) => say.family.leave(name),
};

export const MOVE_TOPICS: TopicWords<'tally'> = { tally: evening };
