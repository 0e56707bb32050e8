import type { Match } from '../match/match';
import { withoutScores } from '../player/player';
import type { Bid, Move } from '../rules/round';
import { takeCount } from './counting';
import { startLesson } from './lessons';
import { playMove, tryBid } from './moves';
import { dealNewGame, goTo, resign, startOrResume } from './new-game';
import { recap } from './recap';
import { beginParty, changeDelivery, changeSettings } from './settings';
import { matchInPlay, NEW_PLAYER, withConversation, withPlayer } from './state';
import { ask, note, notUnderstood, say, type Situation, type Step } from './step';
import { replaceBid, takeBack } from './take-backs';

function yesAtTable(situation: Situation, match: Match): Step {
  const { state, pending } = situation;
  const play = (move: Move): Step => playMove(state, match, move);
  const bid = (offered: Bid): Step => tryBid(state, match, offered);
  switch (pending.ask) {
    case 'confirmMove':
      return play(pending.move);
    case 'split':
      return bid(pending.bid);
    case 'quantity':
      return pending.offer ? bid(pending.offer) : ask(state, pending);
    case 'face':
      return ask(state, pending);
    case 'replace':
      return replaceBid(state, match, pending.bid, true);
    case 'takeBack':
      return takeBack(state, match, true);
    case 'confirmCount':
      return takeCount(state, match, pending.count, pending.corrects);
    default:
      return notUnderstood(state);
  }
}

export function hearYes(situation: Situation): Step {
  const { state, pending, seed } = situation;
  switch (pending.ask) {
    case 'playedBefore':
    case 'deal':
      return startOrResume(state, seed);
    case 'playAgain':
    case 'restart':
      return dealNewGame(state, seed);
    case 'newGame':
      return dealNewGame(withPlayer(state, { settings: pending.settings }), seed);
    case 'tryLevel':
      return changeSettings(situation, { level: pending.level });
    case 'dudo':
      return changeSettings(situation, { set: 'dudo' });
    case 'newParty':
      return beginParty(state, {}, seed);
    case 'lesson':
      return startLesson(state, 'basics', seed);
    case 'fullVoice':
      return changeDelivery(state, { whisper: false });
    case 'resign':
      return resign(state);
    case 'forget':
      return say(withPlayer(state, withoutScores(state.player)), note('scoresForgotten'));
    case 'erase':
      return { ...ask(NEW_PLAYER, 'nothing', note('erased')), erases: true };
    default: {
      const match = matchInPlay(state);
      return match ? yesAtTable(situation, match) : notUnderstood(state);
    }
  }
}

export function hearNo(situation: Situation): Step {
  const { state, pending, seed } = situation;
  switch (pending.ask) {
    case 'playedBefore':
      return startLesson(state, 'basics', seed);
    case 'deal':
    case 'playAgain':
      return ask(state, 'nothing', note('goodbye'));
    case 'bots':
      return changeSettings(situation, { bots: 0 });
    case 'people':
      return say(withConversation(state, { setUp: null }), note('okay'));
    case 'newParty': {
      const back = goTo(state, 'real');
      return say(back, ...recap(back, Infinity));
    }
    case 'move':
    case 'count':
      return notUnderstood(state);
    default:
      return say(state, note('okay'));
  }
}
