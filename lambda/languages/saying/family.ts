import type { Act } from '../../dialogue/acts';
import type { MoveAct, MoveQuestion, NamedCup, Reading } from '../../dialogue/moves/acts';
import type { Counting } from '../../dialogue/scene';
import { isCharacter, NAMES, type Name } from '../../match/names';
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
  const flowing =
    (last?.act === 'bid' || last?.act === 'reply') && !scene.newcomer && !table.realCups;
  return flowing || table.coached || scene.delivery.style === 'brief' ? 'short' : 'either';
}

function cupsWords({ say }: Narrator, cups: readonly NamedCup[]): string {
  return say.family.cups(cups.map(({ name, count }) => [name, count]));
}

/** The call that is being counted and the cups so far, unless they have just been said. */
function beforeCount(at: AtTable, counting: Counting, acts: readonly Act[]): Speech {
  const { say } = at;
  const { call, caller, counts, next, recount } = counting;
  const last = acts.at(-1)?.act;
  const inFlow = !last || ['cupsCounted', 'cupStruck', 'unclear'].includes(last);
  if (next !== null && inFlow) return [];
  const toldBid = acts.some((act) => act.act === 'answer' && ['bid', 'bids'].includes(act.topic));
  const called = say.table.callWas(nameAt(at, caller), say.calls[call]);
  const cups = counts.map(({ seat, count }) => ({ name: nameAt(at, seat), count }));
  return [
    ...when(last !== 'call', ...when(!toldBid, standingBidWords(at) ?? ''), called),
    ...(cups.length > 0 ? [`${cupsWords(at, cups)}.`] : when(!recount, say.table.cupsUp)),
  ];
}

function countQuestion(at: AtTable, { next }: Counting): string {
  const { say, table } = at;
  const { set } = table.rules;
  const { face } = calledBid(table);
  const faces = say.faces(face, set);
  const wilds = face !== 1 && onesAreWild(table) ? say.faces(1, set) : null;
  if (next !== null) return say.family.cup(nameAt(at, next), faces, wilds);
  const people = seatsInPlay(table).filter((seat) => !isCharacter(table.names[seat]));
  return say.family.count(faces, wilds, people.length > 1);
}

function readingWords(at: AtTable, reading: Reading): string {
  const { names, bids, call } = at.table;
  const ask = at.say.family.readings;
  const hasCalled = (name: Name): boolean => call !== null && names[call.caller] === name;
  switch (reading.means) {
    case 'bid':
    case 'void':
      return ask[reading.means](reading.name, bidWords(at, reading.bid));
    case 'replace': {
      const { name, bid } = reading;
      return (hasCalled(name) ? ask.replaceCall : ask.replace)(name, bidWords(at, bid));
    }
    case 'takeBack': {
      const { name } = reading;
      const bid = !hasCalled(name) && bids.findLast(({ seat }) => names[seat] === name);
      return ask.takeBack(name, bid ? bidWords(at, bid) : null);
    }
    case 'total':
      return ask.total(reading.count, reading.late);
    case 'cups': {
      const { cups, not, late } = reading;
      const [cup, another] = cups;
      if (cup && not) return ask.otherCup(cup.name, not);
      const changes = late || call?.counts.some(({ seat }) => names[seat] === cup?.name);
      return cup && !another && changes
        ? ask.changeCup(cup.name, cup.count, late)
        : ask.cups(cupsWords(at, cups), late);
    }
    case 'strike':
      return ask.strike(reading.name, reading.late);
    case 'recount':
      return ask.recount(reading.late);
  }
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
  cupsCounted: (narrator, { cups }) => `${cupsWords(narrator, cups)}.`,
  cupStruck: ({ say }, { name }) => say.family.cupStruck(name),
  nothingToCount: ({ say }) => say.family.nothingToCount,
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
    return call ? [...beforeCount(at, call, acts), countQuestion(at, call)] : [];
  }),
  raise: ({ say }) => say.questions.plain.raise,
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
  reading: seated((at, { reading }) => readingWords(at, reading)),
  whoLeaves: ({ say }) => say.family.whoLeaves,
  leave: ({ say }, { name }) => say.family.leave(name),
};

export const MOVE_TOPICS: TopicWords<'tally'> = { tally: evening };
