import { suggest } from '../bots/advice';
import { chanceExact, chanceTrue } from '../bots/odds';
import { lowestRaise, refuseBid } from '../rules/bids';
import { standingBid, type Move } from '../rules/round';
import { calledBid } from '../rules/showdown';
import type { AskCommand } from './commands';
import { readsBySeat, streamForTurn } from './play';
import { tableInPlay, type State, type Table } from './state';
import { ask, refuse, say, type Step } from './step';
import { isOver, moversView } from './table';
import type { Topic } from './topics';
import { isLesson } from './vocabulary';

const NEED_NO_TABLE: readonly Topic[] = ['rules', 'seats', 'cast', 'record', 'review', 'wilds'];
const NEED_A_ROUND: readonly Topic[] = ['hand', 'bid', 'bids', 'diceLeft', 'turn', 'lowest'];

/** Asking again suggests that the whisper was lost, so the second time it is offered up. */
function tellHand(state: State): Step {
  const handRequests = Math.min(state.experience.handRequests + 1, 3);
  const next = { ...state, experience: { ...state.experience, handRequests } };
  const hand = { act: 'hand', aloud: true } as const;
  return handRequests === 2 && state.delivery.whisper
    ? ask(next, 'fullVoice', hand)
    : say(next, hand);
}

function hint(state: State, table: Table): Step {
  // The coaching that ends every reply of a lesson is its hint.
  if (isLesson(table)) return say(state);
  const view = moversView(table);
  const best = suggest(
    view,
    readsBySeat({ table, reads: state.reads }),
    streamForTurn(table, 'hint'),
  );
  const lowest = table.mustBid && best.move !== 'bid' ? lowestRaise(view) : null;
  const move: Move = lowest ? { move: 'bid', ...lowest } : best;
  const bid = move.move === 'bid' ? move : calledBid(view);
  const chance = (move.move === 'calza' ? chanceExact : chanceTrue)(view, bid);
  return say(state, { act: 'hint', move, chance });
}

/** Answers a question. None changes the table. */
export function answer(state: State, command: AskCommand): Step {
  if (command.do === 'define') return say(state, { act: 'definition', term: command.term });
  const table = tableInPlay(state);
  const plainly = (topic: Topic): Step => {
    const about = command.do === 'ask' ? { face: command.face, name: command.name } : {};
    return say(state, { act: 'answer', topic, ...about });
  };
  if (command.do === 'ask' && NEED_NO_TABLE.includes(command.topic)) return plainly(command.topic);
  if (!table) return refuse(state, 'noGame');
  if (command.do === 'ask' && !NEED_A_ROUND.includes(command.topic)) return plainly(command.topic);
  if (isOver(table)) return refuse(state, 'gameIsOver');
  if (command.do === 'legal') {
    if (table.call) return refuse(state, 'countFirst');
    const { bid } = command;
    const refusal = refuseBid(table.game, bid);
    return say(state, refusal ? { act: 'bidRefused', bid, refusal } : { act: 'legal', bid });
  }
  if (command.do === 'ask' && command.topic !== 'hand') return plainly(command.topic);
  if (table.kind === 'real') return refuse(state, 'cupsAreReal');
  switch (command.do) {
    case 'ask':
      return command.face ? plainly('hand') : tellHand(state);
    case 'hint':
      return hint(state, table);
    case 'odds': {
      const bid = command.bid ?? standingBid(table.game);
      if (!bid) return refuse(state, 'noBidToRaise');
      return say(state, { act: 'odds', bid, chance: chanceTrue(moversView(table), bid) });
    }
  }
}
