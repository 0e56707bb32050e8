import { MODES } from '../match/modes';
import type { Act, Note } from './acts';
import { answer } from './answers';
import { doThat, explain } from './banter/follow-ups';
import { chat, quiz } from './banter/replies';
import { clubDialogue } from './club';
import { goOnTour } from './coach/tour';
import { whatElse } from './coach/what-else';
import type { Command, MoveCommand } from './commands';
import { lapse, launch } from './daily/day';
import { obeyHouse } from './house/obey';
import { startLesson } from './lessons';
import { hearMove, insists, isCounting } from './moves/hear';
import { droppedOf, startOrResume, switchTo } from './new-game';
import { hearNo, hearYes, isYesOrNo } from './questions';
import { recap, restingQuestion, whereThingsStand } from './recap';
import { changeDelivery } from './settings/delivery';
import { hasTally, isAtParty, join, leave, leaverIn } from './settings/party';
import { changeSettings, startAgain } from './settings/requests';
import {
  activeMode,
  inLesson,
  matchInPlay,
  settingsInHand,
  unfinished,
  withoutLesson,
  type State,
} from './state';
import { ask, cancelSetUp, note, notUnderstood, refuse, say } from './step';
import type { Situation, Step } from './step';

/** Alexa plays at most five 30-second clips in a reply, and allows only a short silence. */
const LONGEST_WAIT_SECONDS = { withMusic: 120, inSilence: 30 };

function close(state: State, farewell: Note): Step {
  return ask(state, 'nothing', note(farewell));
}

function stop(state: State): Step {
  return close(state, unfinished(state) ? 'saved' : 'goodbye');
}

/** Ends a step that changed nothing on the same question again. */
function askingAgain({ state, pending }: Situation, step: Step): Step {
  const resting = JSON.stringify(pending) === JSON.stringify(restingQuestion(state));
  return resting || step.question ? step : { ...step, question: pending };
}

/** Something said in between, which only an offer or a choice outlives. */
function aside(situation: Situation, step: Step): Step {
  const { pendingKind } = situation;
  return pendingKind === 'offer' || pendingKind === 'choice' ? askingAgain(situation, step) : step;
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
  return askingAgain(situation, say(state, ...again));
}

function giveUp(situation: Situation): Step {
  const { state } = situation;
  if (state.conversation.setUp) return cancelSetUp(state);
  if (inLesson(state)) {
    const rest = withoutLesson(state);
    return say(rest, note('okay'), ...(unfinished(rest) ? recap(rest, 0, true) : []));
  }
  const match = unfinished(state);
  if (match) return ask(state, { ask: 'resign', drops: droppedOf(match) });
  return refuse(state, matchInPlay(state) ? 'gameIsOver' : 'noGame');
}

/** An answer to a question that has lapsed must not fall on the one that took its place. */
function hearAnswer(situation: Situation, said: 'yes' | 'no'): Step {
  const { state, millisecondsAway, wasAsked } = situation;
  if (!wasAsked) return say(state, ...recap(state, millisecondsAway));
  return said === 'yes' ? hearYes(situation) : hearNo(situation);
}

function hearMoveOrAnswer(situation: Situation, command: MoveCommand): Step {
  const { state, pending, pendingKind } = situation;
  if (pending.ask === 'whichCode') return clubDialogue().hearAsCode(situation, command);
  const meant = insists(pending, command) ? 'yes' : isYesOrNo(pending) && command.asAnswer;
  if (meant) return hearAnswer(situation, meant);
  const withdraws = pendingKind === 'clarification' || pendingKind === 'confirmation';
  return command.do === 'takeBack' && withdraws
    ? say(state, note('okay'))
    : hearMove(situation, command);
}

function followUp(situation: Situation, meant: Command | Step): Step {
  return 'do' in meant ? obey(situation, meant) : aside(situation, meant);
}

export function obey(situation: Situation, command: Command): Step {
  const { state, millisecondsAway } = situation;
  const leaver = leaverIn(situation, command);
  if (leaver) return leave(situation, leaver);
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
    case 'byCup':
      return lapse(situation) ?? hearMoveOrAnswer(situation, command);
    case 'launch':
      return lapse(situation) ?? launch(situation);
    case 'resume':
      return lapse(situation) ?? say(state, ...recap(state, millisecondsAway));
    case 'start':
      if (state.conversation.setUp) return say(state);
      if (isYesOrNo(restingQuestion(state)))
        return hearYes({ ...situation, pending: restingQuestion(state) });
      return startOrResume(situation, undefined, inLesson(state) ? 0 : millisecondsAway);
    case 'yes':
    case 'no':
      return hearAnswer(situation, command.do);
    case 'set': {
      const invited = situation.pendingKind === 'choice' || 'level' in situation.pending;
      const inDoubt = command.doubtful && !invited;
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
      return command.to === 'tour'
        ? goOnTour(situation, command.table, command.lap)
        : switchTo(situation, command.to);
    case 'teach':
      return command.lesson === 'basics' && unfinished(state)?.begun && !inLesson(state)
        ? ask(state, 'lesson')
        : startLesson(situation, command.lesson);
    case 'ask':
    case 'define':
    case 'legal':
    case 'odds':
    case 'hint':
      return aside(situation, answer(situation, command));
    case 'whatElse':
      return aside(situation, whatElse(situation));
    case 'repeat':
      return repeat(situation);
    case 'help':
      return aside(situation, say(state, { act: 'help' }));
    case 'chat':
      return askingAgain(situation, chat(state, command));
    case 'quiz':
      return lapse(situation) ?? aside(situation, quiz(situation, command));
    case 'doThat':
      return isYesOrNo(situation.pending)
        ? hearAnswer(situation, 'yes')
        : followUp(situation, doThat(state));
    case 'why':
    case 'explain':
      return followUp(situation, explain(state, command.do));
    case 'join':
      return join(situation, command.name);
    case 'leave':
      return command.name || isAtParty(state) ? leave(situation, command.name) : stop(state);
    case 'callMe':
    case 'addPerson':
    case 'switchPerson':
    case 'iAm':
    case 'word':
    case 'eraseEveryone':
      return obeyHouse(situation, command);
    case 'startClub':
    case 'leaveClub':
    case 'invite':
    case 'friends':
    case 'joinClub':
    case 'digits':
    case 'removeMember':
      return clubDialogue().obeyClub(situation, command);
    case 'unclear':
      return aside(situation, notUnderstood(state));
    case 'resign':
      return lapse(situation) ?? giveUp(situation);
    case 'erase':
      return ask(state, 'erase');
    case 'forget':
      return ask(state, hasTally(situation) ? 'clearTally' : 'forget');
    case 'wait': {
      const longest =
        LONGEST_WAIT_SECONDS[state.player.delivery.sounds ? 'withMusic' : 'inSilence'];
      if (command.seconds > longest) return close(state, 'paused');
      return aside(
        situation,
        say(state, { act: 'wait', seconds: command.seconds }, ...whereThingsStand(state)),
      );
    }
    case 'thatsAll':
      return isCounting(situation) ? hearMove(situation, command) : stop(state);
    case 'stop':
      return stop(state);
    case 'pause':
      return close(state, 'paused');
    case 'stepOut':
      return close(state, 'stepOut');
  }
}
