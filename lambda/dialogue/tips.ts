import { isOver, modeOf } from '../match/modes';
import { lowestRaise } from '../rules/bids';
import { TIPS } from './acts';
import { matchInPlay, withExperience } from './state';
import type { Told } from './telling';

/** Ends a reply with the lesson's next instruction, or with a tip that a newcomer has not had. */
export function withCoaching(told: Told, tableChanged: boolean): Told {
  const { state, acts } = told;
  const match = matchInPlay(state);
  if (!match || isOver(match) || state.conversation.setUp) return told;
  const { tutor, countsFor } = modeOf(match);
  if (tutor) return { state, acts: [...acts, { act: 'coaching', step: tutor.step(match) }] };
  const { experience, delivery } = state.player;
  const tip = TIPS[experience.tips];
  const busy = acts.some(({ act }) => ['showdown', 'tookBack', 'standing'].includes(act));
  const wanted = countsFor === 'career' && experience.games <= 1 && delivery.style !== 'brief';
  const apt = lowestRaise(match.game) && (tip !== 'lowestRaise' || match.game.bids.length > 0);
  if (!tip || !tableChanged || busy || !wanted || !apt) return told;
  return {
    state: withExperience(state, { tips: experience.tips + 1 }),
    acts: [...acts, { act: 'tip', tip }],
  };
}
