import { withoutScores, withoutTally } from '../player/player';
import { replaceMove } from './moves/corrections';
import { takeCount } from './moves/counting';
import { hearAtTable } from './moves/hear';
import { startLesson } from './lessons';
import { playMove, tryBid } from './moves/attempt';
import { dealNewGame, goTo, resign, startOrResume, switchTo } from './new-game';
import { leave } from './settings/party';
import { isYesOrNo } from './questions';
import { recap, restingQuestion } from './recap';
import {
  adopt,
  adoptDelivery,
  changeDelivery,
  changeSettings,
  setUpParty,
  withSettings,
} from './settings/requests';
import { matchInPlay, NEW_PLAYER, withPlayer } from './state';
import { cancelSetUp, ask, note, notUnderstood, say, type Situation, type Step } from './step';

export function hearYes(situation: Situation): Step {
  const { state, pending } = situation;
  const match = matchInPlay(state);
  const unclear = notUnderstood(state);
  switch (pending.ask) {
    case 'confirmMove':
      return match ? playMove(situation, match, pending.move) : unclear;
    case 'split':
      return match ? tryBid(situation, match, pending.bid) : unclear;
    case 'quantity':
      return match && pending.offer ? tryBid(situation, match, pending.offer) : ask(state, pending);
    case 'replace':
      return match ? replaceMove(situation, match, pending.seat, pending.bid) : unclear;
    case 'takeBack':
      return match ? hearAtTable(situation, match, { do: 'takeBack' }) : unclear;
    case 'confirmCount':
      return match ? takeCount(state, match, pending.count, pending.corrects) : unclear;
    case 'playedBefore':
    case 'deal':
    case 'playAgain':
      return startOrResume(situation);
    case 'ownGame':
      return startOrResume(situation, 'own', Infinity);
    case 'daily':
      return switchTo(situation, 'daily');
    case 'tourTable':
      return switchTo(situation, 'tour', pending.table);
    case 'newGame':
    case 'restart':
      return dealNewGame(withSettings(situation, pending.settings), pending.mode, pending.stage);
    case 'newParty':
      return setUpParty(situation, pending.settings, pending.next);
    case 'dudo':
    case 'settings':
      return adopt(situation, pending.settings);
    case 'tryLevel':
      return changeSettings(situation, { level: pending.level });
    case 'delivery':
      return adoptDelivery(state, pending.delivery, []);
    case 'fullVoice':
      return changeDelivery(state, { whisper: false });
    case 'lesson':
      return startLesson(situation, 'basics');
    case 'leave':
      return leave(situation, pending.name, true);
    case 'resign':
      return resign(state);
    case 'forget':
      return say(withPlayer(state, withoutScores(state.player)), note('scoresForgotten'));
    case 'clearTally':
      return say(withPlayer(state, withoutTally(state.player)), { act: 'answer', topic: 'tally' });
    case 'erase':
      return { ...ask(NEW_PLAYER, 'nothing', note('erased')), erases: true };
    case 'face':
    case 'raise':
    case 'rules':
    case 'opponents':
    case 'level':
      return ask(state, pending);
    case 'move':
    case 'count':
    case 'people':
    case 'bots':
    case 'startAfresh':
    case 'whatNow':
    case 'nothing':
      return unclear;
  }
}

export function hearNo(situation: Situation): Step {
  const { state, pending } = situation;
  if (pending.ask === 'playedBefore') return startLesson(situation, 'basics');
  if (pending.ask === 'bots' && state.conversation.setUp)
    return changeSettings(situation, { bots: 0 });
  if (pending.ask === 'people') return cancelSetUp(state);
  if (pending.ask === 'move' || pending.ask === 'count') return notUnderstood(state);
  if (pending.ask === 'newParty' && matchInPlay(state)?.mode !== 'real') {
    const back = goTo(state, 'real');
    return say(back, ...recap(back, Infinity));
  }
  if ('otherwise' in pending && pending.otherwise) return ask(state, pending.otherwise);
  // With no game in play, what is left to offer is another, and that has been declined.
  const declinesToPlay = isYesOrNo(pending) && pending.ask === restingQuestion(state).ask;
  return declinesToPlay ? ask(state, 'nothing', note('goodbye')) : say(state, note('okay'));
}
