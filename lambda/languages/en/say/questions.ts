import type { Act, PlainQuestion, Question, Reply } from '../../../dialogue/acts';
import type { Scene, TableView } from '../../../dialogue/scene';
import { isCharacter } from '../../../match/names';
import { lowestRaise } from '../../../rules/bids';
import { onesAreWild, seatsInPlay } from '../../../rules/round';
import { MAX_SEATS } from '../../../rules/rule-sets';
import { calledBid, refuseCall } from '../../../rules/showdown';
import type { Speech } from './speech';
import { hand, standingBidWords } from './table-talk';
import {
  bidWords,
  CALL_WORDS,
  capital,
  counted,
  facesWord,
  moveWords,
  nameWord,
  numberWord,
} from './words';

const PLAIN: Record<Exclude<PlainQuestion, 'move' | 'count' | 'bots' | 'resign'>, string> = {
  recount: "Let's count the last round again. How many matching dice did you have in all?",
  raise: 'Raise to what?',
  playedBefore: 'Have you played before?',
  deal: 'Ready to play?',
  playAgain: 'Play again?',
  people: 'How many people are playing?',
  rules: 'Classic, wild ones, or Dudo?',
  opponents: 'How many opponents, from one to five?',
  level: 'Easy, normal, or hard?',
  restart: 'Start it now, and drop this one?',
  newParty: "There's a real-dice game under way. Drop it and start another?",
  takeBack: 'Take back your last move?',

  erase: 'That deletes your games, scores and settings for good. Erase everything?',
  forget: 'Forget your wins and streaks?',
  dudo: 'Switch to Dudo?',
  fullVoice: 'Shall I stop whispering your dice?',
  lesson: 'Your game will keep. Try the guided round?',
  startAfresh: 'Shall I do that, and start afresh?',
  whatNow: 'What would you like to do?',
  nothing: '',
};

function moveQuestion({ delivery }: Scene, table: TableView, last?: Act): string {
  const choices = (): string => {
    if (table.bids.length === 0) return 'your opening bid?';
    const calza = !refuseCall(table, 'calza');
    if (!lowestRaise(table))
      return calza
        ? "there's no higher bid. Liar, or spot on?"
        : "there's no higher bid, so it has to be liar. Your move?";
    if (table.mustBid || (last?.act === 'coaching' && table.coached?.move === 'bid'))
      return 'your bid?';
    if (delivery.style === 'brief') return 'your move?';
    return calza ? 'your bid, liar, or spot on?' : 'your bid, or liar?';
  };
  return table.realCups
    ? `${nameWord(table.names[table.turn ?? 0])}, ${choices()}`
    : capital(choices());
}

function countQuestion(table: TableView): string {
  const { face } = calledBid(table);
  const people = seatsInPlay(table).filter((seat) => !isCharacter(table.names[seat]));
  const wilds =
    face !== 1 && onesAreWild(table)
      ? `Counting wild ${facesWord(1, table.rules.set)}, how`
      : 'How';
  return `${wilds} many ${facesWord(face, table.rules.set)} do you have${people.length > 1 ? ' between you' : ''}?`;
}

function questionWords(scene: Scene, question: Question, last?: Act): string {
  const { table, settings } = scene;
  const { set } = (table ?? settings).rules;
  switch (question.ask) {
    case 'move':
      return table ? moveQuestion(scene, table, last) : PLAIN.whatNow;
    case 'count':
      return table ? countQuestion(table) : PLAIN.whatNow;
    case 'resign':
      return table?.realCups ? 'End this game for everyone?' : 'Give up this game?';
    case 'bots': {
      const { people } = settings.party;
      const range = `from ${people > 1 ? 'none' : 'one'} to ${numberWord(MAX_SEATS - people)}`;
      return `${capital(counted(people, 'person', 'people'))}. How many bots, ${range}?`;
    }
    case 'face': {
      const offers = question.offers.map((bid) => bidWords(bid, set)).join(', or ');
      return capital(offers ? `${offers}?` : `${numberWord(question.quantity)} of which face?`);
    }
    case 'quantity':
      return question.offer
        ? `${capital(bidWords(question.offer, set))}?`
        : `How many ${facesWord(question.face, set)}?`;
    case 'split':
      return `That could be ${numberWord(question.quantity)} of something. Did you mean ${bidWords(question.bid, set)}?`;
    case 'confirmMove': {
      const { move, doubt } = question;
      const words = moveWords(move, set);
      if (doubt === 'oldTable') return `Do you still want to say ${words}?`;
      if (doubt === 'leap') return `That's a big jump. Did you mean ${words}?`;
      return move.move === 'bid' ? `Did you mean ${words}?` : `Are you saying ${words}?`;
    }
    case 'replace':
      return `Change your last bid to ${bidWords(question.bid, set)}?`;
    case 'confirmCount':
      return `${question.corrects ? 'Change' : 'Set'} the count to ${numberWord(question.count)}?`;
    case 'newGame':
      return 'Drop this game and start a new one?';
    case 'tryLevel':
      return `Play again, this time on ${question.level}?`;
    default:
      return PLAIN[question.ask];
  }
}

/** What must be heard just before the question, unless it has just been said. */
function context(table: TableView | null, { acts, question }: Reply): string[] {
  const last = acts.at(-1);
  const bid = table && standingBidWords(table);
  if (!table || !bid) return [];
  if (question.ask === 'count' && table.call) {
    const caller = nameWord(table.names[table.call.caller]);
    return [
      ...(last?.act === 'call' ? [] : [bid, `${caller} said ${CALL_WORDS[table.call.call]}.`]),
      'Cups up.',
    ];
  }
  const justSaid =
    last?.act === 'bid' ||
    (last?.act === 'answer' && (last.topic === 'bid' || (last.topic === 'bids' && !last.name)));
  const needsBid = question.ask === 'move' || acts.some(({ act }) => act === 'standing');
  return needsBid && !justSaid ? [bid] : [];
}

export function closing(scene: Scene, reply: Reply): Speech {
  return [...context(scene.table, reply), questionWords(scene, reply.question, reply.acts.at(-1))];
}

/** Stands alone, for someone who missed the whole reply. */
export function reprompt(scene: Scene, question: Question): Speech {
  const { table } = scene;
  const ownTurn = table && question.ask === 'move' && !table.realCups;
  return [
    ...(ownTurn && scene.newcomer ? ['No rush, your game is saved.'] : []),
    ...(ownTurn ? [hand(table, false)] : []),
    ...closing(scene, { acts: [], question }),
  ];
}
