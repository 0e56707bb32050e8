import type { Act } from '../acts';
import { say, type Situation, type Step } from '../step';
import { coach } from './review';
import { tellFeats } from './tour';

const COACHING: readonly Act['act'][] = ['point', 'coachSays', 'verdict'];

/** More of whatever the host was telling, or else what there is to say. */
export function whatElse(situation: Situation): Step {
  const { state } = situation;
  const { acts } = state.conversation.reply;
  const feats = acts.find((act) => act.act === 'missingFeats');
  if (feats) return tellFeats(state, feats.tables.at(-1));
  const wasCoaching = acts.some(({ act }) => COACHING.includes(act));
  return wasCoaching ? coach(situation) : say(state, { act: 'help' });
}
