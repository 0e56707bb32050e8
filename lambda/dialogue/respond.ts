import type { Act, Note, Question } from './acts';
import { answer } from './answers';
import { levelToOffer } from './career';
import type { Command } from './commands';
import { hearMove } from './hear-move';
import { startLesson } from './lessons';
import { startOrResume, unfinishedGame } from './new-game';
import { recap, restingQuestion, whereThingsStand } from './recap';
import { changeDelivery, changeSettings } from './settings';
import { tableInPlay, type State } from './state';
import { ask, note, notUnderstood, refuse, say, type Situation, type Step } from './step';
import { withCoaching } from './tips';
import { hearNo, hearYes } from './yes-no';

const HOUR = 3_600_000;
/** Alexa plays at most five clips in a reply, and the music comes in 30-second clips. */
const LONGEST_WAIT_SECONDS = 120;

/** What the edge knows about a request. */
export interface Occasion {
  readonly now: number;
  readonly seed: string;
  /** The number of the table that this session last heard, if it has heard one. */
  readonly heard: number | null;
  /** The saved reply was spoken in this same session. */
  readonly sameSession: boolean;
}

function leave(state: State, farewell: Note): Step {
  return ask(state, 'nothing', note(farewell));
}

function repeat({ state, pending }: Situation): Step {
  const { acts, question } = state.reply;
  const worthRepeating =
    question.ask !== 'nothing' &&
    (acts.length > 0 || pending.ask !== restingQuestion(state).ask) &&
    !acts.some(({ act }) => act === 'wait' || act === 'unclear');
  const again = (worthRepeating ? acts : recap(state, 0))
    .filter(({ act }) => act !== 'coaching')
    .map((act): Act => (act.act === 'hand' || act.act === 'deal' ? { ...act, aloud: true } : act));
  return pending.ask === restingQuestion(state).ask
    ? say(state, ...again)
    : ask(state, pending, ...again);
}

function switchTable(before: State, to: 'own' | 'real', seed: string): Step {
  if (to === 'real' && !before.real) return refuse(before, 'noRealGame');
  const state = { ...before, active: to, lesson: null, setUp: null };
  return state[to] ? say(state, ...recap(state, Infinity)) : startOrResume(state, seed);
}

function obey(situation: Situation, command: Command): Step {
  const { state, seed } = situation;
  switch (command.do) {
    case 'launch':
    case 'resume':
      return say(state, ...recap(state, situation.millisecondsAway));
    case 'start':
      if (state.setUp) return say(state);
      if (unfinishedGame(state) && !state.lesson) return obey(situation, { do: 'resume' });
      return startOrResume(state, seed);
    case 'yes':
      return hearYes(situation);
    case 'no':
      return hearNo(situation);
    case 'set':
    case 'newGame':
      return changeSettings(situation, command.changes, command.do === 'newGame');
    case 'choose':
      return ask(state, command.what);
    case 'deliver':
      return changeDelivery(state, command.change);
    case 'switch':
      if (command.to === 'tour' || command.to === 'daily') return notUnderstood(state);
      return switchTable(state, command.to, seed);
    case 'teach':
      return command.lesson === 'basics' && unfinishedGame(state)?.begun && !state.lesson
        ? ask(state, 'lesson')
        : startLesson(state, command.lesson, seed);
    case 'ask':
    case 'define':
    case 'legal':
    case 'odds':
    case 'hint':
      return answer(state, command);
    case 'repeat':
      return repeat(situation);
    case 'help':
      return say(state, { act: 'help' });
    case 'chat':
      return say(state, note('okay'));
    case 'leave':
    case 'join':
    case 'unclear':
      return notUnderstood(state);
    case 'resign':
      if (state.setUp) return say({ ...state, setUp: null }, note('okay'));
      if (state.lesson) return startOrResume(state, seed);
      if (unfinishedGame(state)) return ask(state, 'resign');
      return refuse(state, tableInPlay(state) ? 'gameIsOver' : 'noGame');
    case 'erase':
    case 'forget':
      return ask(state, command.do);
    case 'wait':
      if (command.seconds > LONGEST_WAIT_SECONDS) return leave(state, 'paused');
      return say(state, { act: 'wait', seconds: command.seconds }, ...whereThingsStand(state));
    case 'stop':
      return leave(state, unfinishedGame(state) ? 'saved' : 'goodbye');
    case 'pause':
      return leave(state, 'paused');
    case 'stepOut':
      return leave(state, 'stepOut');
    default:
      return hearMove(situation, command);
  }
}

export function isLeaving(command: Command): boolean {
  return command.do === 'stop' || command.do === 'pause' || command.do === 'stepOut';
}

/** Tells a device that has fallen behind how the table now stands. Its command is not obeyed. */
export function catchUp(state: State, why: Note): State {
  const { acts } = withCoaching(say(state, note(why), ...recap(state, 0)), false);
  return { ...state, reply: { acts, question: restingQuestion(state) } };
}

function closingQuestion({ state, acts, question }: Step): Question {
  const justEnded = state.active === 'own' && acts.some(({ act }) => act === 'gameOver');
  const level = justEnded && levelToOffer(state);
  return question ?? (level ? { ask: 'tryLevel', level } : restingQuestion(state));
}

/** One turn of the conversation. The new state carries the reply. */
export function respond(before: State, command: Command, occasion: Occasion): State {
  const { now, heard, sameSession } = occasion;
  // A recap is all that a stale session would be told anyway.
  const needsTable = !isLeaving(command) && command.do !== 'resume';
  if (heard !== null && heard !== before.tableNumber && needsTable) {
    return { ...catchUp(before, 'movedOn'), heardAt: now };
  }
  const { question: asked } = before.reply;
  const millisecondsAway = now - before.heardAt;
  const obeyed = obey(
    {
      state: before,
      pending: sameSession && asked.ask !== 'nothing' ? asked : restingQuestion(before),
      seed: `${occasion.seed}-${before.tableNumber}`,
      millisecondsAway,
      oldTable: heard === null && millisecondsAway > HOUR,
    },
    command,
  );
  const [was, is] = [tableInPlay(before), tableInPlay(obeyed.state)];
  const tableChanged = was?.game !== is?.game || was?.call !== is?.call;
  const step = withCoaching(obeyed, tableChanged);
  const question = closingQuestion(step);
  return {
    ...step.state,
    tableNumber: before.tableNumber + Number(tableChanged),
    heardAt: question.ask === 'nothing' ? before.heardAt : now,
    misses: step.acts.some(({ act }) => act === 'unclear') ? step.state.misses : 0,
    reply: { acts: step.acts, question },
  };
}
