import type { Act, Reply } from '../../dialogue/acts';
import type { Question } from '../../dialogue/questions';
import type { Counting } from '../../dialogue/scene';
import { isCharacter } from '../../match/names';
import type { Delivery, Settings } from '../../player/settings';
import { lowestRaise } from '../../rules/bids';
import { countMatching } from '../../rules/dice';
import { onesAreWild, seatsInPlay } from '../../rules/round';
import { MAX_SEATS, MIN_SEATS } from '../../rules/rule-sets';
import { calledBid } from '../../rules/showdown';
import { chapter } from './modes';
import {
  atTable,
  bidWords,
  moveWords,
  nameAt,
  when,
  type AtTable,
  type Narrator,
} from './narrator';
import type { Choice } from './phrasebook';
import type { Speech } from './speech';
import { hand, standingBidWords } from './table';

function choiceAt({ table, scene }: AtTable, last?: Act): Choice {
  if (table.bids.length === 0) return 'open';
  if (!lowestRaise(table)) return 'call';
  if (table.calls.length === 0) return 'raise';
  // In the flow of a game, someone who knows it needs no list of choices.
  const flowing = last?.act === 'bid' && !scene.newcomer && !table.realCups;
  return flowing || table.coached || scene.delivery.style === 'brief' ? 'short' : 'either';
}

function countQuestion(at: AtTable, { counts, next, cupsLeft }: Counting): string {
  const { say, table } = at;
  const { set } = table.rules;
  const { face } = calledBid(table);
  const faces = say.faces(face, set);
  if (counts.length > 0)
    return say.questions.cup(next === null ? null : nameAt(at, next), faces, cupsLeft);
  const people = seatsInPlay(table).filter((seat) => !isCharacter(table.names[seat]));
  return say.questions.count(
    faces,
    face !== 1 && onesAreWild(table) ? say.faces(1, set) : null,
    people.length > 1,
  );
}

function switchQuestion({ say, scene }: Narrator, proposed: Settings): string {
  const { rules, level, opponents, party } = proposed;
  const onlyLevel = JSON.stringify({ ...scene.settings, level }) === JSON.stringify(proposed);
  if (onlyLevel) return say.questions.switchLevel(level);
  const sameCompany = opponents.join() === scene.settings.opponents.join();
  const names = scene.table?.realCups
    ? [...party.people, ...party.bots]
    : sameCompany
      ? scene.company
      : opponents;
  return say.questions.switchTable(say.rules(rules, level), names);
}

