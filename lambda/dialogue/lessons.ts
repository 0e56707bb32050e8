import type { Match } from '../match/match';
import { isOver, MODES } from '../match/modes';
import { LESSONS, type Lesson } from '../match/modes/lesson';
import { play } from '../match/play';
import type { Move } from '../rules/round';
import { dealNewGame, startOrResume } from './new-game';
import {
  activeMode,
  unfinished,
  withConversation,
  withExperience,
  withMatch,
  withPlayer,
} from './state';
import { note, prefaced, say, tell, type Situation, type Step } from './step';

/** Owl's opening, the learner's aces, Owl's aces, and the learner's way out. */
const BIDS_IN_ACES = 4;

export function startLesson({ state, seed }: Situation, lesson: Lesson): Step {
  const { settings, experience } = state.player;
  const knowsAces = experience.knowsAces || lesson === 'aces';
  const seated = withMatch(state, MODES.lesson.lay(settings, seed, LESSONS.indexOf(lesson)));
  const next = withConversation(withExperience(seated, { welcomed: true, knowsAces }), {
    setUp: null,
  });
  return lesson === 'basics'
    ? say(next, note('basicsIntro'), { act: 'hand', aloud: true })
    : say(next, note('acesIntro'));
}

/** Back to the game in progress, or else to one where aces can be bid. */
function afterAces(situation: Situation): Step {
  const { state } = situation;
  const mode = unfinished(state) || MODES[activeMode(state)].settable ? activeMode(state) : 'own';
  const match = unfinished(state, mode);
  const isDudo = match?.game.rules.set === 'dudo';
  if (match && (isDudo || match.begun || !MODES[match.mode].settable)) {
    return prefaced(isDudo ? [] : [note('acesOnlyInDudo')], startOrResume(situation, mode));
  }
  const { settings } = state.player;
  const dudo = withPlayer(state, {
    settings: { ...settings, rules: { ...settings.rules, set: 'dudo' } },
  });
  return dealNewGame({ ...situation, state: dudo }, mode);
}

export function playLesson(situation: Situation, match: Match, move: Move): Step {
  if (LESSONS[match.stage] === 'aces' && match.game.bids.length + 1 >= BIDS_IN_ACES) {
    return prefaced([note('acesDone')], afterAces(situation));
  }
  const played = play(match, 0, move, {});
  const step = tell(situation.state, played);
  return isOver(played.match) ? { ...step, beats: [...step.beats, note('basicsDone')] } : step;
}
