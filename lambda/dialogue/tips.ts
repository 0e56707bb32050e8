import { lowestRaise } from '../rules/bids';
import { TIPS } from './acts';
import { coaching } from './lessons';
import { tableInPlay } from './state';
import type { Step } from './step';
import { isOver } from './table';
import { isLesson } from './vocabulary';

/** Ends a reply with the lesson's next instruction, or with a tip that a newcomer has not had. */
export function withCoaching(step: Step, tableChanged: boolean): Step {
  const { state, acts } = step;
  const table = tableInPlay(state);
  if (!table || isOver(table) || step.question || state.setUp) return step;
  if (isLesson(table)) return { ...step, acts: [...acts, coaching(table)] };
  const { experience } = state;
  const tip = TIPS[experience.tips];
  const busy = acts.some(
    ({ act }) => act === 'showdown' || act === 'tookBack' || act === 'standing',
  );
  const wanted = table.kind === 'own' && experience.games <= 1 && state.delivery.style !== 'brief';
  const apt = lowestRaise(table.game) && (tip !== 'lowestRaise' || table.game.bids.length > 0);
  if (!tip || !tableChanged || busy || !wanted || !apt) return step;
  return {
    state: { ...state, experience: { ...experience, tips: experience.tips + 1 } },
    acts: [...acts, { act: 'tip', tip }],
  };
}
