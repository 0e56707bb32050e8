import type { Act, Reply } from '../../dialogue/acts';
import { tableOf } from '../../dialogue/settings/plan';
import * as advice from './advice';
import { answer } from './answers';
import { CLUB_ACTS } from './club';
import { COACH_ACTS } from './coach';
import { DAILY_ACTS } from './daily';
import { MOVE_ACTS } from './family';
import { HOUSE_ACTS } from './house';
import { bidWords, seated, type ActWords, type Narrator } from './narrator';
import { closing, reprompt, termsOf } from './questions';
import { gameOver, roundInBrief, showdownTold } from './showdowns';
import { withCapitals, type Speech } from './speech';
import * as table from './table';
import { TALK_ACTS } from './talk';
import { TOUR_ACTS } from './tour';

export const ACT_WORDS: ActWords<Act> = {
  ...{ ...MOVE_ACTS, ...TALK_ACTS, ...TOUR_ACTS, ...DAILY_ACTS },
  ...{ ...COACH_ACTS, ...HOUSE_ACTS, ...CLUB_ACTS },
  seating: seated((at, act) => table.seating(at, act.withRules, act.withColours)),
  deal: seated((at, { aloud }) => table.deal(at, aloud)),
  standing: seated((at, { detail }) => table.standing(at, detail)),
  hand: seated((at, { aloud }) => [table.hand(at, aloud)]),
  bid: seated(table.move),
  call: seated(table.move),
  showdown: seated(showdownTold),
  roundInBrief: seated((at, { round }, { acts, index }) =>
    roundInBrief(at, round, acts.slice(0, index)),
  ),
  gameOver: seated(gameOver),
  bidRefused: seated((at, { bid, refusal }) => advice.bidRefused(at, bid, refusal)),
  legal: (narrator, { bid }) => narrator.say.advice.allowed(bidWords(narrator, bid)),
  tip: seated((at, { tip }) => advice.tip(at, tip)),
  coaching: seated((at, { step, again }) => advice.coaching(at, step, again)),
  note: ({ say }, { note }) => say.notes[note],
  refusal: ({ say }, { refusal }) => say.refusals[refusal],
  trouble: ({ say }, { trouble }) => say.troubles[trouble],
  definition: ({ say }, { term }) => say.definitions[term],
  outOfRange: ({ say }, range) => say.settings.outOfRange(range),
  nextGame: (narrator, { plan }) =>
    narrator.say.settings.nextGame(...termsOf(narrator, tableOf(plan))),
  delivery: ({ say, scene }, { changed }) => say.settings.delivery(changed, scene.delivery),
  answer,
  wait: (narrator, { seconds }) => advice.waiting(narrator, seconds),
  unclear: (narrator, { times }) => advice.unclear(narrator, times),
  help: (narrator, _, { question }) => advice.help(narrator, question),
};

/** Puts a reply into words. A reply that closes the session has no reprompt. */
export function narrate(
  narrator: Narrator,
  reply: Reply,
): { speech: Speech; reprompt: Speech | null } {
  const statements = reply.acts.flatMap((act, index) =>
    ACT_WORDS[act.act](narrator, act as never, { ...reply, index }),
  );
  if (reply.question.ask === 'nothing') return { speech: withCapitals(statements), reprompt: null };
  return {
    speech: withCapitals([...statements, ...closing(narrator, reply)]),
    reprompt: withCapitals(reprompt(narrator, reply.question)),
  };
}
