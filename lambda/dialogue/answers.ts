import { suggest } from '../bots/advice';
import { chanceExact, chanceTrue } from '../bots/odds';
import { moversView, type Match } from '../match/match';
import { isOver, modeOf } from '../match/modes';
import { readsBySeat, streamForTurn } from '../match/play';
import { streakBefore } from '../player/daily';
import { notesOn, withNotes } from '../player/player';
import { hintKey } from '../player/review';
import { lowestRaise, refuseBid } from '../rules/bids';
import { standingBid, type Move } from '../rules/round';
import { calledBid } from '../rules/showdown';
import type { AskCommand } from './commands';
import { matchInPlay, withExperience, withPlayer, type State } from './state';
import { ask, prefaced, refuse, say, type Situation, type Step } from './step';
import type { Topic } from './topics';

const NEED_NO_TABLE: readonly Topic[] = [
  'rules',
  'seats',
  'cast',
  'record',
  'review',
  'wilds',
  'tell',
  'tour',
  'tally',
];
const NEED_A_ROUND: readonly Topic[] = ['hand', 'bid', 'bids', 'diceLeft', 'turn', 'lowest'];

/** Asking again suggests that the whisper was lost, so the second time it is offered up. */
function tellHand(state: State): Step {
  const handRequests = Math.min(state.player.experience.handRequests + 1, 3);
  const next = withExperience(state, { handRequests });
  const hand = { act: 'hand', aloud: true } as const;
  return handRequests === 2 && state.player.delivery.whisper
    ? ask(next, 'fullVoice', hand)
    : say(next, hand);
}

function hint(state: State, match: Match): Step {
  // The coaching that ends every reply of a lesson is its hint.
  if (modeOf(match).tutor) return say(state);
  const view = moversView(match);
  const best = suggest(view, readsBySeat(match, state.player.reads), streamForTurn(match, 'hint'));
  const lowest = match.mustBid && best.move !== 'bid' ? lowestRaise(view) : null;
  const move: Move = lowest ? { move: 'bid', ...lowest } : best;
  const bid = move.move === 'bid' ? move : calledBid(view);
  const chance = (move.move === 'calza' ? chanceExact : chanceTrue)(view, bid);
  const hints = [...new Set([...notesOn(state.player, match.mode).hints, hintKey(view, move)])];
  const noted = withPlayer(state, withNotes(state.player, match.mode, { hints }));
  return say(noted, { act: 'hint', move, chance });
}

function aboutDaily({ state, dayOf, now }: Situation): Step {
  const [{ daily }, today] = [state.player, dayOf(now)];
  return daily && daily.day >= today
    ? say(state, { act: 'dailyResult', again: true })
    : say(state, { act: 'dailyWaiting', streak: streakBefore(daily, today) });
}

/** Answers a question. None changes the table. */
export function answer(situation: Situation, command: AskCommand): Step {
  const { state } = situation;
  if (command.do === 'ask' && command.topic === 'daily') return aboutDaily(situation);
  if (command.do === 'define') return say(state, { act: 'definition', term: command.term });
  const match = matchInPlay(state);
  const plainly = (topic: Topic): Step => {
    const about = command.do === 'ask' ? { face: command.face, name: command.name } : {};
    return say(state, { act: 'answer', topic, ...about });
  };
  const afterDaily = match && isOver(match) && modeOf(match).countsFor === 'daily';
  if (command.do === 'ask' && command.topic === 'record' && !command.name && afterDaily)
    return prefaced(aboutDaily(situation).beats, plainly('record'));
  if (command.do === 'ask' && NEED_NO_TABLE.includes(command.topic)) return plainly(command.topic);
  if (!match) return refuse(state, 'noGame');
  const betweenFamilyGames = isOver(match) && modeOf(match).countsFor === 'evening';
  if (command.do === 'ask' && command.topic === 'standings' && betweenFamilyGames)
    return plainly('tally');
  if (command.do === 'ask' && !NEED_A_ROUND.includes(command.topic)) return plainly(command.topic);
  if (isOver(match)) return refuse(state, 'gameIsOver');
  if (command.do === 'legal') {
    if (match.call) return refuse(state, 'countFirst');
    const { bid } = command;
    const refusal = refuseBid(match.game, bid);
    return say(state, refusal ? { act: 'bidRefused', bid, refusal } : { act: 'legal', bid });
  }
  if (command.do === 'ask' && command.topic !== 'hand') return plainly(command.topic);
  if (modeOf(match).realCups) return refuse(state, 'cupsAreReal');
  switch (command.do) {
    case 'ask':
      return command.face ? plainly('hand') : tellHand(state);
    case 'hint':
      return modeOf(match).hints ? hint(state, match) : refuse(state, 'noHints');
    case 'odds': {
      if (!modeOf(match).hints) return refuse(state, 'noHints');
      const bid = command.bid ?? standingBid(match.game);
      if (!bid) return refuse(state, 'noBidToRaise');
      return say(state, { act: 'odds', bid, chance: chanceTrue(moversView(match), bid) });
    }
  }
}
