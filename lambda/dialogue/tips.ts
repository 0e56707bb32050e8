import { isOver, modeOf } from '../match/modes';
import { TIPS } from './acts';
import { matchInPlay, withExperience } from './state';
import type { Told } from './telling';

const GAMES_WITH_TIPS = 2;

/** Ends a reply with the lesson's next instruction, or with a tip that a newcomer has not had. */
export function withCoaching(told: Told, tableChanged: boolean): Told {
  const { state, acts } = told;
  const match = matchInPlay(state);
  if (!match || isOver(match) || state.conversation.setUp) return told;
  const says = (...kinds: readonly string[]): boolean =>
    acts.some(({ act }) => kinds.includes(act));
  const { tutor, hints } = modeOf(match);
  if (tutor) {
    const again = !tableChanged && !says('help');
    return { state, acts: [...acts, { act: 'coaching', step: tutor.step(match), again }] };
  }
  const { experience, delivery } = state.player;
  const tips = experience.tips + Number(TIPS[experience.tips] === 'speakUp' && !delivery.whisper);
  const tip = TIPS[tips];
  const wanted = hints && experience.games <= GAMES_WITH_TIPS && delivery.style !== 'brief';
  // How to move comes just before the first move. The rest each follow a hand, where talk can wait.
  const place =
    tip === 'howToMove' ? acts.length : acts.findLastIndex(({ act }) => act === 'deal') + 1;
  if (!tip || !wanted || !tableChanged || place === 0 || says('standing')) return told;
  return {
    state: withExperience(state, { tips: tips + 1 }),
    acts: acts.toSpliced(place, 0, { act: 'tip', tip }),
  };
}
