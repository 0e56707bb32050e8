import { isOver, modeOf, MODES } from '../match/modes';
import type { Act, Note } from './acts';
import { answer } from './answers';
import type { Command, MoveCommand } from './commands';
import { hearMove, insists } from './moves/hear';
import { startLesson } from './lessons';
import { startOrResume, switchTo } from './new-game';
import { hasTally, join, leave } from './settings/party';
import { isYesOrNo, type Question } from './questions';
import { recap, restingQuestion, whereThingsStand } from './recap';
import { changeDelivery, changeSettings, startAgain } from './settings/requests';
import { activeMode, inLesson, matchInPlay, settingsInHand, unfinished, type State } from './state';
import {
  cancelSetUp,
  ask,
  note,
  notUnderstood,
  refuse,
  say,
  type Beat,
  type Situation,
  type Step,
} from './step';
import { hearNo, hearYes } from './yes-no';

/** Alexa plays at most five 30-second clips in a reply, and allows only a short silence. */
const LONGEST_WAIT_SECONDS = { withMusic: 120, inSilence: 30 };

/** After one of these, a bare "easy" or "four people" is an answer and not passing talk. */
const ABOUT_SETTINGS: readonly Question['ask'][] = [
  'rules',
  'level',
  'opponents',
  'people',
  'bots',
  'tryLevel',
];

function close(state: State, farewell: Note): Step {
  return ask(state, 'nothing', note(farewell));
}

/** Says something that costs nothing, and asks the same question again. */
function aside({ state, pending }: Situation, ...beats: Beat[]): Step {
  return pending.ask === restingQuestion(state).ask
    ? say(state, ...beats)
    : ask(state, pending, ...beats);
}

function repeat(situation: Situation): Step {
  const { state, pending } = situation;
  const { acts, question } = state.conversation.reply;
  const worthRepeating =
    question.ask !== 'nothing' &&
    !situation.oldTable &&
    (acts.length > 0 || pending.ask !== restingQuestion(state).ask) &&
    !acts.some(({ act }) => act === 'wait' || act === 'unclear');
  const again = (worthRepeating ? acts : recap(state, 0))
    .filter(({ act }) => act !== 'coaching')
    .map((act): Act => (act.act === 'hand' || act.act === 'deal' ? { ...act, aloud: true } : act));
  return aside(situation, ...again);
}

/** The first launch of a day mentions the daily deal, on the way back to the table. */
function launch({ state, now, dayOf, millisecondsAway }: Situation): Step {
  const acts = recap(state, millisecondsAway);
  const match = matchInPlay(state);
  const today = match && dayOf(now);
  if (!match || !today || dayOf(state.conversation.heardAt) >= today) return say(state, ...acts);
  const begun = Math.max(state.player.daily?.day ?? 0, unfinished(state, 'daily')?.stage ?? 0);
  if (begun >= today) return say(state, ...acts);
  if (modeOf(match).countsFor === 'daily')
    return isOver(match) ? ask(state, 'daily', ...acts) : say(state, ...acts, note('oldDeal'));
  const welcomed = acts[0]?.act === 'note' && acts[0].note === 'welcomeBack';
  return say(state, ...acts.toSpliced(Number(welcomed), 0, note('dailyReady')));
}

function giveUp(situation: Situation): Step {
  const { state } = situation;
  if (state.conversation.setUp) return cancelSetUp(state);
  if (inLesson(state)) return startOrResume(situation);
  if (unfinished(state)) return ask(state, 'resign');
  return refuse(state, matchInPlay(state) ? 'gameIsOver' : 'noGame');
}

function hearMoveOrAnswer(situation: Situation, command: MoveCommand): Step {
  const { pending } = situation;
  const meant = insists(pending, command) ? 'yes' : isYesOrNo(pending) && command.asAnswer;
  if (!meant) return hearMove(situation, command);
  return meant === 'yes' ? hearYes(situation) : hearNo(situation);
}

export function obey(situation: Situation, command: Command): Step {
  const { state, millisecondsAway } = situation;
  switch (command.do) {
    case 'bid':
    case 'call':
    case 'number':
    case 'face':
    case 'relative':
    case 'shares':
    case 'oddFace':
    case 'raise':
    case 'lowestRaise':
    case 'pass':
    case 'takeBack':
    case 'recount':
      return hearMoveOrAnswer(situation, command);
    case 'launch':
      return launch(situation);
    case 'resume':
      return say(state, ...recap(state, millisecondsAway));
    case 'start':
      if (state.conversation.setUp) return say(state);
      if (isYesOrNo(restingQuestion(state)))
        return hearYes({ ...situation, pending: restingQuestion(state) });
      return startOrResume(situation, undefined, inLesson(state) ? 0 : millisecondsAway);
    case 'yes':
      return hearYes(situation);
    case 'no':
      return hearNo(situation);
    case 'set': {
      const inDoubt = command.doubtful && !ABOUT_SETTINGS.includes(situation.pending.ask);
      return changeSettings(situation, command.changes, inDoubt ? 'ask' : undefined);
    }
    case 'newGame':
      if (Object.keys(command.changes).length === 0) return startAgain(situation);
      return changeSettings(situation, command.changes, command.doubtful ? 'ask' : 'newGame');
    case 'choose':
      return command.what === 'opponents' && MODES[activeMode(state)].realCups
        ? ask(state, { ask: 'bots', settings: settingsInHand(state) })
        : ask(state, command.what);
    case 'deliver':
      return changeDelivery(state, command.change, command.doubtful);
    case 'switch':
      return switchTo(situation, command.to, command.to === 'tour' ? command.table : undefined);
    case 'teach':
      return command.lesson === 'basics' && unfinished(state)?.begun && !inLesson(state)
        ? ask(state, 'lesson')
        : startLesson(situation, command.lesson);
    case 'ask':
    case 'define':
    case 'legal':
    case 'odds':
    case 'hint':
      return answer(situation, command);
    case 'repeat':
      return repeat(situation);
    case 'help':
      return say(state, { act: 'help' });
    case 'chat':
      return aside(situation, command);
    case 'join':
      return join(situation, command.name);
    case 'leave':
      return leave(situation, command.name);
    case 'byCup':
    case 'quiz':
    case 'doThat':
    case 'why':
    case 'explain':
    case 'whatElse':
    case 'callMe':
    case 'addPerson':
    case 'switchPerson':
    case 'iAm':
    case 'word':
    case 'eraseEveryone':
    case 'startClub':
    case 'leaveClub':
    case 'invite':
    case 'friends':
    case 'joinClub':
    case 'digits':
    case 'removeMember':
    case 'unclear':
      return notUnderstood(state);
    case 'resign':
      return giveUp(situation);
    case 'erase':
      return ask(state, 'erase');
    case 'forget':
      return ask(state, hasTally(situation) ? 'clearTally' : 'forget');
    case 'wait': {
      const longest =
        LONGEST_WAIT_SECONDS[state.player.delivery.sounds ? 'withMusic' : 'inSilence'];
      if (command.seconds > longest) return close(state, 'paused');
      return say(state, { act: 'wait', seconds: command.seconds }, ...whereThingsStand(state));
    }
    case 'thatsAll':
    case 'stop':
      return close(state, unfinished(state) ? 'saved' : 'goodbye');
    case 'pause':
      return close(state, 'paused');
    case 'stepOut':
      return close(state, 'stepOut');
  }
}
