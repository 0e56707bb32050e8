import { modeOf } from '../match/modes';
import { neighbouringLevel } from '../player/settings';
import type { Act, Note, Question } from './acts';
import { answer } from './answers';
import type { Command } from './commands';
import { hearMove } from './hear-move';
import { startLesson } from './lessons';
import { dealNewGame, goTo, startOrResume } from './new-game';
import { recap, restingQuestion, whereThingsStand } from './recap';
import { changeDelivery, changeSettings } from './settings';
import { inLesson, matchInPlay, matchOf, unfinished, withConversation, type State } from './state';
import {
  ask,
  note,
  notUnderstood,
  refuse,
  say,
  type Beat,
  type Situation,
  type Step,
} from './step';
import { tellBeats } from './telling';
import { withCoaching } from './tips';
import { hearNo, hearYes } from './yes-no';

const RUN_FOR_ANOTHER_LEVEL = 3;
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
  const { acts, question } = state.conversation.reply;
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
  if (to === 'real' && !matchOf(before, to)) return refuse(before, 'noRealGame');
  const state = goTo(before, to);
  return matchOf(state, to) ? say(state, ...recap(state, Infinity)) : dealNewGame(state, seed, to);
}

function obey(situation: Situation, command: Command): Step {
  const { state, seed } = situation;
  switch (command.do) {
    case 'launch':
    case 'resume':
      return say(state, ...recap(state, situation.millisecondsAway));
    case 'start':
      if (state.conversation.setUp) return say(state);
      if (unfinished(state) && !inLesson(state)) return obey(situation, { do: 'resume' });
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
      return command.lesson === 'basics' && unfinished(state)?.begun && !inLesson(state)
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
      if (state.conversation.setUp)
        return say(withConversation(state, { setUp: null }), note('okay'));
      if (inLesson(state)) return startOrResume(state, seed);
      if (unfinished(state)) return ask(state, 'resign');
      return refuse(state, matchInPlay(state) ? 'gameIsOver' : 'noGame');
    case 'erase':
    case 'forget':
      return ask(state, command.do);
    case 'wait':
      if (command.seconds > LONGEST_WAIT_SECONDS) return leave(state, 'paused');
      return say(state, { act: 'wait', seconds: command.seconds }, ...whereThingsStand(state));
    case 'stop':
      return leave(state, unfinished(state) ? 'saved' : 'goodbye');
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
  const { acts } = withCoaching({ state, acts: [note(why), ...recap(state, 0)] }, false);
  return withConversation(state, { reply: { acts, question: restingQuestion(state) } });
}

/** After a run of wins or losses, another level is offered. */
function closingQuestion(state: State, beats: readonly Beat[]): Question {
  const { career, settings } = state.player;
  const scored = beats.some(
    (beat) => 'event' in beat && beat.event === 'ended' && modeOf(beat.table).countsFor,
  );
  const run = scored && career.streak % RUN_FOR_ANOTHER_LEVEL === 0;
  const level = run && neighbouringLevel(settings.level, career.streak);
  return level ? { ask: 'tryLevel', level } : restingQuestion(state);
}

/** One turn of the conversation: the new state, which carries the reply, or a record to delete. */
export function respond(before: State, command: Command, occasion: Occasion): State | 'erase' {
  const { now, heard, sameSession } = occasion;
  // A recap is all that a stale session would be told anyway.
  const needsTable = !isLeaving(command) && command.do !== 'resume';
  if (heard !== null && heard !== before.tableNumber && needsTable) {
    return withConversation(catchUp(before, 'movedOn'), { heardAt: now });
  }
  const { reply, heardAt, misses } = before.conversation;
  const asked = reply.question;
  const millisecondsAway = now - heardAt;
  const step = obey(
    {
      state: before,
      pending: sameSession && asked.ask !== 'nothing' ? asked : restingQuestion(before),
      seed: `${occasion.seed}-${before.tableNumber}`,
      millisecondsAway,
      oldTable: heard === null && millisecondsAway > HOUR,
    },
    command,
  );
  if (step.erases) return 'erase';
  const [was, is] = [matchInPlay(before), matchInPlay(step.state)];
  const tableChanged = was?.game !== is?.game || was?.call !== is?.call;
  const told = tellBeats(step.state, step.beats);
  const { state, acts } = step.question ? told : withCoaching(told, tableChanged);
  const question = step.question ?? closingQuestion(state, step.beats);
  return {
    ...withConversation(state, {
      reply: { acts, question },
      heardAt: question.ask === 'nothing' ? heardAt : now,
      misses: step.missed ? misses + 1 : 0,
    }),
    tableNumber: before.tableNumber + Number(tableChanged),
  };
}
