import type { Match } from '../match/match';
import { isOver, MODES } from '../match/modes';
import { LESSONS, type Lesson } from '../match/modes/lesson';
import { play } from '../match/play';
import type { Move } from '../rules/round';
import { planFor } from './new-game';
import { recap } from './recap';
import { unfinished, withConversation, withExperience, withMatch, withoutLesson } from './state';
import { ask, note, prefaced, say, tell, type Situation, type Step } from './step';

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

/** Back to whatever the lesson interrupted, with an offer of Dudo where that would cost no game. */
function afterAces(situation: Situation): Step {
  const state = withoutLesson(situation.state);
  const match = unfinished(state);
  const back = match ? recap(state, 0, true) : [];
  const plan = planFor(situation, 'own');
  const { rules } = match?.game ?? plan.settings;
  if (rules.set === 'dudo') return say(state, ...back);
  if (match && (match.begun || match.mode !== plan.mode))
    return say(state, ...back, note('acesOnlyInDudo'));
  const settings = { ...plan.settings, rules: { ...plan.settings.rules, set: 'dudo' } } as const;
  return ask(state, { ask: 'dudo', plan: { ...plan, settings } }, ...back);
}

export function playLesson(situation: Situation, match: Match, move: Move): Step {
  if (LESSONS[match.stage] === 'aces' && match.game.bids.length + 1 >= BIDS_IN_ACES) {
    return prefaced([note('acesDone')], afterAces(situation));
  }
  const played = play(match, 0, move, {});
  const step = tell(situation.state, played);
  return isOver(played.match) ? { ...step, beats: [...step.beats, note('basicsDone')] } : step;
}