function questionWords(narrator: Narrator, question: Question, last?: Act): Speech {
  const { say, scene } = narrator;
  const { questions: ask } = say;
  const { table, delivery } = scene;
  const at = atTable(narrator);
  switch (question.ask) {
    case 'move':
      return [
        at
          ? ask.move(
              nameAt(at, at.table.turn ?? 0),
              choiceAt(at, last),
              at.table.calls.includes('calza'),
            )
          : ask.plain.whatNow,
      ];
    case 'count':
      return [at?.table.call ? countQuestion(at, at.table.call) : ask.plain.whatNow];
    case 'face': {
      const offers = question.offers.map((bid) => bidWords(narrator, bid));
      return [offers.length > 0 ? ask.offers(offers) : ask.whichFace(question.quantity)];
    }
    case 'quantity': {
      const faces = say.faces(question.face, (table ?? scene.settings).rules.set);
      return [
        question.offer ? ask.offers([bidWords(narrator, question.offer)]) : ask.howMany(faces),
      ];
    }
    case 'split':
      return [ask.split(question.quantity, bidWords(narrator, question.bid))];
    case 'confirmMove':
      return [
        ask.confirmMove(
          moveWords(narrator, question.move),
          question.move.move !== 'bid',
          question.doubt,
        ),
      ];
    case 'replace': {
      const { seat, bid } = question;
      return [
        ask.replace(
          table?.names[seat] ?? 'you',
          bidWords(narrator, bid),
          table?.call?.caller === seat,
        ),
      ];
    }
    case 'confirmCount':
      return [ask.confirmCount(question.count, question.corrects)];
    case 'bots': {
      const people = question.settings.party.people.length;
      return [ask.bots(people, Math.max(MIN_SEATS - people, 0), MAX_SEATS - people)];
    }
    case 'people':
    case 'dudo':
    case 'newParty':
      return [ask[question.ask]];
    case 'newGame':
      return [
        ...when(question.loses, ask.countsAsLoss),
        ask.newGame(question.mode !== table?.mode),
      ];
    case 'restart':
      return [...when(question.loses, ask.countsAsLoss), ask.restart];
    case 'settings':
      return [switchQuestion(narrator, question.settings)];
    case 'delivery': {
      const keys = Object.keys(delivery) as (keyof Delivery)[];
      const changed = keys.find((key) => delivery[key] !== question.delivery[key]) ?? 'style';
      return [ask.delivery(changed, question.delivery, delivery)];
    }
    case 'tryLevel':
      return [ask.tryLevel(question.level)];
    case 'tourTable':
      return [
        question.table === table?.tourTable
          ? say.tour.again
          : say.tour.onTo(question.table, chapter(narrator, question.table).place),
      ];
    case 'leave':
      return [ask.leave(question.name)];
    case 'resign':
      return [table?.realCups ? ask.endParty : ask.plain.resign];
    case 'nothing':
      return [];
    case 'raise':
    case 'rules':
    case 'opponents':
    case 'level':
    case 'whatNow':
    case 'playedBefore':
    case 'deal':
    case 'playAgain':
    case 'ownGame':
    case 'daily':
    case 'lesson':
    case 'fullVoice':
    case 'takeBack':
    case 'erase':
    case 'forget':
    case 'clearTally':
    case 'startAfresh':
      return [ask.plain[question.ask]];
  }
}

/** What must be heard just before the question, unless it has just been said. */
function context(at: AtTable, { acts, question }: Reply): Speech {
  const { say, table, scene } = at;
  const last = acts.at(-1);
  const bid = standingBidWords(at);
  if (!bid) return [];
  if (question.ask === 'count' && table.call) {
    const { call, caller, counts, recount } = table.call;
    if (last?.act === 'cupCounted' || (counts.length > 0 && last?.act === 'unclear')) return [];
    const called = say.table.callWas(nameAt(at, caller), say.calls[call]);
    return [
      ...when(last?.act !== 'call', bid, called),
      ...when(!recount && counts.length === 0, say.table.cupsUp),
    ];
  }
  const topic = last?.act === 'answer' ? last.topic : undefined;
  const justSaid =
    last?.act === 'bid' ||
    topic === 'bid' ||
    (last?.act === 'answer' && topic === 'bids' && !last.name);
  if (question.ask !== 'move')
    return when(
      acts.some(({ act }) => act === 'standing'),
      bid,
    );
  const heardHand = last?.act === 'hand' || last?.act === 'hint' || topic === 'hand';
  const reminds =
    !heardHand && !table.realCups && !table.coached && scene.delivery.style !== 'brief';
  const held = countMatching(table.hand, calledBid(table).face, onesAreWild(table));
  return [...when(!justSaid, bid), ...when(reminds, { aside: say.table.reminder(held) })];
}

export function closing(narrator: Narrator, reply: Reply): Speech {
  const at = atTable(narrator);
  return [
    ...(at ? context(at, reply) : []),
    ...questionWords(narrator, reply.question, reply.acts.at(-1)),
  ];
}

/** Stands alone, for someone who missed the whole reply. */
export function reprompt(narrator: Narrator, question: Question): Speech {
  const at = atTable(narrator);
  if (!at || question.ask !== 'move' || at.table.realCups)
    return closing(narrator, { acts: [], question });
  return [
    ...when(at.scene.newcomer, at.say.help.noRush),
    hand(at, false),
    ...closing(narrator, { acts: [{ act: 'hand', aloud: false }], question }),
  ];
}
