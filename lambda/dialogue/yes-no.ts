import type { Bid, Move } from '../rules/round';
import { withoutScores } from './career';
import { takeCount } from './counting';
import { startLesson } from './lessons';
import { playMove, tryBid } from './moves';
import { dealNewGame, resign, startOrResume } from './new-game';
import { recap } from './recap';
import { beginParty, changeDelivery, changeSettings } from './settings';
import { NEW_PLAYER, tableInPlay, type State, type Table } from './state';
import { ask, note, notUnderstood, say, type Situation, type Step } from './step';
import { replaceBid, takeBack } from './take-backs';

function yesAtTable(situation: Situation, table: Table): Step {
  const { state, pending } = situation;
  const play = (move: Move): Step => playMove(state, table, move);
  const bid = (offered: Bid): Step => tryBid(state, table, offered);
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
      return replaceBid(state, table, pending.bid, true);
    case 'takeBack':
      return takeBack(state, table, true);
    case 'confirmCount':
      return takeCount(state, table, pending.count, pending.corrects);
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
      return dealNewGame({ ...state, settings: pending.settings }, seed);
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
      return say(withoutScores(state), note('scoresForgotten'));
    case 'erase':
      return ask(NEW_PLAYER, 'nothing', note('erased'));
    default: {
      const table = tableInPlay(state);
      return table ? yesAtTable(situation, table) : notUnderstood(state);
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
      return say({ ...state, setUp: null }, note('okay'));
    case 'newParty': {
      const back: State = { ...state, active: 'real', lesson: null };
      return say(back, ...recap(back, Infinity));
    }
    case 'move':
    case 'count':
      return notUnderstood(state);
    default:
      return say(state, note('okay'));
  }
}
