import type { Slots } from '../slots';

const DECLARATION = /^(i|let|my|raise|make)\b(?!.*\b(would|want|need|wonder)\b)/;

/** Words that turn "I bid four fives" into a question, a denial, a story or a plan. */
const HEDGE =
  /\b(if|unless|whether|suppose|supposing|imagine|say|said|says|told|tell|should|shall|can|could|may|might|would|do|does|did|what|why|when|how|who|either|or|before|after|until|next|last|earlier|later|yesterday|tomorrow|time|always|usually|sometimes|never|think|thought|thinks|maybe|wish|hope|pretend|example|means)\b|\b(not|will|is|am|are|have|has|that)$/;

/**
 * Whether unlisted words before a move leave it in doubt. They do not when the move is then declared
 * outright, as in "the pan's boiling over, I bid four fives", and nothing in them hedges it.
 */
export function talkCastsDoubt(slots: Slots, lead: string): boolean {
  const talk = slots.words('talk');
  return talk !== '' && (!DECLARATION.test(lead) || HEDGE.test(talk.replace(/n't\b/g, ' not')));
}
