import type { Match } from '../match/match';
import { isOver, MODES } from '../match/modes';
import { play } from '../match/play';
import { lowestOnFace } from '../rules/bids';
import type { Move } from '../rules/round';
import type { Lesson } from './commands';
import { startOrResume } from './new-game';
import { withConversation, withExperience, withMatch, type State } from './state';
import { note, prefaced, say, tell, type Step } from './step';

export function startLesson(state: State, lesson: Lesson, seed: string): Step {
  const { settings, experience } = state.player;
  const rules = { ...settings.rules, set: lesson === 'aces' ? 'dudo' : 'classic' } as const;
  const knowsAces = experience.knowsAces || lesson === 'aces';
  const seated = withMatch(state, MODES.lesson.lay({ ...settings, rules }, seed));
  const next = withConversation(withExperience(seated, { welcomed: true, knowsAces }), {
    setUp: null,
  });
  return lesson === 'basics'
    ? say(next, note('basicsIntro'), { act: 'hand', aloud: true })
    : say(next, note('acesIntro'));
}

export function playLesson(state: State, match: Match, move: Move): Step {
  const played = play(match, 0, move, {});
  const { game } = played.match;
  const over = isOver(played.match);
  if (game.rules.set === 'dudo' && (game.bids.length > 3 || over || !lowestOnFace(game, 4))) {
    const bid = move.move === 'bid' ? { quantity: move.quantity, face: move.face } : null;
    return prefaced([{ act: 'acesDone', bid }], startOrResume(state, match.seed));
  }
  const step = tell(state, played);
  return over ? { ...step, beats: [...step.beats, note('basicsDone')] } : step;
}
